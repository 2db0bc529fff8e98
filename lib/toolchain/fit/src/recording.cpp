#include <uisfx/core/error.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>
#include <uisfx/fit/recording.hpp>

#include <algorithm>
#include <cmath>

#include "spectra/mel.hpp"

namespace uisfx::fit {
namespace {

bool isClipped(std::span<const float> channel) {
  constexpr std::size_t kShortestRun = 4;
  std::size_t run = 0;
  return std::ranges::any_of(channel, [&](float sample) {
    run = std::abs(sample) > 0.999F ? run + 1 : 0;
    return run >= kShortestRun;
  });
}

double loudestPowerOf(std::span<const float> samples) {
  constexpr std::size_t kSpan = kRate / 20;
  double energy = 0;
  double most = 0;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double leaving = i < kSpan ? 0 : samples[i - kSpan];
    energy += static_cast<double>(samples[i]) * samples[i] - leaving * leaving;
    most = std::max(most, energy);
  }
  return most / kSpan;
}

}  // namespace

Recording prepare(const Audio& audio) {
  Recording recording;
  if (audio.frames() == 0) return recording;
  Audio mono{audio.sampleRate, {std::vector<float>(audio.frames())}};
  for (const std::vector<float>& channel : audio.channels) {
    dsp::kernels().addScaled(mono.channels.front().data(), channel, 1);
    recording.stereo |= channel != audio.channels.front();
    recording.clipped |= isClipped(channel);
  }
  if (mono.sampleRate != kRate) mono = dsp::atRate(mono, kRate, false);

  const std::vector<float>& all = mono.channels.front();
  const float peak = dsp::kernels().peak(all);
  if (!(peak > 0) || !std::isfinite(dsp::kernels().sum(all))) return recording;
  const auto onset =
      std::ranges::find_if(all, [&](float sample) { return std::abs(sample) >= peak / 100; });
  recording.skipped = {static_cast<double>(onset - all.begin()) / kRate};
  recording.samples.assign(onset, all.end());
  const double gain = 1 / std::sqrt(loudestPowerOf(recording.samples));
  for (float& sample : recording.samples) sample = static_cast<float>(sample * gain);
  return recording;
}

Decibels distance(const Recording& recording, const Recording& sound) {
  if (recording.samples.empty()) throw Error("the recording is silent");
  const std::size_t frames = std::max(recording.samples.size(), sound.samples.size());
  double total = 0;
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    const Grid wanted = melPowerOf(recording.samples, scale, frames);
    const Grid got = melPowerOf(sound.samples, scale, frames);
    const double floor = wanted.top() * 1e-6;
    double sum = 0;
    double heard = 0;
    for (std::size_t i = 0; i < wanted.cells.size(); ++i) {
      const double one = std::max<double>(wanted.cells[i], floor);
      const double other = std::max<double>(got.cells[i], floor);
      if (one == floor && other == floor) continue;
      sum += std::abs(decibelsOfPower(one / other));
      ++heard;
    }
    total += sum / heard;
  }
  return {total / kScales};
}

}  // namespace uisfx::fit
