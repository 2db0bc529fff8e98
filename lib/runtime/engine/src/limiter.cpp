#include "limiter.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace uisfx::engine {
namespace {

/// A peak is brought to -0.5 dBFS, so that the next, a little higher, needs no new gain.
constexpr double kLimitedPeak = 0.944;
/// The gain stays put while peaks above -2.5 dBFS keep coming. Following each would distort.
constexpr double kHoldingPeak = 0.75;
constexpr double kHoldSeconds = 0.06;
/// 70 dB a second.
constexpr double kReleaseASecond = 8;
constexpr double kCutSteps = 0x1p30;
constexpr double kLowestLevel = 1e-6;

}  // namespace

Limiter::Limiter(int sampleRate)
    : width_(static_cast<std::size_t>(sampleRate / 1500)),
      latency_(3 * (width_ - 1)),
      hold_(static_cast<int>(kHoldSeconds * sampleRate)),
      release_(1 + kReleaseASecond / sampleRate),
      delayed_(2 * (latency_ + kBlockFrames)),
      cuts_(width_) {}

void Limiter::rest() {
  level_ = 1;
  activeLeft_ = 0;
  std::fill(cuts_.begin(), cuts_.end(), sums_ = {});
}

bool Limiter::atRest() const {
  return activeLeft_ == 0 && std::ranges::all_of(std::span(delayed_).first(2 * latency_),
                                                 [](float sample) { return sample == 0; });
}

float Limiter::nextGain(float peak) {
  if (peak * level_ > 1) level_ = std::max(kLimitedPeak / peak, kLowestLevel);
  if (level_ < 1) activeLeft_ = latency_ + 3;
  if (activeLeft_ == 0) return 1;
  --activeLeft_;

  // The next sound owes nothing to one that has ended.
  silentFrames_ = peak == 0 ? silentFrames_ + 1 : 0;
  if (silentFrames_ > latency_) rest();
  holdLeft_ = peak * level_ > kHoldingPeak ? hold_ : std::max(holdLeft_ - 1, 0);
  if (holdLeft_ == 0) level_ = std::min(1.0, level_ * release_);

  auto cut = static_cast<std::int64_t>((1 - level_) * kCutSteps);
  for (std::size_t stage = 0; stage < sums_.size(); ++stage) {
    sums_[stage] += cut - std::exchange(cuts_[at_][stage], cut);
    cut = sums_[stage];
  }
  at_ = at_ + 1 == width_ ? 0 : at_ + 1;
  const auto whole = static_cast<double>(width_ * width_ * width_) * kCutSteps;
  return static_cast<float>(1 - static_cast<double>(cut) / whole);
}

void Limiter::process(const StereoBlock& block, std::size_t frames, float* stereo) {
  float* const incoming = &delayed_[2 * latency_];
  int over = 0;
#pragma omp simd reduction(| : over)
  for (std::size_t i = 0; i < frames; ++i) {
    incoming[2 * i] = block.left[i];
    incoming[2 * i + 1] = block.right[i];
    over |= static_cast<int>(!(std::abs(block.left[i]) <= 1)) |
            static_cast<int>(!(std::abs(block.right[i]) <= 1));
  }
  if (over == 0 && activeLeft_ == 0) {
    std::copy_n(delayed_.begin(), 2 * frames, stereo);
  } else {
    for (std::size_t i = 0; i < 2 * frames; i += 2) {
      for (const std::size_t side : {i, i + 1}) {
        if (!std::isfinite(incoming[side])) incoming[side] = 0;
      }
      const float gain = nextGain(std::max(std::abs(incoming[i]), std::abs(incoming[i + 1])));
      for (const std::size_t side : {i, i + 1}) {
        stereo[side] = std::clamp(delayed_[side] * gain, -1.0F, 1.0F);
      }
    }
  }
  std::copy_n(&delayed_[2 * frames], 2 * latency_, delayed_.begin());
}

}  // namespace uisfx::engine
