#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

// Gives a sound its final start and end, and a mean of zero.
namespace uisfx::synth {

struct FrameRange {
  std::size_t begin;
  std::size_t end;
};

/// From the first frame within 60 dB of the peak to the last.
FrameRange audibleRange(const Audio& audio);

/// Trims dead air and ends with 5 ms of silence. Returns how much was cut from the start.
Seconds finishOneShot(Audio& audio);

/// Wraps whatever crosses the loop's end round to its start.
void finishLoop(Audio& audio, Seconds length);

}  // namespace uisfx::synth
