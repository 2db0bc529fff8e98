#include "playhead.hpp"

#include <uisfx/dsp/varispeed.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

using dsp::kFractionBits;

/// All that the filter can see during one block.
using Surroundings =
    std::array<float, static_cast<std::size_t>(kFastestRate) * kBlockFrames + dsp::kMostSincTaps>;

/// `count` frames from `first` on. Beyond its ends a loop repeats, and a one-shot is silent.
const float* framesAround(const std::vector<float>& samples, bool loop, Frame first, Frame count,
                          Surroundings& copy) {
  const Frame length = std::ssize(samples);
  if (first >= 0 && first + count <= length) return samples.data() + first;
  std::fill_n(copy.begin(), count, 0.0F);
  for (Frame done = loop ? 0 : std::max(-first, Frame{0}); done < count;) {
    const Frame from = loop ? ((first + done) % length + length) % length : first + done;
    if (from >= length) break;
    const Frame frames = std::min(count - done, length - from);
    std::copy_n(samples.begin() + from, frames, copy.begin() + done);
    done += frames;
  }
  return copy.data();
}

/// `places` count from the sound's frame `base`.
void readFiltered(const Audio& audio, bool loop, Frame base, std::span<const std::uint32_t> places,
                  const dsp::SincTable& table, StereoBlock& out) {
  const auto taps = static_cast<Frame>(table.taps);
  std::array<Surroundings, 2> copies;
  std::array<const float*, 2> in{};
  for (std::size_t i = 0; i < audio.channels.size(); ++i) {
    in[i] = framesAround(audio.channels[i], loop, base + 1 - taps / 2,
                         (places.back() >> kFractionBits) + taps, copies[i]);
  }
  dsp::kernels().readBetween({out.left.data(), out.right.data()}, in, places, table);
}

}  // namespace

ClipRun readClip(const Voice& voice, const Clip& clip, Frame age, Frame until,
                 StereoBlock& scratch) {
  const Audio& audio = *clip.audio;
  const std::uint64_t place = voice.placeAt(clip, age);
  const std::uint64_t length = audio.frames() * kWholeFrame;
  if (place >= length) return {};
  auto frames = static_cast<std::size_t>(until - age);
  if (place + frames * voice.step > length) frames = (length - place + voice.step - 1) / voice.step;
  const std::size_t base = place >> kFractionBits;
  if (voice.step == kWholeFrame) {
    return {{&audio.channels.front()[base], &audio.channels.back()[base]}, frames};
  }

  std::array<std::uint32_t, kBlockFrames> places;
  const std::size_t padded =
      (frames + dsp::kWidestVector - 1) / dsp::kWidestVector * dsp::kWidestVector;
  const auto step = static_cast<std::uint32_t>(voice.step);
  auto next = static_cast<std::uint32_t>(place % kWholeFrame);
#pragma omp simd linear(next : step)
  for (std::size_t i = 0; i < padded; ++i) {
    places[i] = next;
    next += step;
  }
  const double filter = std::ceil(dsp::filterForSpeed(static_cast<double>(step) / kWholeFrame));
  readFiltered(audio, voice.loop, static_cast<Frame>(base), std::span(places).first(padded),
               dsp::speedFilter(static_cast<std::size_t>(filter)), scratch);
  const bool stereo = audio.channels.size() == 2;
  return {{scratch.left.data(), stereo ? scratch.right.data() : scratch.left.data()}, frames};
}

void prepareToReadClips() {
  dsp::kernels();
  dsp::speedFilter(0);
}

}  // namespace uisfx::engine
