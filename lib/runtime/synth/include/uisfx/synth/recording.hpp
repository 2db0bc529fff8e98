#pragma once

#include <uisfx/synth/instrument.hpp>

#include <cstddef>
#include <span>
#include <vector>

namespace uisfx::synth {

/// A view of one or two channels of equal length.
struct Excerpt {
  int sampleRate = 48000;
  std::vector<std::span<const float>> channels;

  std::size_t frames() const { return channels.empty() ? 0 : channels.front().size(); }
  Excerpt part(std::size_t first, std::size_t count) const;
};

Excerpt excerptOf(const Audio& audio);
/// From its `start` to its `end`.
Excerpt excerptOf(const Sample& sample);

/// How long a steady noise floor lasts before the sound rises out of it. 0 if the sound starts at
/// once, swells from the start, or follows a tone or something too faint to hear.
Seconds leadingNoiseOf(const Excerpt& sound);

}  // namespace uisfx::synth
