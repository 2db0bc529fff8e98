#include <uisfx/core/elementary.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>

#include "bus.hpp"
#include "edges.hpp"
#include "quantise.hpp"

namespace uisfx::synth {
namespace {

/// The squared signal, summed over time and averaged over the channels.
double energyOf(const Audio& audio) {
  double sum = 0;
  for (const std::vector<float>& channel : audio.channels) {
    for (const double sample : channel) sum += sample * sample;
  }
  return sum / audio.sampleRate / static_cast<double>(audio.channels.size());
}

}  // namespace

Sound TakeRenderer::render(const Plan& take) {
  // Raising anything quieter would only bring up rounding errors.
  constexpr Decibels kFaintestPeak{-160};

  Sound sound;
  Audio audio = synthesize(take, settings_.sampleRate);
  if (settings_.channels == 1 && audio.channels.size() == 2) audio.channels = {downmix(audio)};
  if (take.loop) {
    finishLoop(audio, *take.loop);
  } else {
    sound.trimmed = finishOneShot(audio);
  }

  const Decibels peak = measureTruePeak(audio, take.loop.has_value());
  if (peak < kFaintestPeak) return {quantise(audio, 0, settings_), {kSilence}, {kSilence}};
  const Lufs loudness = measureLoudness(audio, take.loop.has_value());
  const Decibels toTarget{(take.mastering.loudness - loudness).value};
  const Decibels toCeiling = take.mastering.ceiling - peak;
  if (!sharedGain_) sharedGain_ = std::min(toTarget, toCeiling);
  // A take that came out stronger than the first still keeps under the ceiling.
  const Decibels gain = std::min(*sharedGain_, toCeiling);

  sound.pcm = quantise(audio, maths::toAmplitude(gain), settings_);
  sound.loudness = {loudness.value + gain.value};
  sound.truePeak = peak + gain;
  sound.atCeiling = toCeiling < toTarget;
  return sound;
}

std::vector<Sound> renderTakes(std::span<const Plan> takes, const RenderSettings& settings) {
  TakeRenderer renderer(settings);
  std::vector<Sound> sounds;
  sounds.reserve(takes.size());
  for (const Plan& take : takes) sounds.push_back(renderer.render(take));
  return sounds;
}

std::vector<Note> notesLostAt(const Plan& plan, int sampleRate) {
  constexpr int kFullRate = 44100;
  std::vector<Note> lost;
  if (sampleRate >= kFullRate) return lost;
  for (const Part& part : plan.parts) {
    // Effects would add their tails to the work of every note, and nothing to the answer.
    Plan alone{.parts = {{Instrument{part.instrument->layers}, {Note{}}}}};
    Note& played = alone.parts.front().notes.front();
    for (const Note& note : part.notes) {
      played = note;
      played.at = {};
      if (10 * energyOf(synthesize(alone, sampleRate)) < energyOf(synthesize(alone, kFullRate))) {
        lost.push_back(note);
      }
    }
  }
  return lost;
}

}  // namespace uisfx::synth
