#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

#include <vector>

namespace uisfx::synth {

/// What the meters read for silence, in LUFS or dB.
inline constexpr double kSilence = -200;

/// The maximum BS.1770 momentary loudness, with a one-shot padded by silence, a loop repeated, and
/// mono counted on two speakers.
Lufs measureLoudness(const Audio& audio, bool loop);

/// The mean of the channels.
std::vector<float> downmix(const Audio& audio);

/// The size of the largest sample.
float peakOf(const Audio& audio);

/// The highest peak on or between samples, in dBTP.
Decibels measureTruePeak(const Audio& audio, bool loop);

}  // namespace uisfx::synth
