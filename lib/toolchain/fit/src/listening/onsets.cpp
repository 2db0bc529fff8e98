#include "listening/onsets.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "spectra/mel.hpp"

namespace uisfx::fit {
namespace {

/// How far each column of the shortest window stands above the few milliseconds before it. Noise
/// and beats flicker within that margin, and a glide only moves to the next band.
std::vector<double> risesOf(const Grid& power) {
  constexpr std::size_t kMemory = 5;
  constexpr double kFlicker = 2;
  const float floor = power.top() * 1e-6F;
  std::vector<double> rises(power.columns);
  for (std::size_t column = 2; column < power.columns; ++column) {
    for (std::size_t band = 0; band < kBands; ++band) {
      float before = floor;
      for (std::size_t near = std::max<std::size_t>(band, 1) - 1; near < std::min(kBands, band + 2);
           ++near) {
        for (std::size_t back = 2; back <= std::min(column, kMemory); ++back) {
          before = std::max(before, power.at(near, column - back));
        }
      }
      const double ratio = power.at(band, column) / (before * kFlicker);
      if (ratio > 1) rises[column] += decibelsOfPower(ratio) / kBands;
    }
  }
  return rises;
}

/// The frame near `guess` where the treble energy after it most exceeds that before.
std::size_t sharpened(std::span<const float> samples, std::size_t guess) {
  constexpr std::size_t kSpan = 48;
  const auto energy = [&](std::size_t from) {
    double sum = 1e-9;
    for (std::size_t i = std::max<std::size_t>(from, 1); i < std::min(from + kSpan, samples.size());
         ++i) {
      sum += (samples[i] - samples[i - 1]) * (samples[i] - samples[i - 1]);
    }
    return sum;
  };
  std::size_t best = guess;
  double most = 0;
  for (std::size_t at = std::max(guess, 2 * kSpan) - kSpan; at < guess + 3 * kSpan; at += 4) {
    const double after = energy(at);
    const double jump = after / (energy(at - kSpan) + after / 30) * std::sqrt(std::sqrt(after));
    if (jump > most) std::tie(most, best) = std::pair(jump, at);
  }
  return best;
}

/// Follows even gaps from two onsets on, and marks those that it passes.
Pulse pulseFrom(std::span<const Onset> onsets, std::size_t first, std::size_t second,
                std::vector<std::size_t>& members) {
  Pulse pulse{onsets[first].at, onsets[second].at - onsets[first].at, 2};
  members = {first, second};
  for (std::size_t next = second + 1; next < onsets.size(); ++next) {
    const double late = (onsets[next].at - pulse.first - pulse.every * pulse.count).value;
    const double tolerance = 0.0007 + 0.02 * pulse.every.value;
    if (late > tolerance) break;
    if (late < -tolerance) continue;
    pulse.every = (onsets[next].at - pulse.first) * (1.0 / pulse.count++);
    members.push_back(next);
  }
  return pulse;
}

}  // namespace

std::vector<Onset> findOnsets(const Recording& recording) {
  constexpr std::size_t kReach = 3;
  constexpr double kWeakest = 0.6;
  const std::vector<double> rises =
      risesOf(melPowerOf(recording.samples, 0, recording.samples.size()));
  std::vector<Onset> onsets{{{0}, kRange.value}};
  for (std::size_t column = kReach; column + kReach < rises.size(); ++column) {
    const auto around = std::span(rises).subspan(column - kReach, 2 * kReach + 1);
    if (rises[column] < kWeakest || &*std::ranges::max_element(around) != &rises[column]) continue;
    const std::size_t frame = sharpened(recording.samples, column * melTransform(0).hop);
    const Seconds at{static_cast<double>(frame) / kRate};
    if (at > onsets.back().at + Seconds{0.002}) onsets.push_back({at, rises[column]});
  }
  return onsets;
}

std::vector<Pulse> findPulses(std::span<const Onset> onsets) {
  constexpr std::size_t kMostBetween = 4;
  constexpr double kWeakest = 2;
  std::vector<Onset> strong;
  std::ranges::copy_if(onsets, std::back_inserter(strong),
                       [](const Onset& onset) { return onset.strength > kWeakest; });
  std::vector<Pulse> pulses;
  std::vector<bool> taken(strong.size());
  for (std::size_t first = 0; first < strong.size(); ++first) {
    if (taken[first]) continue;
    Pulse best;
    std::vector<std::size_t> members;
    std::vector<std::size_t> tried;
    for (std::size_t second = first + 1; second < std::min(strong.size(), first + 1 + kMostBetween);
         ++second) {
      if (taken[second]) continue;
      const Pulse pulse = pulseFrom(strong, first, second, tried);
      if (pulse.count > best.count) std::tie(best, members) = std::pair(pulse, tried);
    }
    if (best.count < 3) continue;
    pulses.push_back(best);
    for (const std::size_t member : members) taken[member] = true;
  }
  return pulses;
}

}  // namespace uisfx::fit
