// Both effects work against the sound's own peak, so they do not depend on the gains before them.
#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/oversample.hpp>

#include <algorithm>

#include "bus.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

constexpr float kTooQuietToShape = 1e-12F;

}  // namespace

// Oversampled, because the new harmonics would otherwise fold back as tones out of tune.
void applyEffect(const Drive& drive, Audio& bus) {
  constexpr std::size_t kMargin = dsp::kOversamplingReach;
  const float peak = peakOf(bus);
  if (peak < kTooQuietToShape) return;
  const double push = maths::toAmplitude(drive.amount);
  const auto before = static_cast<float>(push / peak);
  const auto after = static_cast<float>(peak / maths::tanh(push) / dsp::kOversampling);

  std::vector<float> clean(bus.frames() + 2 * kMargin);
  std::vector<float> shaped(clean.size());
  const std::span<float> inner = std::span(shaped).subspan(kMargin, bus.frames());
  for (auto& channel : bus.channels) {
    std::ranges::copy(channel, &clean[kMargin]);
    std::ranges::fill(channel, 0.0F);
    for (int phase = 0; phase < dsp::kOversampling; ++phase) {
      std::ranges::fill(inner, 0.0F);
      dsp::addBetweenFrames(inner, &clean[kMargin], phase);
      dsp::kernels().saturate(inner, before, after);
      dsp::addBetweenFrames(channel, inner.data(), -phase);
    }
  }
}

void applyEffect(const Crush& crush, Audio& bus) {
  const float peak = peakOf(bus);
  if (peak < kTooQuietToShape) return;
  const bool holds = crush.rate && crush.rate->value < bus.sampleRate;
  for (auto& channel : bus.channels) {
    if (holds) {
      const auto step = static_cast<std::uint32_t>(crush.rate->value / bus.sampleRate * 0x1p32);
      std::uint32_t clock = 0;
      float held = 0;
      for (float& sample : channel) {
        if (clock < step) held = sample;
        sample = held;
        clock += step;
      }
    }
    dsp::kernels().roundToSteps(channel, peak / static_cast<float>(1 << (crush.bits - 1)));
  }
}

}  // namespace uisfx::synth
