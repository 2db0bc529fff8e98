#pragma once

#include <compare>
#include <cstddef>

namespace uisfx {

/// A number that only mixes with others of its own unit.
template <class Unit>
struct Quantity {
  double value = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads the generated comparison with 0
  friend constexpr auto operator<=>(const Quantity&, const Quantity&) = default;
  friend constexpr Quantity operator+(Quantity a, Quantity b) { return {a.value + b.value}; }
  friend constexpr Quantity operator-(Quantity a, Quantity b) { return {a.value - b.value}; }
  friend constexpr Quantity operator*(Quantity a, double factor) { return {a.value * factor}; }
  friend constexpr double operator/(Quantity a, Quantity b) { return a.value / b.value; }
};

using Seconds = Quantity<struct SecondsUnit>;
using Hertz = Quantity<struct HertzUnit>;
using Decibels = Quantity<struct DecibelsUnit>;
using Semitones = Quantity<struct SemitonesUnit>;
using Lufs = Quantity<struct LufsUnit>;

/// The nearest whole number of frames to a time that is not negative.
constexpr std::size_t toFrames(Seconds time, int sampleRate) {
  return (static_cast<std::size_t>(time.value * sampleRate * 2) + 1) / 2;
}

}  // namespace uisfx
