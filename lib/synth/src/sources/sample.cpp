#include <uisfx/dsp/elementary.hpp>
#include <uisfx/dsp/resample.hpp>

#include <algorithm>

#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

constexpr double kFastestSpeed = 256;

std::span<const float> excerpt(const Sample& sample, std::size_t channel) {
  const Audio& audio = *sample.audio;
  if (audio.channels.empty()) return {};
  const std::size_t end = sample.end
                              ? std::min(toFrames(*sample.end, audio.sampleRate), audio.frames())
                              : audio.frames();
  const std::size_t start = std::min(toFrames(sample.start, audio.sampleRate), end);
  return std::span(audio.channels[channel]).subspan(start, end - start);
}

/// The voice's pitch at which the recording plays at its own speed.
Hertz naturalPitch(const Sample& sample, const Voice& voice) {
  return sample.root.value_or(voice.pitch * (1 / dsp::toRatio(voice.layer.transpose)));
}

}  // namespace

Seconds lifeOf(const Sample& sample, const Voice& voice) {
  const double recorded = static_cast<double>(excerpt(sample, 0).size()) / sample.audio->sampleRate;
  const double unbent = recorded * (naturalPitch(sample, voice) / voice.pitch);
  Contour settled = voice.contour;
  settled.bend = {};
  return {std::min(unbent / voice.contour.lowest(),
                   unbent / settled.lowest() + voice.contour.bend.decay.value)};
}

double costOf(const Sample& sample, const Voice& voice) {
  const double speed = voice.pitch * voice.contour.highest() / naturalPitch(sample, voice) *
                       sample.audio->sampleRate / 48000;
  // A wavering speed keeps rebuilding the resampler's filters.
  const double rebuilding = voice.contour.highest() > 1.15 * voice.contour.lowest() ? 4000 : 0;
  return static_cast<double>(sample.audio->channels.size()) *
         (100 * std::clamp(speed, 1.0, kFastestSpeed) + rebuilding);
}

void renderSource(const Sample& sample, const SourceJob& job) {
  const Hertz natural = naturalPitch(sample, job.voice);
  const double rateRatio = static_cast<double>(sample.audio->sampleRate) / job.sampleRate;
  std::vector<double> speeds;
  for (const Hertz pitch : job.pitches) {
    speeds.push_back(std::min(pitch / natural, kFastestSpeed) * rateRatio);
  }
  const std::size_t frames = dsp::resample(excerpt(sample, job.channel), speeds, job.out);
  // A moving pitch can use up the recording before the voice's own fade begins.
  if (frames + 1 < toFrames(job.voice.duration, job.sampleRate)) {
    const std::size_t fade = std::min(frames, toFrames(Seconds{0.003}, job.sampleRate));
    dsp::kernels().fade(job.out.first(frames).last(fade), 1);
  }
}

}  // namespace uisfx::synth
