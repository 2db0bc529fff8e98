#pragma once

#include <uisfx/core/audio.hpp>

#include <cstddef>
#include <span>

namespace uisfx::dsp {

/// Plays `in` into `out` at `speeds`, in input frames an output frame, one for each kBlock frames.
/// Flat to 0.43 of the lower rate, with images and aliases over 90 dB down; a steady speed of 1
/// copies. Returns how many frames were written before `in` ran out.
std::size_t resample(std::span<const float> in, std::span<const double> speeds,
                     std::span<float> out);

/// The same sound at another sample rate. A loop gets a whole number of frames, and keeps its join.
Audio atRate(const Audio& audio, int sampleRate, bool loop);

}  // namespace uisfx::dsp
