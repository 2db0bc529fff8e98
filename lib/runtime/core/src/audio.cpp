#include <uisfx/core/audio.hpp>

namespace uisfx {

Audio toAudio(const Pcm& pcm) {
  const auto channels = static_cast<std::size_t>(pcm.channels);
  const float scale = 1.0F / static_cast<float>(1 << (pcm.bits - 1));
  Audio audio{pcm.sampleRate, std::vector<std::vector<float>>(channels)};
  for (std::size_t channel = 0; channel < channels; ++channel) {
    std::vector<float>& out = audio.channels[channel];
    out.resize(pcm.frames());
    for (std::size_t frame = 0; frame < out.size(); ++frame) {
      out[frame] = static_cast<float>(pcm.sample(frame * channels + channel)) * scale;
    }
  }
  return audio;
}

}  // namespace uisfx
