#pragma once

#include <uisfx/core/elementary.hpp>

namespace uisfx::synth {

/// Whatever dies away is followed for this many decay times, which is 69 dB.
inline constexpr double kRingOut = 1.15;

/// What is left after `elapsed` of something that falls 60 dB in `decay`.
inline double remainingAfter(Seconds elapsed, Seconds decay) {
  return maths::toAmplitude(Decibels{-60} * (elapsed / decay));
}

inline double fallPerFrame(Seconds decay, int sampleRate) {
  return remainingAfter(Seconds{1.0 / sampleRate}, decay);
}

}  // namespace uisfx::synth
