#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/resample.hpp>
#include <uisfx/synth/recording.hpp>

#include <algorithm>

#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

constexpr double kFastestSpeed = 256;

/// The voice's pitch at which the recording plays at its own speed.
Hertz naturalPitch(const Sample& sample, const Voice& voice) {
  return sample.root.value_or(voice.pitch * (1 / maths::toRatio(voice.layer.transpose)));
}

Seconds playingTime(const Sample& sample, const Voice& voice) {
  const double recorded =
      static_cast<double>(excerptOf(sample).frames()) / sample.audio->sampleRate;
  const double unbent = recorded * (naturalPitch(sample, voice) / voice.pitch);
  return {std::min(unbent / voice.contour.lowest(),
                   unbent / voice.contour.lowestSettled() + voice.contour.bend.decay.value)};
}

}  // namespace

double speedOf(const Sample& sample, const Voice& voice) {
  return std::min(voice.pitch / naturalPitch(sample, voice), kFastestSpeed);
}

double ringOf(const Sample& sample, const Voice& voice) {
  // An envelope's decay has `ring` in it already.
  const bool ringsOut = sample.root && !sample.whole && !voice.layer.envelope.decay;
  return ringsOut ? std::min(voice.note.ring, 1.0) : 1;
}

Seconds lifeOf(const Sample& sample, const Voice& voice) {
  return playingTime(sample, voice) * ringOf(sample, voice);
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
  const std::size_t frames =
      dsp::resample(excerptOf(sample).channels[job.channel], speeds, job.out);
  // A recording is taken to fall 60 dB over its length; this makes it do so in `ring` times that.
  if (const double ring = ringOf(sample, job.voice); ring < 1 && frames > 0) {
    const Seconds decay = playingTime(sample, job.voice) * (ring / (1 - ring));
    dsp::kernels().decay(job.out, fallPerFrame(decay, job.sampleRate));
  }
  // A moving pitch can use up the recording before the voice's own fade begins.
  if (frames + 1 < toFrames(job.voice.duration, job.sampleRate)) {
    const std::size_t fade = std::min(frames, toFrames(Seconds{0.003}, job.sampleRate));
    dsp::kernels().fade(job.out.first(frames).last(fade), 1);
  }
}

}  // namespace uisfx::synth
