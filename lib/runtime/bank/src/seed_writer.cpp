#include "seed_writer.hpp"

#include <uisfx/core/random.hpp>

#include <optional>
#include <vector>

namespace uisfx::bank {
namespace {

constexpr std::uint64_t kSeedStep = 0x9E3779B97F4A7C15;

/// Of an odd number, modulo 2^64. Each of Newton's steps doubles the bits that are right.
constexpr std::uint64_t inverseOf(std::uint64_t odd) {
  std::uint64_t inverse = odd;
  for (int step = 0; step < 5; ++step) inverse *= 2 - odd * inverse;
  return inverse;
}

/// Undoes deriveSeed()'s mixing, which leaves `seed + (index + 1) * kSeedStep`.
constexpr std::uint64_t unmix(std::uint64_t bits) {
  constexpr std::uint64_t kSecond = inverseOf(0x94D049BB133111EB);
  constexpr std::uint64_t kFirst = inverseOf(0xBF58476D1CE4E5B9);
  bits = (bits ^ bits >> 31 ^ bits >> 62) * kSecond;
  bits = (bits ^ bits >> 27 ^ bits >> 54) * kFirst;
  return bits ^ bits >> 30 ^ bits >> 60;
}

constexpr std::uint64_t indexOf(std::uint64_t derived, std::uint64_t seed) {
  constexpr std::uint64_t kInverse = inverseOf(kSeedStep);
  return (unmix(derived) - seed) * kInverse - 1;
}
static_assert(indexOf(deriveSeed(12, 34), 12) == 34);

using SeedPath = std::vector<std::uint64_t>;

/// A note's place in its gesture, which repeat it is, and then each rule that doubled it.
std::optional<SeedPath> pathTo(std::uint64_t seed, int mostDoublings) {
  constexpr std::uint64_t kPlaces = 1 << 16;
  constexpr std::uint64_t kRepeats = 64;
  constexpr std::uint64_t kDoublingRules = 4;
  const auto parent = [sum = unmix(seed)](std::uint64_t index) {
    return sum - (index + 1) * kSeedStep;
  };
  for (std::uint64_t repeat = 0; repeat < kRepeats; ++repeat) {
    const std::uint64_t place = indexOf(parent(repeat), 0);
    if (place < kPlaces) return SeedPath{place, repeat};
  }
  for (std::uint64_t rule = 1; rule <= kDoublingRules && mostDoublings > 0; ++rule) {
    if (auto path = pathTo(parent(rule), mostDoublings - 1)) {
      path->push_back(rule);
      return path;
    }
  }
  return std::nullopt;
}

}  // namespace

std::uint64_t storedSeed(std::uint64_t cue, std::size_t take, std::uint64_t seed) {
  if (take > 0) seed = indexOf(seed, deriveSeed(cue, take));
  return indexOf(seed, deriveSeed(cue, 0));
}

void putSeed(Bytes& out, std::uint64_t seed) {
  const SeedPath path = pathTo(seed, 2).value_or(SeedPath{});
  putVarint(out, path.size());
  for (const std::uint64_t step : path) putVarint(out, step);
  if (path.empty()) putFixed(out, seed, sizeof seed);
}

}  // namespace uisfx::bank
