#include "playhead.hpp"

#include <uisfx/dsp/varispeed.hpp>

#include <algorithm>

namespace uisfx::engine {
namespace {

using dsp::kFractionBits;

/// All that the filter can see during one block.
using Surroundings =
    std::array<float, static_cast<std::size_t>(kFastestRate) * kBlockFrames + dsp::kMostSincTaps>;

/// `count` frames from `first` on. Beyond its ends a loop repeats, and a one-shot is silent.
const float* framesAround(const std::vector<float>& samples, bool loop, Frame first, Frame count,
                          Surroundings& copy) {
  if (first >= 0 && first + count <= std::ssize(samples)) return samples.data() + first;
  copyHeard<float>(samples, first, loop, std::span(copy).first(static_cast<std::size_t>(count)));
  return copy.data();
}

/// A run's places, which count from the sound's frame `base`.
struct Places {
  Frame base;
  std::size_t frames;
  std::array<std::uint32_t, kBlockFrames> each;

  std::size_t padded() const {
    return (frames + dsp::kWidestVector - 1) / dsp::kWidestVector * dsp::kWidestVector;
  }
};

StereoSource readFiltered(const Audio& audio, bool loop, const Places& places, std::size_t filter,
                          StereoBlock& out) {
  const dsp::SincTable& table = dsp::speedFilter(filter);
  const auto taps = static_cast<Frame>(table.taps);
  const auto each = std::span(places.each).first(places.padded());
  std::array<Surroundings, 2> copies;
  std::array<const float*, 2> in{};
  for (std::size_t i = 0; i < audio.channels.size(); ++i) {
    in[i] = framesAround(audio.channels[i], loop, places.base + 1 - taps / 2,
                         (each.back() >> kFractionBits) + taps, copies[i]);
  }
  dsp::kernels().readBetween({out.left.data(), out.right.data()}, in, each, table);
  return {out.left.data(), in[1] == nullptr ? out.left.data() : out.right.data()};
}

/// While the rate glides, each frame is a blend of two neighbouring filters. The run ends where it
/// would need another pair.
ClipRun readGliding(const Voice& voice, const Audio& audio, Frame age, std::uint32_t fraction,
                    Places& places, StereoBlock& out) {
  const Travel& travel = voice.travel;
  const auto lowerOf = [](double filter) {
    return std::min(static_cast<std::size_t>(filter), dsp::kSpeedFilters - 2);
  };
  const std::size_t lower = lowerOf(travel.filterAt(age));
  const std::uint64_t first = travel.at(age) - fraction;
  std::array<float, kBlockFrames> blends;
  for (std::size_t i = 0; i < places.frames; ++i) {
    const Frame then = age + static_cast<Frame>(i);
    const double filter = travel.filterAt(then);
    if (lowerOf(filter) != lower || travel.step.settled(then)) {
      places.frames = i;
      break;
    }
    places.each[i] = static_cast<std::uint32_t>(travel.at(then) - first);
    blends[i] = static_cast<float>(filter - static_cast<double>(lower));
  }
  std::fill(&places.each[places.frames - 1] + 1, places.each.data() + places.padded(),
            places.each[places.frames - 1]);

  StereoBlock upper;
  const StereoSource source = readFiltered(audio, voice.loop, places, lower, out);
  readFiltered(audio, voice.loop, places, lower + 1, upper);
  for (std::size_t i = 0; i < places.frames; ++i) {
    out.left[i] += blends[i] * (upper.left[i] - out.left[i]);
    if (source.right != source.left) out.right[i] += blends[i] * (upper.right[i] - out.right[i]);
  }
  return {source, places.frames};
}

}  // namespace

ClipRun readClip(const Voice& voice, const Clip& clip, Frame age, Frame until,
                 StereoBlock& scratch) {
  const Audio& audio = *clip.audio;
  const Travel& travel = voice.travel;
  const std::uint64_t place = voice.placeAt(clip, age);
  const std::size_t base = place >> kFractionBits;
  if (base >= audio.frames()) return {};
  const bool gliding = !travel.step.settled(age);
  if (!gliding && travel.filterTo == 0) {
    return {{&audio.channels.front()[base], &audio.channels.back()[base]},
            std::min(static_cast<std::size_t>(until - age), audio.frames() - base)};
  }

  // A fade can outlast a one-shot.
  if (voice.stopped) until = std::min(until, voice.naturalEnd());
  Places places;
  places.base = static_cast<Frame>(base);
  places.frames = static_cast<std::size_t>(until - age);
  auto next = static_cast<std::uint32_t>(place % kWholeFrame);
  if (gliding) return readGliding(voice, audio, age, next, places, scratch);

  const auto step = static_cast<std::uint32_t>(travel.lastStep());
  const std::size_t padded = places.padded();
#pragma omp simd simdlen(16) linear(next : step)
  for (std::size_t i = 0; i < padded; ++i) {
    places.each[i] = next;
    next += step;
  }
  return {readFiltered(audio, voice.loop, places, travel.filterTo, scratch), places.frames};
}

void prepareToReadClips() {
  dsp::kernels();
  dsp::speedFilter(0);
}

}  // namespace uisfx::engine
