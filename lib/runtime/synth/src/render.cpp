#include <uisfx/core/elementary.hpp>
#include <uisfx/synth/meters.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>
#include <utility>

#include "bus.hpp"
#include "edges.hpp"
#include "effects/effects.hpp"
#include "quantise.hpp"

namespace uisfx::synth {
namespace {

// Raising anything quieter would only bring up rounding errors.
constexpr Decibels kFaintestPeak{-160};

/// The squared signal, summed over time and averaged over the channels.
double energyOf(const Audio& audio) {
  double sum = 0;
  for (const std::vector<float>& channel : audio.channels) {
    for (const double sample : channel) sum += sample * sample;
  }
  return sum / audio.sampleRate / static_cast<double>(audio.channels.size());
}

/// A take that lacks only its mastering gain.
struct Draft {
  Audio audio;
  Seconds trimmed;
  Decibels limited;
  Decibels peak;
  Lufs loudness;
  Decibels toTarget;
  Decibels toCeiling;
};

Draft finish(Audio audio, const Plan& take) {
  Draft draft;
  if (take.loop) {
    finishLoop(audio, *take.loop);
  } else {
    draft.trimmed = finishOneShot(audio);
  }
  draft.peak = measureTruePeak(audio, take.loop.has_value());
  draft.loudness = measureLoudness(audio, take.loop.has_value());
  draft.toTarget = {(take.mastering.loudness - draft.loudness).value};
  draft.toCeiling = take.mastering.ceiling - draft.peak;
  draft.audio = std::move(audio);
  return draft;
}

/// Limits a first take as little as lets it reach its loudness, and a later one as little as keeps
/// it under the ceiling at the first one's `gain`.
Draft finishLimited(const Audio& audio, const Plan& take, Seconds release,
                    std::optional<Decibels> gain) {
  const auto limitedBy = [&](Decibels amount) {
    Audio limited = audio;
    if (amount.value > 0) lowerPeaks(limited, amount, release, take.loop);
    Draft draft = finish(std::move(limited), take);
    draft.limited = amount;
    return draft;
  };
  Draft plain = limitedBy({});
  // Limiting makes nothing louder, so this much is needed at the least.
  const Decibels shortfall = gain.value_or(plain.toTarget) - plain.toCeiling;
  if (shortfall.value <= 0 || plain.peak < kFaintestPeak) return plain;
  Decibels tooLittle = std::min(shortfall, kMostLimiting);
  Decibels enough = gain ? tooLittle : kMostLimiting;
  for (int trial = 0; trial < kLimitTrials && tooLittle < enough; ++trial) {
    const Draft draft = limitedBy((tooLittle + enough) * 0.5);
    if (draft.toCeiling < draft.toTarget) {
      tooLittle = draft.limited;
    } else {
      enough = draft.limited;
    }
  }
  return limitedBy(enough);
}

}  // namespace

Sound TakeRenderer::render(const Plan& take) {
  Audio audio = synthesize(take, settings_.sampleRate);
  if (settings_.channels == 1 && audio.channels.size() == 2) audio.channels = {downmix(audio)};
  const Limit* limit = masteringLimitOf(take);
  const Draft draft = limit != nullptr ? finishLimited(audio, take, limit->release, sharedGain_)
                                       : finish(std::move(audio), take);
  if (draft.peak < kFaintestPeak)
    return {quantise(draft.audio, 0, settings_), {kSilence}, {kSilence}};
  if (!sharedGain_) sharedGain_ = std::min(draft.toTarget, draft.toCeiling);
  // A take that came out stronger than the first still keeps under the ceiling.
  const Decibels gain = std::min(*sharedGain_, draft.toCeiling);
  return {.pcm = quantise(draft.audio, maths::toAmplitude(gain), settings_),
          .loudness = {draft.loudness.value + gain.value},
          .truePeak = draft.peak + gain,
          .atCeiling = draft.toCeiling < draft.toTarget,
          .trimmed = draft.trimmed,
          .limited = draft.limited};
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
