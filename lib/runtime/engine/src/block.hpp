#pragma once

#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <array>
#include <cstddef>

namespace uisfx::engine {

/// The mixer works in pieces of at most this many frames.
inline constexpr std::size_t kBlockFrames = 256;

/// Two channels to read, which are the same one for a mono sound.
struct StereoSource {
  const float* left;
  const float* right;
};

struct alignas(64) StereoBlock {
  std::array<float, kBlockFrames> left;
  std::array<float, kBlockFrames> right;

  StereoSource source() const { return {left.data(), right.data()}; }
  void clear(std::size_t frames) {
    std::fill_n(left.begin(), frames, 0.0F);
    std::fill_n(right.begin(), frames, 0.0F);
  }
};

/// Adds `frames` of `from` to `to`, starting at its frame `at`.
inline void accumulate(StereoBlock& to, std::size_t at, StereoSource from, std::size_t frames,
                       float leftGain, float rightGain) {
  const auto addScaled = dsp::kernels().addScaled;
  addScaled(&to.left[at], {from.left, frames}, leftGain);
  addScaled(&to.right[at], {from.right, frames}, rightGain);
}

}  // namespace uisfx::engine
