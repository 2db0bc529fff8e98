#pragma once

#include <array>
#include <span>
#include <vector>

#include "sound_file.hpp"

namespace uisfx::codec {

/// Mixes a file's channels down to two as ITU-R BS.775 does: the centre and the surrounds 3 dB
/// down, and no low-frequency effects.
class StereoMix {
 public:
  explicit StereoMix(const SoundFile& file);

  /// From interleaved frames to interleaved frames.
  std::vector<float> of(std::span<const float> samples) const;

 private:
  std::vector<std::array<float, 2>> gains_;  ///< Of each channel, on the left and the right.
};

}  // namespace uisfx::codec
