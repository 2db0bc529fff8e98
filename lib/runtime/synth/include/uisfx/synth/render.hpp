#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/plan.hpp>

#include <optional>
#include <span>
#include <vector>

namespace uisfx::synth {

struct RenderSettings {
  int sampleRate = 48000;  ///< 8000 to 192000.
  int bits = 16;           ///< 16 or 24.
  int channels = 0;        ///< 1 or 2; 0 is mono unless the channels differ.
  bool operator==(const RenderSettings&) const = default;
};

struct Sound {
  Pcm pcm;
  Lufs loudness;
  Decibels truePeak;
  bool atCeiling = false;  ///< The peak ceiling kept it below its loudness target.
  /// Dead air cut from the start: a note sounds at its `at` less this.
  Seconds trimmed;
  Decibels limited;  ///< What a Limit with no amount took off its peak.
};

/// The one way from a cue's plans to its samples, a take at a time. Use one renderer a cue and give
/// it the takes in order, because they share the first one's mastering gain.
class TakeRenderer {
 public:
  explicit TakeRenderer(const RenderSettings& settings) : settings_(settings) {}

  /// A plan with nothing audible at this rate gives silence, measured as kSilence.
  Sound render(const Plan& take);

 private:
  RenderSettings settings_;
  std::optional<Decibels> sharedGain_;
};

/// All of a cue's takes at once, which can be gigabytes. Thread-safe.
std::vector<Sound> renderTakes(std::span<const Plan> takes, const RenderSettings& settings);

/// The notes of a plan that keep under a tenth of their power at this rate, because the rest lies
/// above half of it. None at a rate that holds all that can be heard.
std::vector<Note> notesLostAt(const Plan& plan, int sampleRate);

/// The plan's notes and effects, before looping, trimming and mastering.
Audio synthesize(const Plan& plan, int sampleRate);

}  // namespace uisfx::synth
