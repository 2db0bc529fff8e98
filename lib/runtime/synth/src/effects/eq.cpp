#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>

#include "bus.hpp"
#include "decay.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

dsp::Svf designEq(const Eq& eq, int sampleRate) {
  switch (eq.type) {
    case EqType::Peak:
      return dsp::Svf::peak(eq.frequency, eq.q, eq.gain, sampleRate);
    case EqType::LowShelf:
      return dsp::Svf::lowShelf(eq.frequency, eq.q, eq.gain, sampleRate);
    case EqType::HighShelf:
      return dsp::Svf::highShelf(eq.frequency, eq.q, eq.gain, sampleRate);
    case EqType::Lowpass:
      return dsp::Svf::lowpass(eq.frequency, eq.q, sampleRate);
    default:
      return dsp::Svf::highpass(eq.frequency, eq.q, sampleRate);
  }
}

}  // namespace

// A resonance falls 60 dB in 2.2 Q cycles. Gain sharpens it, and a Q under 1/2 has a slow pole.
Seconds tailOf(const Eq& eq) {
  const double sharpness =
      std::max(eq.q, 0.5 / eq.q) * maths::toAmplitude({std::abs(eq.gain.value) / 2});
  return {kRingOut * 2.2 * sharpness / eq.frequency.value};
}

void applyEffect(const Eq& eq, Audio& bus) {
  lengthen(bus, bus.frames() + toFrames(tailOf(eq), bus.sampleRate));
  const dsp::Svf design = designEq(eq, bus.sampleRate);
  for (auto& channel : bus.channels) dsp::applyFilters({&design, 1}, channel);
}

}  // namespace uisfx::synth
