#include "voice_mix.hpp"

#include <algorithm>
#include <utility>

#include "playhead.hpp"

namespace uisfx::engine {
namespace {

/// A gain for each frame of a run, or one for all while nothing moves. The product is taken in the
/// same order either way, so it does not depend on where runs begin.
class Levels {
 public:
  Levels(Frame age, std::size_t frames) : age_(age), frames_(frames) {}

  void multiply(const Ramp& ramp) {
    if (ramp.settled(age_) || age_ + static_cast<Frame>(frames_) <= ramp.start) {
      const double gain = ramp.settled(age_) ? ramp.to : ramp.from;
      all_ *= gain;
      if (moving_ && gain != 1) {
        for (std::size_t i = 0; i < frames_; ++i) each_[i] *= gain;
      }
      return;
    }
    if (!std::exchange(moving_, true)) std::fill_n(each_.begin(), frames_, all_);
    for (std::size_t i = 0; i < frames_; ++i) each_[i] *= ramp.at(age_ + static_cast<Frame>(i));
  }

  bool moving() const { return moving_; }
  float operator[](std::size_t i) const { return static_cast<float>(moving_ ? each_[i] : all_); }

 private:
  Frame age_;
  std::size_t frames_;
  bool moving_ = false;
  double all_ = 1;
  std::array<double, kBlockFrames> each_;
};

/// Mixes a clip from `age` until `until` or the end of a run, and returns the frames mixed.
std::size_t mixRun(const Voice& voice, std::size_t index, Frame age, Frame until, StereoBlock& bus,
                   std::size_t at) {
  const Clip& clip = voice.clips[index];
  StereoBlock scratch;
  const auto [source, frames] = readClip(voice, clip, age, until, scratch);
  if (frames == 0) return 0;

  Levels levels(age, frames);
  levels.multiply(voice.volume);
  levels.multiply(voice.bearingGain);
  levels.multiply(voice.gate);
  levels.multiply(voice.fade);
  if (index > 0) levels.multiply({0, 1, clip.enter, voice.crossfade});
  if (index + 1 < voice.clipCount) {
    levels.multiply({1, 0, voice.clips[index + 1].enter, voice.crossfade});
  }
  const std::size_t side = clip.audio->channels.size() == 2 ? 2 : 0;
  const bool panning = !voice.pan.settled(age) || !voice.bearingPan.settled(age);
  Spread spread = voice.settledSpread;
  if (!levels.moving() && !panning) {
    accumulate(bus, at, source, frames, spread[side] * levels[0], spread[side + 1] * levels[0]);
    return frames;
  }
  for (std::size_t i = 0; i < frames; ++i) {
    const Frame then = age + static_cast<Frame>(i);
    if (panning) spread = spreadOf(voice.pan.at(then) + voice.bearingPan.at(then));
    bus.left[at + i] += source.left[i] * (spread[side] * levels[i]);
    bus.right[at + i] += source.right[i] * (spread[side + 1] * levels[i]);
  }
  return frames;
}

}  // namespace

void mixVoice(const Voice& voice, Frame begin, std::size_t frames, StereoBlock& bus) {
  const Frame firstAge = begin - voice.origin;
  for (std::size_t i = 0; i < voice.clipCount; ++i) {
    Frame until = std::min(firstAge + static_cast<Frame>(frames), voice.endAge);
    if (i + 1 < voice.clipCount)
      until = std::min(until, voice.clips[i + 1].enter + voice.crossfade);
    for (Frame age = std::max(firstAge, voice.clips[i].enter); age < until;) {
      const auto mixed =
          mixRun(voice, i, age, until, bus, static_cast<std::size_t>(age - firstAge));
      if (mixed == 0) break;
      age += static_cast<Frame>(mixed);
    }
  }
}

}  // namespace uisfx::engine
