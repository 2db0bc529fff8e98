#include "voice_mix.hpp"

#include <algorithm>

namespace uisfx::engine {
namespace {

/// Catmull-Rom interpolation. A loop's neighbours wrap round, and a one-shot's are silence.
void resample(const std::vector<float>& samples, const Voice& voice, std::uint64_t place,
              std::size_t frames, float* out) {
  const std::size_t length = samples.size();
  for (std::size_t i = 0; i < frames; ++i, place += voice.step) {
    const std::size_t index = place >> kFractionBits;
    std::array<float, 4> near{};
    if (index >= 1 && index + 2 < length) {
      std::copy_n(&samples[index - 1], near.size(), near.begin());
    } else {
      for (std::size_t k = 0; k < near.size(); ++k) {
        const std::size_t at = voice.loop ? (index + length + k - 1) % length : index + k - 1;
        if (at < length) near[k] = samples[at];
      }
    }
    const float t = static_cast<float>(static_cast<std::int32_t>(place % kWholeFrame)) /
                    static_cast<float>(kWholeFrame);
    const float cubic = 3 * (near[1] - near[2]) + near[3] - near[0];
    const float square = 2 * near[0] - 5 * near[1] + 4 * near[2] - near[3];
    out[i] = near[1] + 0.5F * t * (near[2] - near[0] + t * (square + t * cubic));
  }
}

/// One of a voice's clips on its way into a bus.
struct Strand {
  const Voice& voice;
  const Clip& clip;
  Ramp entering;
  Ramp leaving;

  bool stereo() const { return clip.audio->channels.size() == 2; }

  /// Whether the gains stay the same from age `from` until `to`.
  bool steady(Frame from, Frame to) const {
    return voice.fade.settled(from) && voice.glide.settled(from) && entering.settled(from) &&
           (leaving.settled(from) || to <= leaving.start);
  }

  std::pair<float, float> gainsAt(Frame age) const {
    const auto level = static_cast<float>(voice.fade.at(age) * entering.at(age) * leaving.at(age));
    const Spread spread = voice.spreadAt(age);
    const std::size_t first = stereo() ? 2 : 0;
    return {spread[first] * level, spread[first + 1] * level};
  }

  /// Mixes from `age` until `until` or the sound's last frame, and returns the frames mixed.
  std::size_t mixRun(Frame age, Frame until, StereoBlock& bus, std::size_t at) const {
    const std::vector<float>& left = clip.audio->channels.front();
    const std::vector<float>& right = clip.audio->channels.back();
    const std::uint64_t place = voice.placeAt(clip, age);
    const std::uint64_t length = left.size() * kWholeFrame;
    if (place >= length) return 0;
    auto frames = static_cast<std::size_t>(until - age);
    if (place + frames * voice.step > length) {
      frames = (length - place + voice.step - 1) / voice.step;
    }

    StereoSource source{&left[place >> kFractionBits], &right[place >> kFractionBits]};
    StereoBlock scratch;
    if (voice.step != kWholeFrame) {
      resample(left, voice, place, frames, scratch.left.data());
      if (stereo()) resample(right, voice, place, frames, scratch.right.data());
      source = {scratch.left.data(), stereo() ? scratch.right.data() : scratch.left.data()};
    }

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
