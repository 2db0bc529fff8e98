#include <uisfx/core/units.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/resample.hpp>

#include <algorithm>

namespace uisfx::dsp {
namespace {

/// In input frames, from 192 kHz down to 8.
constexpr std::size_t kResamplerReach = 2048;

}  // namespace

// A loop is repeated on both sides, further than the filter reaches, so that its join stays clean.
Audio atRate(const Audio& audio, int sampleRate, bool loop) {
  if (audio.sampleRate == sampleRate || audio.frames() == 0) return audio;
  const Seconds length{static_cast<double>(audio.frames()) / audio.sampleRate};
  const std::size_t frames = std::max<std::size_t>(toFrames(length, sampleRate), 1);
  const double speed = loop ? static_cast<double>(audio.frames()) / static_cast<double>(frames)
                            : static_cast<double>(audio.sampleRate) / sampleRate;
  const std::size_t copiesBefore = loop ? kResamplerReach / audio.frames() + 1 : 0;
  Audio result{sampleRate};
  for (const std::vector<float>& samples : audio.channels) {
    const std::size_t margin = copiesBefore * samples.size();
    const std::vector<float> in = padded(samples, margin, margin, loop);
    std::vector<float> out((copiesBefore + 1) * frames);
    resample(in, std::vector<double>(out.size() / kBlock + 1, speed), out);
    result.channels.emplace_back(out.end() - static_cast<std::ptrdiff_t>(frames), out.end());
  }
  return result;
}

}  // namespace uisfx::dsp
