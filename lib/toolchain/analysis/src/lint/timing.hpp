#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/plan.hpp>

#include <optional>

// The measures that need to know when a sound's notes were meant to start.
namespace uisfx::analysis {

struct Click {
  Decibels contrast;
  Seconds at;
};

/// The sharpest edge in the waveform that the plan does not account for, against the sharpest
/// within 25 ms of it. `trimmed` is what was cut from the start of the plan's sound.
Click worstClick(const Audio& audio, const synth::Plan& plan, Seconds trimmed);

/// How far a loop's level falls within 25 ms of a join, below its lowest anywhere else. 0 for a
/// loop that is not a continuous sound.
Decibels joinDip(const Audio& audio, const synth::Plan& plan);

/// How far the gaps between a loop's notes, the one across the join included, stray from whole
/// multiples of the usual gap: 0 to 0.5. Unset for a one-shot, or fewer than three beats.
std::optional<double> unevenness(const synth::Plan& plan);

}  // namespace uisfx::analysis
