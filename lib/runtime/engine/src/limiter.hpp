#pragma once

#include <uisfx/engine/outcome.hpp>

#include <array>
#include <cstdint>
#include <vector>

#include "block.hpp"

namespace uisfx::engine {

/// Keeps the mix within full scale by turning both channels down, starting latency() frames before
/// a peak. Until a sample would pass full scale it is a pure delay.
class Limiter {
 public:
  explicit Limiter(int sampleRate);

  Frame latency() const { return static_cast<Frame>(latency_); }
  /// Whether silence coming in would give silence, and change nothing.
  bool atRest() const;
  void process(const StereoBlock& block, std::size_t frames, float* stereo);

 private:
  float nextGain(float peak);
  void rest();

  std::size_t width_;  ///< Of each of three running sums, which together make a smooth step.
  std::size_t latency_;
  int hold_;
  double release_;
  std::vector<float> delayed_;  ///< Interleaved: the frames held back, then room for a block.

  double level_ = 1;
  int holdLeft_ = 0;
  std::size_t activeLeft_ = 0;  ///< Frames until the running sums are back at rest.
  std::size_t silentFrames_ = 0;
  /// Whole numbers, so that the gain returns to exactly 1.
  std::vector<std::array<std::int64_t, 3>> cuts_;
  std::array<std::int64_t, 3> sums_{};
  std::size_t at_ = 0;
};

}  // namespace uisfx::engine
