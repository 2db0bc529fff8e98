#include <uisfx/analysis/measures.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/speaker.hpp>
#include <uisfx/recipe/lint_rules.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/recording.hpp>

#include "lint/fingerprint.hpp"
#include "lint/readings.hpp"
#include "lint/timing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <optional>
#include <utility>

namespace uisfx::analysis {
namespace {

constexpr std::ptrdiff_t kFiveMilliseconds = kMeasuringRate / 200;

double powerToDecibels(double power) { return 10 * std::log10(std::max(power, 1e-20)); }

double dcOffset(const Audio& audio) {
  double worst = 0;
  for (const std::vector<float>& samples : audio.channels) {
    worst = std::max<double>(worst, std::abs(dsp::kernels().sum(samples)));
  }
  const double mean = worst / static_cast<double>(audio.frames());
  return powerToDecibels(mean * mean);
}

double onsetSeconds(const Audio& audio, double peak) {
  auto first = static_cast<std::ptrdiff_t>(audio.frames());
  for (const std::vector<float>& samples : audio.channels) {
    const auto audible = [&](float sample) { return std::abs(sample) > peak / 1000; };
    first = std::find_if(samples.begin(), samples.begin() + first, audible) - samples.begin();
  }
  return static_cast<double>(first) / kMeasuringRate;
}

bool playsRecording(const synth::Plan& plan) {
  return std::ranges::any_of(plan.parts, [](const synth::Part& part) {
    return std::ranges::any_of(part.instrument->layers, [](const synth::Layer& layer) {
      return std::holds_alternative<synth::Sample>(layer.source);
    });
  });
}

double tailLevel(const Audio& audio) {
  double energy = 0;
  std::ptrdiff_t count = 0;
  for (const std::vector<float>& samples : audio.channels) {
    const auto from = samples.end() - std::min(std::ssize(samples), kFiveMilliseconds);
    energy = std::inner_product(from, samples.end(), from, energy);
    count += samples.end() - from;
  }
  return powerToDecibels(energy / static_cast<double>(count));
}

double seamKink(const Audio& audio) {
  constexpr double kRounding = 4.0 / 32768;
  double atJoin = 0;
  double nearby = 0;
  for (const std::vector<float>& samples : audio.channels) {
    const std::ptrdiff_t count = std::ssize(samples);
    const auto at = [&](std::ptrdiff_t i) -> double {
      return samples[(i % count + count) % count];
    };
    for (std::ptrdiff_t i = 1 - kFiveMilliseconds; i < kFiveMilliseconds - 1; ++i) {
      double& sharpest = i == -1 || i == 0 ? atJoin : nearby;
      sharpest = std::max(sharpest, std::abs(at(i - 1) - 2 * at(i) + at(i + 1)));
    }
  }
  return atJoin / (nearby + kRounding);
}

/// One rendered take, with what several measures share.
struct Take {
  const recipe::Cue& cue;
  const synth::Plan& plan;
  const synth::Sound& sound;
  bool first = false;
  Audio audio = toAudio(sound.pcm);
  double peak = synth::peakOf(audio);
  // These stay empty for silence.
  Audio mono;
  SpectralMeasures spectrum;
  Click click;

  double shortfall() const {
    return std::max(0.0, (plan.mastering.loudness - sound.loudness).value);
  }
  double lossIn(const Audio& heard) const {
    return (sound.loudness - synth::measureLoudness(heard, cue.isLoop())).value;
  }
  double lateness() const {
    // Synthesized noise is there on purpose.
    const Seconds noise =
        playsRecording(plan) ? synth::leadingNoiseOf(synth::excerptOf(audio)) : Seconds{};
    return std::max(onsetSeconds(audio, peak), noise.value);
  }

  // Later takes are meant to vary around the first one's loudness.
  bool aimsAtLoudness() const { return first && cue.explicitLoudness; }
  bool aimsAtLevel() const { return first && !cue.explicitLoudness; }
  bool isHeard() const { return peak != 0; }
  bool isStereo() const { return isHeard() && audio.channels.size() > 1; }
  bool isSustained() const { return isHeard() && sound.pcm.seconds() > 0.15; }
  bool isLoop() const { return isHeard() && cue.isLoop(); }
  bool isOneShot() const { return isHeard() && !cue.isLoop(); }
  bool isKeystroke() const { return isOneShot() && std::ranges::count(cue.tags, "keystroke") > 0; }
  bool isOtherOneShot() const { return isOneShot() && !isKeystroke(); }
};

using Measured = std::optional<double>;

/// A rule about one take alone.
struct TakeMeasure {
  std::string_view rule;
  bool (Take::*applies)() const;
  Measured (*of)(const Take& take);
};

// clang-format off
constexpr auto kTakeMeasures = std::to_array<TakeMeasure>({
  {"missed-loudness", &Take::aimsAtLoudness, [](const Take& take) -> Measured { return take.shortfall(); }},
  {"missed-level", &Take::aimsAtLevel, [](const Take& take) -> Measured { return take.shortfall(); }},
  {"true-peak", &Take::isHeard, [](const Take& take) -> Measured { return take.sound.truePeak.value; }},
  {"dc-offset", &Take::isHeard, [](const Take& take) -> Measured { return dcOffset(take.audio); }},
  {"phone-loss", &Take::isHeard, [](const Take& take) -> Measured { return take.lossIn(dsp::onSpeaker(take.audio, take.isLoop(), take.cue.speaker)); }},
  {"mono-loss", &Take::isStereo, [](const Take& take) -> Measured { return take.lossIn(take.mono); }},
  {"shrill", &Take::isSustained, [](const Take& take) -> Measured { return take.spectrum.trebleShare; }},
  {"centroid", &Take::isHeard, [](const Take& take) -> Measured { return take.spectrum.centroid; }},
  {"late-onset", &Take::isOneShot, [](const Take& take) -> Measured { return take.lateness(); }},
  {"loud-tail", &Take::isOneShot, [](const Take& take) -> Measured { return tailLevel(take.audio); }},
  {"length", &Take::isOtherOneShot, [](const Take& take) -> Measured { return take.sound.pcm.seconds(); }},
  {"keystroke-length", &Take::isKeystroke, [](const Take& take) -> Measured { return take.sound.pcm.seconds(); }},
  {"click", &Take::isHeard, [](const Take& take) -> Measured { return take.click.contrast.value; }},
  {"loop-seam", &Take::isLoop, [](const Take& take) -> Measured { return seamKink(take.audio); }},
  {"loop-dip", &Take::isLoop, [](const Take& take) -> Measured { return joinDip(take.audio, take.plan).value; }},
  {"uneven-pulse", &Take::isLoop, [](const Take& take) -> Measured { return unevenness(take.plan); }},
});
// clang-format on

constexpr bool hasOneMeasure(const LintRule& rule) {
  std::string_view name = rule.name;
  if (name.starts_with(kMedianPrefix)) name.remove_prefix(kMedianPrefix.size());
  return std::ranges::count(kTakeMeasures, name, &TakeMeasure::rule) +
             std::ranges::count(kRouteMeasures, name, &RouteMeasure::rule) +
             std::ranges::count(kComparisons, name, &Comparison::rule) ==
         1;
}
static_assert(std::ranges::all_of(kLintRules, hasOneMeasure),
              "each lint rule needs one row in kTakeMeasures, kRouteMeasures or kComparisons");

Measures measureTake(const recipe::Cue& cue, std::size_t index, const synth::Sound& sound) {
  if (sound.pcm.sampleRate != kMeasuringRate) throw Error("sounds are measured at 48000 Hz");
  Take take{.cue = cue, .plan = cue.takes.at(index), .sound = sound, .first = index == 0};
  if (take.isHeard()) {
    take.mono = {kMeasuringRate, {synth::downmix(take.audio)}};
    take.spectrum = measureSpectrum(take.mono.channels.front());
    take.click = worstClick(take.audio, take.plan, sound.trimmed);
  }
  Measures measures{
      .loudness = sound.loudness, .atCeiling = sound.atCeiling, .clickAt = take.click.at};
  for (const TakeMeasure& measure : kTakeMeasures) {
    if (!(take.*measure.applies)()) continue;
    if (const Measured value = measure.of(take)) measures.values[measure.rule] = *value;
  }
  if (take.first) measures.fingerprint = std::move(take.spectrum.fingerprint);
  return measures;
}

}  // namespace

std::vector<Measures> measureTakes(const recipe::Cue& cue) {
  synth::TakeRenderer renderer({kMeasuringRate});
  std::vector<Measures> all;
  for (const synth::Plan& take : cue.takes) {
    all.push_back(measureTake(cue, all.size(), renderer.render(take)));
  }
  return all;
}

std::vector<Measures> measureTakes(const recipe::Cue& cue, std::span<const synth::Sound> takes) {
  std::vector<Measures> all;
  for (std::size_t take = 0; take < takes.size(); ++take) {
    all.push_back(measureTake(cue, take, takes[take]));
  }
  return all;
}

}  // namespace uisfx::analysis
