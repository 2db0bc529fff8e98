#include "quantise.hpp"

#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cstring>

namespace uisfx::synth {
namespace {

void toPcm24(std::uint8_t* out, std::span<const float> left, const float* right, double gain) {
  const auto write = [&](float sample) {
    // Adding 1.5 * 2^52 rounds to a whole number.
    const double held = std::clamp(sample * gain, -8388608.0, 8388607.0);
    const auto whole = static_cast<std::int32_t>((held + 0x1.8p52) - 0x1.8p52);
    for (const int shift : {0, 8, 16}) *out++ = static_cast<std::uint8_t>(whole >> shift);
  };
  for (std::size_t i = 0; i < left.size(); ++i) {
    write(left[i]);
    if (right != nullptr) write(right[i]);
  }
}

Pcm quantiseChannels(const Audio& audio, double gain, int bits, int channels) {
  Pcm pcm{audio.sampleRate, channels, bits,
          std::vector<std::uint8_t>(audio.frames() * channels * bits / 8)};
  const float* right = channels == 2 ? audio.channels.back().data() : nullptr;
  if (bits == 16) {
    dsp::kernels().toPcm16(pcm.bytes.data(), audio.channels.front(), right,
                           static_cast<float>(gain * 32767));
  } else {
    toPcm24(pcm.bytes.data(), audio.channels.front(), right, gain * 8388607);
  }
  return pcm;
}

bool channelsDiffer(const Pcm& stereo) {
  for (std::size_t i = 0, count = stereo.samples(); i < count; i += 2) {
    if (stereo.sample(i) != stereo.sample(i + 1)) return true;
  }
  return false;
}

}  // namespace

Pcm quantise(const Audio& audio, double gain, const RenderSettings& settings) {
  if (settings.channels != 0)
    return quantiseChannels(audio, gain, settings.bits, settings.channels);
  if (audio.channels.size() == 2) {
    Pcm stereo = quantiseChannels(audio, gain, settings.bits, 2);
    if (channelsDiffer(stereo)) return stereo;
  }
  return quantiseChannels(audio, gain, settings.bits, 1);
}

}  // namespace uisfx::synth
