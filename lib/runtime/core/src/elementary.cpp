#include <uisfx/core/elementary.hpp>
#include <uisfx/core/series.hpp>

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace uisfx::maths {
namespace {

constexpr double kDecibelsPerOctave = 6.020599913279624;

/// Adding 1.5 * 2^52 leaves no room for a fraction.
double nearestWhole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

/// Even and odd terms run as two chains, which halves the wait for each result.
template <std::size_t kTerms>
double evaluate(const std::array<double, kTerms>& series, double x) {
  static_assert(kTerms % 2 == 0);
  const double square = x * x;
  double even = series[kTerms - 2];
  double odd = series[kTerms - 1];
#pragma GCC unroll 8
  for (std::size_t i = kTerms - 2; i > 0; i -= 2) {
    even = even * square + series[i - 2];
    odd = odd * square + series[i - 1];
  }
  return even + odd * x;
}

}  // namespace

double sinTurns(double turns) {
  double x = turns - nearestWhole(turns);
  if (std::abs(x) > 0.25) x = std::copysign(0.5, x) - x;
  return x * evaluate(kSineSeries, x * x);
}

double cosTurns(double turns) { return sinTurns(0.25 - std::abs(turns - nearestWhole(turns))); }

double exp2(double x) {
  if (x < -1000) return 0;
  x = std::min(x, 1000.0);
  const double whole = nearestWhole(x);
  const auto exponent = static_cast<std::uint64_t>(static_cast<std::int64_t>(whole) + 1023);
  return evaluate(kExp2Series, x - whole) * std::bit_cast<double>(exponent << 52);
}

double log2(double x) {
  int exponent = 0;
  double mantissa = std::frexp(x, &exponent);
  if (mantissa < std::numbers::sqrt2 / 2) {
    mantissa *= 2;
    --exponent;
  }
  const double t = (mantissa - 1) / (mantissa + 1);
  return exponent + t * evaluate(kLog2Series, t * t);
}

double pow(double base, double exponent) {
  return exponent == 1 ? base : exp2(log2(base) * exponent);
}

double tanh(double x) {
  const double falling = exp2(-2 * std::numbers::log2e * std::abs(x));
  return std::copysign((1 - falling) / (1 + falling), x);
}

double toAmplitude(Decibels level) { return exp2(level.value / kDecibelsPerOctave); }
Decibels toDecibels(double amplitude) { return {log2(amplitude) * kDecibelsPerOctave}; }
double toRatio(Semitones interval) { return exp2(interval.value / 12); }
Semitones toSemitones(double ratio) { return {log2(ratio) * 12}; }

PanGains panGains(double pan) {
  if (pan == 0) return {1, 1};
  pan = std::clamp(pan, -1.0, 1.0);
  return {std::numbers::sqrt2 * sinTurns((1 - pan) / 8),
          std::numbers::sqrt2 * sinTurns((1 + pan) / 8)};
}

}  // namespace uisfx::maths
