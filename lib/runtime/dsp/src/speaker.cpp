#include <uisfx/dsp/speaker.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <array>

namespace uisfx::dsp {

Audio onPhoneSpeaker(Audio audio, bool loop) {
  const std::array speaker{Svf::highpass(Hertz{400}, 0.541196, audio.sampleRate),
                           Svf::highpass(Hertz{400}, 1.306563, audio.sampleRate)};
  for (std::vector<float>& samples : audio.channels) {
    // The last 50 ms of a loop settle the filter first.
    const auto lead =
        std::min<std::ptrdiff_t>(std::ssize(samples), loop ? audio.sampleRate / 20 : 0);
    if (loop) samples = padded(samples, static_cast<std::size_t>(lead), 0, true);
    applyFilters(speaker, samples);
    samples.erase(samples.begin(), samples.begin() + lead);
  }
  return audio;
}

}  // namespace uisfx::dsp
