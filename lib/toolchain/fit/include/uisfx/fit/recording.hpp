#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

#include <vector>

namespace uisfx::fit {

inline constexpr int kRate = 48000;

/// A sound as it is measured: mono at kRate, from its first sample within 40 dB of its peak, and
/// scaled so that its loudest 50 ms have unit power.
struct Recording {
  std::vector<float> samples;  ///< Empty for silence.
  Seconds skipped;             ///< What was cut from its start.
  bool stereo = false;         ///< Its channels differed.
  bool clipped = false;        ///< It stays at full scale for many samples in a row.

  Seconds length() const { return {static_cast<double>(samples.size()) / kRate}; }
};

Recording prepare(const Audio& audio);

/// The mean difference between their log-mel spectrograms, as docs/fit.md defines it. Throws Error
/// if `recording` is silent.
Decibels distance(const Recording& recording, const Recording& sound);

}  // namespace uisfx::fit
