#pragma once

#include <uisfx/core/audio.hpp>

#include <ebur128.h>

#include <algorithm>
#include <vector>

#include "support/signals.hpp"

namespace uisfx::test {

struct Reading {
  double loudness = -200;
  double truePeak = 0;
};

/// libebur128 hears the sound on two speakers, a millisecond at a time.
inline Reading readWithOracle(const Audio& audio, bool loop) {
  const std::size_t step = audio.sampleRate / 1000;
  std::vector<float> heard;
  for (int lap = 0; lap < (loop ? 3 : 1); ++lap) {
    for (std::size_t i = 0; i < audio.frames(); ++i) {
      heard.insert(heard.end(), {audio.channels.front()[i], audio.channels.back()[i]});
    }
  }
  heard.resize(heard.size() + 100 * step);
  ebur128_state* meter = ebur128_init(2, audio.sampleRate, EBUR128_MODE_M | EBUR128_MODE_TRUE_PEAK);
  Reading reading;
  for (std::size_t at = 0; at + 2 * step <= heard.size(); at += 2 * step) {
    double value = 0;
    ebur128_add_frames_float(meter, &heard[at], step);
    ebur128_loudness_momentary(meter, &value);
    reading.loudness = std::max(reading.loudness, value);
  }
  for (const unsigned channel : {0U, 1U}) {
    double value = 0;
    ebur128_true_peak(meter, channel, &value);
    reading.truePeak = std::max(reading.truePeak, value);
  }
  ebur128_destroy(&meter);
  reading.truePeak = decibels(reading.truePeak);
  return reading;
}

}  // namespace uisfx::test
