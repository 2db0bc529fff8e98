#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/oversample.hpp>

#include "windowed_sinc.hpp"

namespace uisfx::dsp {

void addBetweenFrames(std::span<float> out, const float* in, int phase) {
  using Taps = std::array<float, 2 * kOversamplingReach>;
  static const auto kPhases = [] {
    std::array<Taps, kOversampling> phases{};
    for (int quarter = 1; quarter < kOversampling; ++quarter) {
      for (std::size_t k = 0; k < 2 * kOversamplingReach; ++k) {
        const double frames = static_cast<double>(k + 1) - kOversamplingReach - quarter / 4.0;
        phases[quarter][k] = static_cast<float>(windowedSinc(frames, 0.5, kOversamplingReach, 5));
      }
    }
    return phases;
  }();

  if (phase == 0) return kernels().addScaled(out.data(), {in, out.size()}, 1);
  const float* first = in - kOversamplingReach + (phase > 0 ? 1 : 0);
  kernels().addConvolved(out, first, kPhases[(phase + kOversampling) % kOversampling]);
}

}  // namespace uisfx::dsp
