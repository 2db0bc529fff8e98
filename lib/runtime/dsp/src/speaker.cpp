#include <uisfx/dsp/speaker.hpp>
#include <uisfx/dsp/svf.hpp>

#include <array>

namespace uisfx::dsp {

Audio onSpeaker(Audio audio, bool loop, Hertz cutoff) {
  const std::array speaker{Svf::highpass(cutoff, 0.541196, audio.sampleRate),
                           Svf::highpass(cutoff, 1.306563, audio.sampleRate)};
  // A loop settles the filter first, for 20 cycles of the cutoff.
  const std::size_t lead = loop ? toFrames({20 / cutoff.value}, audio.sampleRate) : 0;
  for (std::vector<float>& samples : audio.channels) {
    if (loop) samples = padded(samples, lead, 0, true);
    applyFilters(speaker, samples);
    samples.erase(samples.begin(), samples.begin() + static_cast<std::ptrdiff_t>(lead));
  }
  return audio;
}

}  // namespace uisfx::dsp
