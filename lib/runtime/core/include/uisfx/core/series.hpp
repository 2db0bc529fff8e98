#pragma once

#include <array>
#include <numbers>

// Taylor coefficients. The scalar functions use all of them and the float kernels the first few.
namespace uisfx::maths {

/// sin(2 pi x) / x in powers of x^2, for |x| <= 1/4.
inline constexpr auto kSineSeries = [] {
  constexpr double kTurn = 2 * std::numbers::pi;
  std::array<double, 10> series{kTurn};
  for (int i = 1; i < 10; ++i) series[i] = -series[i - 1] * kTurn * kTurn / (2 * i * (2 * i + 1));
  return series;
}();

/// 2^x in powers of x, for |x| <= 1/2.
inline constexpr auto kExp2Series = [] {
  std::array<double, 12> series{1};
  for (int i = 1; i < 12; ++i) series[i] = series[i - 1] * std::numbers::ln2 / i;
  return series;
}();

/// log2((1 + t) / (1 - t)) / t in powers of t^2, for |t| <= 0.172.
inline constexpr auto kLog2Series = [] {
  std::array<double, 10> series{};
  for (int i = 0; i < 10; ++i) series[i] = 2 * std::numbers::log2e / (2 * i + 1);
  return series;
}();

}  // namespace uisfx::maths
