#include <uisfx/dsp/elementary.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>

#include "bus.hpp"
#include "edges.hpp"
#include "quantise.hpp"

namespace uisfx::synth {

std::vector<Sound> renderTakes(std::span<const Plan> takes, const RenderSettings& settings) {
  // Raising anything quieter would only bring up rounding errors.
  constexpr Decibels kFaintestPeak{-160};

  std::vector<Sound> sounds;
  std::optional<Decibels> sharedGain;
  for (const Plan& plan : takes) {
    Sound& sound = sounds.emplace_back();
    Audio audio = synthesize(plan, settings.sampleRate);
    if (settings.channels == 1 && audio.channels.size() == 2) audio.channels = {downmix(audio)};
    if (plan.loop) {
      finishLoop(audio, *plan.loop);
    } else {
      sound.trimmed = finishOneShot(audio);
    }

    const Decibels peak = measureTruePeak(audio, plan.loop.has_value());
    if (peak < kFaintestPeak) {
      sound = {quantise(audio, 0, settings), {kSilence}, {kSilence}};
      continue;
    }
    const Lufs loudness = measureLoudness(audio, plan.loop.has_value());
    const Decibels toTarget{(plan.mastering.loudness - loudness).value};
    const Decibels toCeiling = plan.mastering.ceiling - peak;
    if (!sharedGain) sharedGain = std::min(toTarget, toCeiling);
    // A take that came out stronger than the first still keeps under the ceiling.
    const Decibels gain = std::min(*sharedGain, toCeiling);

    sound.pcm = quantise(audio, dsp::toAmplitude(gain), settings);
    sound.loudness = {loudness.value + gain.value};
    sound.truePeak = peak + gain;
    sound.atCeiling = toCeiling < toTarget;
  }
  return sounds;
}

}  // namespace uisfx::synth
