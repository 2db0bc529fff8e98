#include "voice_mix.hpp"

#include <algorithm>

#include "playhead.hpp"

namespace uisfx::engine {
namespace {

/// One of a voice's clips on its way into a bus.
struct Strand {
  const Voice& voice;
  const Clip& clip;
  Ramp entering;
  Ramp leaving;

  bool stereo() const { return clip.audio->channels.size() == 2; }

  /// Whether the gains stay the same from age `from` until `to`.
  bool steady(Frame from, Frame to) const {
    return voice.fade.settled(from) && voice.gate.settled(from) && voice.glide.settled(from) &&
           entering.settled(from) && (leaving.settled(from) || to <= leaving.start);
  }

  std::pair<float, float> gainsAt(Frame age) const {
    const auto level = static_cast<float>(voice.fade.at(age) * voice.gate.at(age) *
                                          entering.at(age) * leaving.at(age));
    const Spread spread = voice.spreadAt(age);
    const std::size_t first = stereo() ? 2 : 0;
    return {spread[first] * level, spread[first + 1] * level};
  }

  /// Mixes from `age` until `until` or the sound's last frame, and returns the frames mixed.
  std::size_t mixRun(Frame age, Frame until, StereoBlock& bus, std::size_t at) const {
    StereoBlock scratch;
    const auto [source, frames] = readClip(voice, clip, age, until, scratch);
    if (frames == 0) return 0;
    if (steady(age, until)) {
      const auto [leftGain, rightGain] = gainsAt(age);
      accumulate(bus, at, source, frames, leftGain, rightGain);
      return frames;
    }
    for (std::size_t i = 0; i < frames; ++i) {
      const auto [leftGain, rightGain] = gainsAt(age + static_cast<Frame>(i));
      bus.left[at + i] += source.left[i] * leftGain;
      bus.right[at + i] += source.right[i] * rightGain;
    }
    return frames;
  }
};

}  // namespace

void mixVoice(const Voice& voice, Frame begin, std::size_t frames, StereoBlock& bus) {
  const Frame firstAge = begin - voice.origin;
  for (std::size_t i = 0; i < voice.clipCount; ++i) {
    Strand strand{voice, voice.clips[i]};
    Frame until = std::min(firstAge + static_cast<Frame>(frames), voice.endAge);
    if (i > 0) strand.entering = {0, 1, strand.clip.enter, voice.crossfade};
    if (i + 1 < voice.clipCount) {
      strand.leaving = {1, 0, voice.clips[i + 1].enter, voice.crossfade};
      until = std::min(until, strand.leaving.start + voice.crossfade);
    }
    for (Frame age = std::max(firstAge, strand.clip.enter); age < until;) {
      const auto mixed = strand.mixRun(age, until, bus, static_cast<std::size_t>(age - firstAge));
      if (mixed == 0) break;
      age += static_cast<Frame>(mixed);
    }
  }
}

}  // namespace uisfx::engine
