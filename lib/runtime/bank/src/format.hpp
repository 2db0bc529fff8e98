#pragma once

#include <uisfx/core/random.hpp>
#include <uisfx/core/rule_fields.hpp>
#include <uisfx/synth/fields.hpp>

#include <array>
#include <cstdint>
#include <string>
#include <vector>

// What the reader and the writer agree on, as docs/banks.md describes it. Banks are kept for ever,
// so nothing here may change its meaning.
namespace uisfx::bank {

/// Stored in this order. A reader skips an odd one that it does not know, and refuses an even one.
enum class Section : std::uint8_t { Numbers = 2, Recordings = 4, Instruments = 6, Pack = 8 };

/// A number's low bits choose one of these to divide the rest by, or else the table of numbers.
inline constexpr std::array<double, 7> kDivisors{1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6};
inline constexpr unsigned kNumberKindBits = 3;
inline constexpr std::uint64_t kFromTable = 7;

/// Its notes' seeds are relative to the cue and the take: see noteSeed().
struct StoredCue {
  std::string name;
  std::string category;
  std::vector<synth::Plan> takes;
  CueRules rules;
};

struct StoredPack {
  std::string name;
  std::vector<StoredCue> cues;
  MixRules mix;
};

/// As the planner derives it, so that what is left to store is the note's place in its gesture.
constexpr std::uint64_t noteSeed(std::uint64_t cue, std::size_t take, std::uint64_t stored) {
  const std::uint64_t first = deriveSeed(deriveSeed(cue, 0), stored);
  return take == 0 ? first : deriveSeed(deriveSeed(cue, take), first);
}

/// 0, -1, 1, -2... as 0, 1, 2, 3...
constexpr std::uint64_t zigzag(std::int64_t value) {
  return static_cast<std::uint64_t>(value) << 1 ^ static_cast<std::uint64_t>(value >> 63);
}

constexpr std::int64_t fromZigzag(std::uint64_t code) {
  return static_cast<std::int64_t>(code >> 1) ^ -static_cast<std::int64_t>(code & 1);
}

}  // namespace uisfx::bank

namespace uisfx {

// clang-format off
template <> inline constexpr auto kFields<bank::StoredCue> = std::tuple{
  field("name", &bank::StoredCue::name).required(),
  field("category", &bank::StoredCue::category).required(),
  field("takes", &bank::StoredCue::takes, {1, synth::kMostCueTakes}).required(),
  field("rules", &bank::StoredCue::rules),
};
template <> inline constexpr auto kFields<bank::StoredPack> = std::tuple{
  field("pack", &bank::StoredPack::name).required(),
  field("cues", &bank::StoredPack::cues, {1, synth::kMostPackNotes}).required(),
  field("mix", &bank::StoredPack::mix),
};
// clang-format on

}  // namespace uisfx
