#pragma once

#include <cstddef>
#include <span>

// Four-times oversampling, one phase at a time. Flat to 0.42 of the sample rate.
namespace uisfx::dsp {

inline constexpr int kOversampling = 4;

/// How many frames must be readable on either side of an input.
inline constexpr std::size_t kOversamplingReach = 10;

/// Adds to `out` the signal `phase` quarters of a frame after each frame of `in`; -3 to 3.
void addBetweenFrames(std::span<float> out, const float* in, int phase);

/// The highest point after any frame of `in` and before the next, or less if none passes
/// `samplePeak`.
float peakBetweenFrames(std::span<const float> in, float samplePeak);

}  // namespace uisfx::dsp
