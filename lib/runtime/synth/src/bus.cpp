#include "bus.hpp"

#include <uisfx/dsp/kernels.hpp>

#include <algorithm>

namespace uisfx::synth {

void lengthen(Audio& bus, std::size_t frames) {
  if (frames <= bus.frames()) return;
  for (auto& channel : bus.channels) channel.resize(frames);
}

void makeStereo(Audio& bus) {
  if (bus.channels.size() == 2) return;
  bus.channels.emplace_back().reserve(bus.channels.front().capacity());
  bus.channels.back() = bus.channels.front();
}

void mixInto(Audio& bus, const Audio& sound) {
  lengthen(bus, sound.frames());
  if (sound.channels.size() == 2) makeStereo(bus);
  dsp::kernels().addScaled(bus.channels.front().data(), sound.channels.front(), 1);
  if (bus.channels.size() == 2) {
    dsp::kernels().addScaled(bus.channels.back().data(), sound.channels.back(), 1);
  }
}

std::vector<float> downmix(const Audio& audio) {
  if (audio.channels.size() == 1) return audio.channels.front();
  std::vector<float> mono(audio.frames());
  for (const auto& channel : audio.channels) dsp::kernels().addScaled(mono.data(), channel, 0.5F);
  return mono;
}

float peakOf(const Audio& audio) {
  float peak = 0;
  for (const auto& channel : audio.channels) peak = std::max(peak, dsp::kernels().peak(channel));
  return peak;
}

}  // namespace uisfx::synth
