#include <uisfx/dsp/varispeed.hpp>

#include <algorithm>
#include <array>
#include <cmath>

#include "windowed_sinc.hpp"

namespace uisfx::dsp {
namespace {

constexpr std::size_t kRows = 1U << SincTable::kRowBits;
constexpr double kFiltersAnOctave = 12;
constexpr double kTapsAtUnity = 24;
/// A Kaiser window of this shape falls 66 dB within kTransition / taps of the sample rate.
constexpr double kWindowShape = 6.4;
constexpr double kTransition = 4.15;

constexpr double fastestFor(std::size_t number) {
  const double octaves = number == 0 ? 0 : static_cast<double>(number - 1) / kFiltersAnOctave;
  return octaves <= 1 ? 1 + octaves : 2 * octaves;
}

constexpr std::size_t tapsFor(std::size_t number) {
  const auto wanted = static_cast<std::size_t>(kTapsAtUnity * fastestFor(number));
  return (wanted + kWidestVector - 1) / kWidestVector * kWidestVector;
}
static_assert(tapsFor(kSpeedFilters - 1) == kMostSincTaps);

constexpr std::size_t kAllWeights = [] {
  std::size_t total = 0;
  for (std::size_t number = 0; number < kSpeedFilters; ++number) {
    total += 2 * kRows * tapsFor(number);
  }
  return total;
}();

/// Half of the kernel, from its centre, at kRows points a frame.
using HalfKernel = std::array<double, kRows * kMostSincTaps / 2 + 1>;
using Row = std::array<double, kMostSincTaps>;

/// A row is nudged to pass a constant, a slope and a parabola exactly, so that the filter's ripple
/// leaves low notes alone.
Row rowOf(const HalfKernel& kernel, const HalfKernel& window, std::size_t taps, std::size_t row) {
  const auto pointOf = [&](std::size_t tap) {
    return static_cast<std::ptrdiff_t>((tap + 1) * kRows - row) -
           static_cast<std::ptrdiff_t>(taps / 2 * kRows);
  };
  std::array<double, 3> error{-1, 0, 0};
  std::array<double, 3> spread{};  ///< The window's moments 0, 2 and 4.
  for (std::size_t tap = 0; tap < taps; ++tap) {
    const auto x = static_cast<double>(pointOf(tap));
    const double weight = kernel[std::abs(pointOf(tap))];
    const double share = window[std::abs(pointOf(tap))];
    error = {error[0] + weight, error[1] + weight * x, error[2] + weight * x * x};
    spread = {spread[0] + share, spread[1] + share * x * x, spread[2] + share * x * x * x * x};
  }
  const double determinant = spread[0] * spread[2] - spread[1] * spread[1];
  const double level = (error[0] * spread[2] - error[2] * spread[1]) / determinant;
  const double tilt = error[1] / spread[1];
  const double bend = (error[2] * spread[0] - error[0] * spread[1]) / determinant;
  Row weights{};
  for (std::size_t tap = 0; tap < taps; ++tap) {
    const auto x = static_cast<double>(pointOf(tap));
    const std::ptrdiff_t point = std::abs(pointOf(tap));
    weights[tap] = kernel[point] - window[point] * (level + x * (tilt + x * bend));
  }
  return weights;
}

class SpeedFilters {
 public:
  SpeedFilters() {
    float* out = weights_.data();
    HalfKernel window{};
    HalfKernel kernel{};
    for (std::size_t number = 0; number < kSpeedFilters; ++number) {
      const std::size_t taps = tapsFor(number);
      const std::size_t reach = taps / 2 * kRows;
      if (number == 0 || taps != tapsFor(number - 1)) {
        for (std::size_t i = 0; i < reach; ++i) {
          window[i] = kaiser(static_cast<double>(i) / static_cast<double>(reach), kWindowShape);
        }
      }
      const double halfTransition = number == 0 ? 0 : kTransition / 2 / static_cast<double>(taps);
      const double cutoff = 0.5 / fastestFor(number) - halfTransition;
      for (std::size_t i = 0; i < reach; ++i) {
        kernel[i] = window[i] * sinc(static_cast<double>(i) / kRows, cutoff);
      }
      tables_[number] = {taps, out};
      Row weights = rowOf(kernel, window, taps, 0);
      for (std::size_t row = 0; row < kRows; ++row, out += 2 * taps) {
        const Row next = rowOf(kernel, window, taps, row + 1);
        for (std::size_t tap = 0; tap < taps; ++tap) {
          out[tap] = static_cast<float>(weights[tap]);
          out[taps + tap] = static_cast<float>(next[tap] - weights[tap]);
        }
        weights = next;
      }
    }
  }

  const SincTable& operator[](std::size_t number) const { return tables_[number]; }

 private:
  alignas(64) std::array<float, kAllWeights> weights_;
  std::array<SincTable, kSpeedFilters> tables_;
};

}  // namespace

double filterForSpeed(double speed) {
  return 1 + kFiltersAnOctave * (speed <= 2 ? std::max(speed - 1, 0.0) : speed / 2);
}

const SincTable& speedFilter(std::size_t number) {
  static const SpeedFilters kFilters;
  return kFilters[number];
}

}  // namespace uisfx::dsp
