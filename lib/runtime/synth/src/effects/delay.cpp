#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>

#include "bus.hpp"
#include "decay.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {
namespace {

int echoesOf(const Delay& delay) {
  const Decibels toFall = Decibels{-60 * kRingOut} - delay.mix;
  return 1 + static_cast<int>(std::max(0.0, toFall / std::min(delay.feedback, Decibels{-1})));
}

Seconds smearOf(const Delay& delay) { return {(3 + 0.5 * echoesOf(delay)) / delay.cutoff.value}; }

}  // namespace

Seconds tailOf(const Delay& delay) { return delay.time * echoesOf(delay) + smearOf(delay); }

double costOf(const Delay& delay) { return 6.0 * echoesOf(delay); }

void applyEffect(const Delay& delay, Audio& bus) {
  const int rate = bus.sampleRate;
  const int echoes = echoesOf(delay);
  const dsp::Svf darken = dsp::Svf::lowpass(delay.cutoff, 0.7071, rate);
  std::vector<float> echo = downmix(bus);
  echo.resize(echo.size() + toFrames(smearOf(delay), rate));
  lengthen(bus, toFrames(delay.time * echoes, rate) + echo.size());
  if (delay.width > 0) makeStereo(bus);

  for (int n = 1; n <= echoes; ++n) {
    dsp::applyFilters({&darken, 1}, echo);
    const double gain = maths::toAmplitude(delay.mix + delay.feedback * (n - 1));
    const maths::PanGains pan = maths::panGains(n % 2 == 1 ? -delay.width : delay.width);
    for (std::size_t side = 0; side < bus.channels.size(); ++side) {
      dsp::kernels().addScaled(bus.channels[side].data() + toFrames(delay.time * n, rate), echo,
                               static_cast<float>(gain * (side == 0 ? pan.left : pan.right)));
    }
  }
}

}  // namespace uisfx::synth
