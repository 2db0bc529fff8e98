#include "lint/timing.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace uisfx::analysis {
namespace {

/// The gaps between the beats of a loop. Quiet notes are ornaments, and close ones are one beat.
std::vector<double> gapsOf(const synth::Plan& plan, double length) {
  constexpr Decibels kOrnament{9};
  constexpr double kOneBeat = 0.05;
  Decibels loudest{-1000};
  for (const synth::Part& part : plan.parts) {
    for (const synth::Note& note : part.notes) loudest = std::max(loudest, note.gain);
  }
  std::vector<double> starts;
  for (const synth::Part& part : plan.parts) {
    for (const synth::Note& note : part.notes) {
      if (note.gain > loudest - kOrnament) starts.push_back(std::fmod(note.at.value, length));
    }
  }
  std::sort(starts.begin(), starts.end());

  std::vector<double> beats;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const double before = i > 0 ? starts[i - 1] : starts.back() - length;
    if (starts[i] - before >= kOneBeat) beats.push_back(starts[i]);
  }
  std::vector<double> gaps;
  for (std::size_t i = 0; i < beats.size(); ++i) {
    gaps.push_back((i + 1 < beats.size() ? beats[i + 1] : beats.front() + length) - beats[i]);
  }
  return gaps;
}

}  // namespace

std::optional<double> unevenness(const synth::Plan& plan) {
  if (!plan.loop) return std::nullopt;
  std::vector<double> gaps = gapsOf(plan, plan.loop->value);
  if (gaps.size() < 3) return std::nullopt;
  std::sort(gaps.begin(), gaps.end());
  const double usual = gaps[gaps.size() / 2];

  // A gap over three times another is heard as a rest, not as part of the same pulse.
  constexpr double kRest = 3;
  std::vector<double> ratios;
  for (const double gap : gaps) {
    const double ratio = std::max(gap / usual, usual / gap);
    if (ratio > 1.02 && ratio < kRest) ratios.push_back(ratio);
  }
  // One odd gap in a steady pulse is a stumble. Several make a rhythm, which may be dotted.
  const double grid = ratios.size() > 1 ? 0.5 : 1;
  double worst = 0;
  for (const double ratio : ratios) worst = std::max(worst, std::abs(std::remainder(ratio, grid)));
  return worst;
}

}  // namespace uisfx::analysis
