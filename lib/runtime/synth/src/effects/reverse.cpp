#include <uisfx/dsp/kernels.hpp>

#include <algorithm>

#include "edges.hpp"
#include "effects/effects.hpp"

namespace uisfx::synth {

void applyEffect(const Reverse& reverse, Audio& bus) {
  const FrameRange audible = audibleRange(bus);
  const std::size_t whole = audible.end - audible.begin;
  const std::size_t kept =
      reverse.length ? std::min(whole, toFrames(*reverse.length, bus.sampleRate)) : whole;
  for (auto& channel : bus.channels) {
    channel.resize(audible.begin + kept);
    const std::span<float> sound = std::span(channel).last(kept);
    std::ranges::reverse(sound);
    if (kept < whole) dsp::kernels().fade(sound.first(kept / 2), 0);
  }
}

}  // namespace uisfx::synth
