#pragma once

#include <cstdint>
#include <string_view>

namespace uisfx {

/// A seed for part `index` of whatever `seed` belongs to. Uses SplitMix64's mixing constants.
constexpr std::uint64_t deriveSeed(std::uint64_t seed, std::uint64_t index) {
  std::uint64_t bits = seed + (index + 1) * 0x9E3779B97F4A7C15;
  bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31);
}

constexpr std::uint64_t seedOf(std::string_view name) {
  std::uint64_t seed = 0;
  for (const char letter : name) seed = deriveSeed(seed, static_cast<unsigned char>(letter));
  return seed;
}

/// The same numbers on every platform, which the standard distributions do not promise.
class Random {
 public:
  explicit constexpr Random(std::uint64_t seed) : seed_(seed) {}

  constexpr std::uint64_t next() { return deriveSeed(seed_, count_++); }
  /// From 0 up to, but not including, 1.
  constexpr double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }
  constexpr double between(double low, double high) { return low + (high - low) * unit(); }
  constexpr std::uint64_t below(std::uint64_t limit) { return next() % limit; }

 private:
  std::uint64_t seed_;
  std::uint64_t count_ = 0;
};

}  // namespace uisfx
