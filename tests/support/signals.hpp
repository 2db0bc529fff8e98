#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>
#include <stdexcept>
#include <vector>

// Measurements made with libm and plain sums, sharing nothing with the code under test.
namespace uisfx::test {

using Signal = std::span<const float>;
inline constexpr double kTurn = 2 * std::numbers::pi;

inline double decibels(double amplitude) { return 20 * std::log10(amplitude + 1e-30); }

inline Signal between(Signal signal, double from, double to, int rate = 48000) {
  const std::size_t first = std::lround(from * rate);
  const std::size_t count = std::lround((to - from) * rate);
  if (first + count > signal.size()) throw std::out_of_range("the signal ends too soon");
  return signal.subspan(first, count);
}

inline std::vector<float> sine(double hertz, std::size_t frames, int rate = 48000,
                               double phase = 0) {
  std::vector<float> out(frames);
  for (std::size_t i = 0; i < frames; ++i) {
    out[i] = static_cast<float>(std::sin(kTurn * hertz * static_cast<double>(i) / rate + phase));
  }
  return out;
}

inline double rmsLevel(Signal signal) {
  double energy = 0;
  for (const double x : signal) energy += x * x;
  return decibels(std::sqrt(energy / static_cast<double>(signal.size())));
}

inline double peakOf(Signal signal) {
  double peak = 0;
  for (const double x : signal) peak = std::max(peak, std::abs(x));
  return peak;
}

/// The level of the sine at `hertz`, in dB, under a sin^6 window whose leakage falls quickly.
inline double levelAt(Signal signal, double hertz, int rate = 48000) {
  double real = 0;
  double imaginary = 0;
  double weight = 0;
  double i = 0;
  for (const double x : signal) {
    const double window = std::pow(std::sin(kTurn / 2 * i / static_cast<double>(signal.size())), 6);
    real += window * x * std::cos(kTurn * hertz * i / rate);
    imaginary += window * x * std::sin(kTurn * hertz * i / rate);
    weight += window;
    ++i;
  }
  return decibels(2 * std::hypot(real, imaginary) / weight);
}

/// The mean frequency between the first and last upward zero crossings.
inline double pitchOf(Signal signal, int rate = 48000) {
  std::vector<double> crossings;
  for (std::size_t i = 1; i < signal.size(); ++i) {
    if (signal[i - 1] < 0 && signal[i] >= 0) {
      crossings.push_back(static_cast<double>(i) - signal[i] / (signal[i] - signal[i - 1]));
    }
  }
  return static_cast<double>(crossings.size() - 1) * rate / (crossings.back() - crossings.front());
}

/// The mean level of many frequencies within a sixth of an octave of `hertz`.
inline double bandLevel(Signal signal, double hertz, int rate = 48000) {
  constexpr std::size_t kPiece = 2048;
  double power = 0;
  double count = 0;
  for (std::size_t at = 0; at + kPiece <= signal.size(); at += kPiece / 2) {
    for (const double ratio : {0.9, 1.0, 1.11}) {
      power += std::pow(10, levelAt(signal.subspan(at, kPiece), hertz * ratio, rate) / 10);
      ++count;
    }
  }
  return 10 * std::log10(power / count);
}

}  // namespace uisfx::test
