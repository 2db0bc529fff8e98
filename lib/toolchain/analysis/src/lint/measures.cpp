#include <uisfx/analysis/measures.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/speaker.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/recording.hpp>

#include "lint/fingerprint.hpp"
#include "lint/timing.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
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

Measures measureTake(const recipe::Cue& cue, std::size_t take, const synth::Sound& sound) {
  if (sound.pcm.sampleRate != kMeasuringRate) throw Error("sounds are measured at 48000 Hz");
  const synth::Plan& plan = cue.takes.at(take);
  Measures measures{.loudness = sound.loudness, .atCeiling = sound.atCeiling};
  auto& values = measures.values;
  // Later takes are meant to vary around the first one's loudness.
  if (take == 0) {
    values[cue.explicitLoudness ? "missed-loudness" : "missed-level"] =
        std::max(0.0, (plan.mastering.loudness - sound.loudness).value);
  }
  const Audio audio = toAudio(sound.pcm);
  const double peak = synth::peakOf(audio);
  if (peak == 0) return measures;

  const bool loop = cue.isLoop();
  const auto lossIn = [&](const Audio& heard) {
    return (sound.loudness - synth::measureLoudness(heard, loop)).value;
  };
  const Audio mono{kMeasuringRate, {synth::downmix(audio)}};
  values["true-peak"] = sound.truePeak.value;
  values["dc-offset"] = dcOffset(audio);
  values["phone-loss"] = lossIn(dsp::onPhoneSpeaker(audio, loop));
  if (audio.channels.size() > 1) values["mono-loss"] = lossIn(mono);

  SpectralMeasures spectrum = measureSpectrum(mono.channels.front());
  values["centroid"] = spectrum.centroid;
  if (sound.pcm.seconds() > 0.15) values["shrill"] = spectrum.trebleShare;
  if (take == 0) measures.fingerprint = std::move(spectrum.fingerprint);

  const Click click = worstClick(audio, plan, sound.trimmed);
  values["click"] = click.contrast.value;
  measures.clickAt = click.at;

  if (loop) {
    values["loop-seam"] = seamKink(audio);
    values["loop-dip"] = joinDip(audio, plan).value;
    if (const auto uneven = unevenness(plan)) values["uneven-pulse"] = *uneven;
  } else {
    const bool keystroke = std::count(cue.tags.begin(), cue.tags.end(), "keystroke") > 0;
    values[keystroke ? "keystroke-length" : "length"] = sound.pcm.seconds();
    // Synthesized noise is there on purpose.
    const Seconds noise =
        playsRecording(plan) ? synth::leadingNoiseOf(synth::excerptOf(audio)) : Seconds{};
    values["late-onset"] = std::max(onsetSeconds(audio, peak), noise.value);
    values["loud-tail"] = tailLevel(audio);
  }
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
