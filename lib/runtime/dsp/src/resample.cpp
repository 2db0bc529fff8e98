#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>

#include <algorithm>
#include <cmath>
#include <vector>

#include "windowed_sinc.hpp"

namespace uisfx::dsp {
namespace {

// 96 taps at beta 10 fall 100 dB between 0.433 and 0.5 of the sample rate.
constexpr int kReach = 48;
constexpr int kPointsPerFrame = 512;
constexpr double kCutoff = 0.466;
constexpr double kBeta = 10;

double kernelAt(double frames) {
  static const std::vector<float> kHalf = [] {
    std::vector<float> half(kReach * kPointsPerFrame + 1);
    for (std::size_t i = 0; i < half.size(); ++i) {
      const double at = static_cast<double>(i) / kPointsPerFrame;
      half[i] = static_cast<float>(windowedSinc(at, kCutoff, kReach, kBeta));
    }
    return half;
  }();
  const double at = std::abs(frames) * kPointsPerFrame;
  const auto point = static_cast<std::size_t>(at);
  if (point + 1 >= kHalf.size()) return 0;
  return kHalf[point] + (at - static_cast<double>(point)) * (kHalf[point + 1] - kHalf[point]);
}

/// The kernel, widened by `stretch` to keep out aliases, at evenly spaced fractions of a frame.
class FilterBank {
 public:
  explicit FilterBank(double stretch)
      : stretch_(stretch),
        reach_(static_cast<std::ptrdiff_t>(kReach * stretch + 7.999) / 8 * 8),
        phases_(static_cast<std::ptrdiff_t>(256 / stretch) + 1) {
    for (std::ptrdiff_t phase = 0; phase <= phases_; ++phase) {
      const double fraction = static_cast<double>(phase) / static_cast<double>(phases_);
      for (std::ptrdiff_t k = 1 - reach_; k <= reach_; ++k) {
        const double tap = kernelAt((static_cast<double>(k) - fraction) / stretch) / stretch;
        taps_.push_back(static_cast<float>(tap));
      }
    }
  }

  bool suits(double stretch) const { return stretch <= stretch_ && stretch * 1.2 > stretch_; }

  float read(std::span<const float> in, double position) const {
    const auto frame = static_cast<std::ptrdiff_t>(position);
    const double exactPhase =
        (position - static_cast<double>(frame)) * static_cast<double>(phases_);
    const auto phase = static_cast<std::ptrdiff_t>(exactPhase);
    const std::ptrdiff_t firstTap = frame + 1 - reach_;
    const std::ptrdiff_t begin = std::max<std::ptrdiff_t>(firstTap, 0);
    const std::ptrdiff_t end = std::min(frame + reach_ + 1, std::ssize(in));
    const std::span<const float> near(in.data() + begin, in.data() + end);
    const float* taps = taps_.data() + phase * 2 * reach_ + (begin - firstTap);
    const float before = kernels().dot(near, taps);
    const float after = kernels().dot(near, taps + 2 * reach_);
    return before + static_cast<float>(exactPhase - static_cast<double>(phase)) * (after - before);
  }

 private:
  double stretch_;
  std::ptrdiff_t reach_;
  std::ptrdiff_t phases_;
  std::vector<float> taps_;
};

}  // namespace

std::size_t resample(std::span<const float> in, std::span<const double> speeds,
                     std::span<float> out) {
  if (std::ranges::all_of(speeds, [](double speed) { return speed == 1; })) {
    const std::size_t frames = std::min(in.size(), out.size());
    std::copy_n(in.data(), frames, out.data());
    return frames;
  }
  FilterBank bank(std::max(speeds[0], 1.0));
  double position = 0;
  for (std::size_t frame = 0; frame < out.size(); ++frame) {
    if (position >= static_cast<double>(in.size())) return frame;
    const double speed = speeds[frame / kBlock];
    // The margin lets a bank last through part of a glide.
    if (!bank.suits(std::max(speed, 1.0))) bank = FilterBank(std::max(speed * 1.1, 1.0));
    out[frame] = bank.read(in, position);
    position += speed;
  }
  return out.size();
}

}  // namespace uisfx::dsp
