#include "hearing.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/synth/meters.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace uisfx::mutate {
namespace {

constexpr std::size_t kMillisecond = analysis::kMeasuringRate / 1000;
constexpr std::size_t kMomentMs = 4;
constexpr std::size_t kBodyMs = 50;
constexpr Decibels kSoundingRange{-30};
/// Many loops never fall as far as that.
constexpr Decibels kLoopSoundingRange{-12};

constexpr double kBrightnessStep = 1.06;
constexpr double kLengthStep = 1.1;
/// The share of two spectrograms that is not alike, at which lint tells cues apart.
constexpr double kUnlikenessStep = 0.02;

/// The RMS of the `width` ms that end at each millisecond, from the sound's start.
std::vector<double> levelsOf(const std::vector<float>& mono, std::size_t width, bool loop) {
  const std::size_t window = width * kMillisecond;
  const std::vector<float> heard = padded(mono, window, 0, loop);
  std::vector<double> energy{0};
  for (const double sample : heard) energy.push_back(energy.back() + sample * sample);
  std::vector<double> levels;
  for (std::size_t end = window; end < energy.size(); end += kMillisecond) {
    levels.push_back(std::sqrt((energy[end] - energy[end - window]) / static_cast<double>(window)));
  }
  return levels;
}

Traits traitsOf(const Pcm& pcm, bool loop, Hertz centroid) {
  const std::vector<float> mono = synth::downmix(toAudio(pcm));
  const std::vector<double> moments = levelsOf(mono, kMomentMs, loop);
  const double body = std::ranges::max(levelsOf(mono, kBodyMs, loop));
  if (body == 0) return {};
  const double floor =
      std::ranges::max(moments) * maths::toAmplitude(loop ? kLoopSoundingRange : kSoundingRange);
  const auto sounding = std::ranges::count_if(moments, [&](double each) { return each >= floor; });
  double rise = body * 1e-3;
  for (std::size_t at = 1; at < moments.size(); ++at) {
    rise = std::max(rise, moments[at] - moments[at - std::min(at, kMomentMs)]);
  }
  return {centroid, Seconds{static_cast<double>(sounding) / 1000}, maths::toDecibels(rise / body)};
}

double stepsOfRatio(double from, double to, double step) {
  return from > 0 && to > 0 ? maths::log2(to / from) / maths::log2(step) : 0;
}

double unlikenessOf(const analysis::Fingerprint& a, const analysis::Fingerprint& b) {
  const auto dot = [](const auto& left, const auto& right) {
    const auto count = std::min(std::ssize(left), std::ssize(right));
    return std::inner_product(left.begin(), left.begin() + count, right.begin(), 0.0);
  };
  const double lengths = std::sqrt(dot(a.cells, a.cells) * dot(b.cells, b.cells));
  return lengths > 0 ? std::max(0.0, 1 - dot(a.cells, b.cells) / lengths) : 0;
}

}  // namespace

Heard hear(Variation variation) {
  const recipe::Cue& cue = variation.cue;
  std::vector<synth::Sound> sounds = synth::renderTakes(cue.takes, {analysis::kMeasuringRate});
  std::vector<analysis::Measures> takes = analysis::measureTakes(cue, sounds);
  variation.sound = std::move(sounds.front());
  const auto& values = takes.front().values;
  if (const auto centroid = values.find("centroid"); centroid != values.end()) {
    variation.traits = traitsOf(variation.sound.pcm, cue.isLoop(), {centroid->second});
  }
  return {std::move(variation), std::move(takes)};
}

double stepsToward(Direction direction, const Heard& from, const Heard& to) {
  const Traits& old = from.variation.traits;
  const Traits& now = to.variation.traits;
  switch (direction) {
    case Direction::Brighter:
      return stepsOfRatio(old.brightness.value, now.brightness.value, kBrightnessStep);
    case Direction::Longer:
      return stepsOfRatio(old.length.value, now.length.value, kLengthStep);
    case Direction::Harder:
      return now.hardness.value - old.hardness.value;
    case Direction::Darker:
      return -stepsToward(Direction::Brighter, from, to);
    case Direction::Shorter:
      return -stepsToward(Direction::Longer, from, to);
    case Direction::Softer:
      return -stepsToward(Direction::Harder, from, to);
  }
  return 0;
}

double stepsBetween(const Heard& a, const Heard& b) {
  double squares =
      unlikenessOf(a.takes.front().fingerprint, b.takes.front().fingerprint) / kUnlikenessStep;
  for (const Direction trait : {Direction::Brighter, Direction::Longer, Direction::Harder}) {
    const double steps = stepsToward(trait, a, b);
    squares += steps * steps;
  }
  return std::sqrt(squares);
}

}  // namespace uisfx::mutate
