#include <algorithm>
#include <numbers>

#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

/// The largest index whose first sideband past the Nyquist frequency is 80 dB down. Sideband n is
/// never stronger than (index / 2)^n / n!.
double largestCleanIndex(Hertz carrier, double ratio, int sampleRate) {
  const double fitting = (sampleRate / 2.0 - carrier.value) / (carrier.value * ratio);
  const int first = static_cast<int>(std::clamp(fitting, 0.0, 160.0)) + 1;
  double factorial = 1;
  for (int n = 2; n <= first; ++n) factorial *= n;
  return 2 * maths::pow(1e-4 * factorial, 1.0 / first);
}

}  // namespace

double costOf(const Fm& /*fm*/, const Voice& /*voice*/) { return 3; }

void renderSource(const Fm& fm, const SourceJob& job) {
  // Higher rates add no sidebands, which would be ultrasound that counts towards loudness.
  const double largest =
      largestCleanIndex(std::ranges::max(job.pitches), fm.ratio, std::min(job.sampleRate, 48000));
  const Seconds blockTime{static_cast<double>(dsp::kBlock) / job.sampleRate};
  const double fall = fm.decay ? remainingAfter(blockTime, *fm.decay) : 1;
  const double settled = std::min(fm.sustain, largest);
  double excess = std::min(fm.index, largest) - settled;
  std::vector<float> index(job.pitches.size());
  for (float& turns : index) {
    turns = static_cast<float>((settled + excess) / (2 * std::numbers::pi));
    excess = std::abs(excess) < 1e-9 ? 0 : excess * fall;
  }
  dsp::kernels().modulatedSine(job.out.data(), integratePitch(job.pitches, job.sampleRate),
                               fm.ratio, index.data());
}

}  // namespace uisfx::synth
