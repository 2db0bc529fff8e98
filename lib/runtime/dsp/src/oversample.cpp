#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/oversample.hpp>

#include "windowed_sinc.hpp"

namespace uisfx::dsp {
namespace {

const OversamplingTaps& tapsFor(int quarters) {
  static const auto kPhases = [] {
    std::array<OversamplingTaps, kOversampling> phases{};
    for (int phase = 1; phase < kOversampling; ++phase) {
      double frames = 1.0 - kOversamplingReach - phase / 4.0;
      for (float& tap : phases[phase]) {
        tap = static_cast<float>(windowedSinc(frames++, 0.5, kOversamplingReach, 5));
      }
    }
    return phases;
  }();
  return kPhases[quarters];
}

}  // namespace

void addBetweenFrames(std::span<float> out, const float* in, int phase) {
  if (phase == 0) return kernels().addScaled(out.data(), {in, out.size()}, 1);
  const float* first = in - kOversamplingReach + (phase > 0 ? 1 : 0);
  kernels().addConvolved(out, first, tapsFor((phase + kOversampling) % kOversampling));
}

float peakBetweenFrames(std::span<const float> in, float samplePeak) {
  return kernels().peakBetween(in, samplePeak, tapsFor(1), tapsFor(2));
}

}  // namespace uisfx::dsp
