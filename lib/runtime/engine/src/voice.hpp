#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <algorithm>
#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "ramp.hpp"
#include "travel.hpp"

namespace uisfx::engine {

inline constexpr Frame kNever = std::numeric_limits<Frame>::max();
/// The clock stops here, after 23 years at 192 kHz, so that sums of frames cannot overflow.
inline constexpr Frame kLastFrame = Frame{1} << 47;

/// The engine's fixed times, in frames.
struct Timing {
  explicit Timing(int rate);
  Frame frames(Seconds time) const { return static_cast<Frame>(toFrames(time, sampleRate)); }

  int sampleRate;
  Frame handover;  ///< A usual stop from start to end, a stolen voice's wait, a crossfade.
  Frame stopRest;  ///< The silence between a fade's last sample and the voice's end.
  Frame glide;
  Frame gate;  ///< A pause's fade out, and a resume's fade in.
};

/// Left and right gains for a mono sound, then for a stereo one: a migrating loop can be both.
using Spread = std::array<float, 4>;
Spread spreadOf(double pan);

/// What a positioned voice's place does to it.
struct Bearing {
  double gain = 1;
  double pan = 0;
};

/// What will become of a voice when a scheduled play is due: it makes way for that play, or it is
/// that play and is refused. Both threads carry it out by themselves.
struct Cut {
  Frame at = kNever;
  Seconds fade;
  std::uint32_t by = 0;  ///< The slot of that play.
  StopReason reason = StopReason::Stopped;
  Outcome refusal = Outcome::Started;
  bool operator==(const Cut&) const = default;
};

/// A sound that a voice reads from its age `enter` on.
struct Clip {
  const Audio* audio = nullptr;
  Frame enter = 0;
  std::uint64_t offset = 0;  ///< Added to the voice's travel, modulo 2^64.
};

/// Everything about how one voice sounds, as a function of its age: the frames it has played, which
/// is negative while it waits and stands still while it is paused. The engine edits a copy and
/// sends it whole, so the two threads cannot come to differ.
struct Voice {
  Frame origin = 0;  ///< The frame at which the age is 0.
  Frame endAge = 0;  ///< kNever for a running loop.
  std::optional<Frame> pausedAge;
  Frame heardFrom = 0;  ///< The frame at which it starts, or last resumed.
  Frame tailEnd = 0;    ///< Until this frame the mixer plays the tail() of its last pause.
  Travel travel;
  Cut cut;
  std::uint32_t category = 0;
  bool loop = false;
  std::optional<StopReason> stopped;

  /// Each crossfades into the next. A third only waits for the second to finish entering.
  std::uint8_t clipCount = 0;
  std::array<Clip, 3> clips;
  Frame crossfade = 0;

  // The gains multiply, and the pans add.
  Ramp fade;
  Ramp gate;  ///< Opens after a pause.
  Ramp volume;
  Ramp bearingGain;
  Ramp pan = Ramp::steady(0);
  Ramp bearingPan = Ramp::steady(0);
  Spread settledSpread{1, 1, 1, 1};

  Frame ageAt(Frame frame) const { return pausedAge ? *pausedAge : frame - origin; }
  /// The first frame at which the slot is free.
  Frame end() const {
    return pausedAge || endAge == kNever ? kNever : std::max(origin + endAge, tailEnd);
  }
  /// Whether nothing of it is being heard, so that a change needs no glide.
  bool silentAt(Frame now) const { return pausedAge || ageAt(now) <= gate.start; }
  const Clip& newest() const { return clips[clipCount - 1U]; }
  /// The newest sound's length at this voice's rate.
  Frame length() const;
  std::uint64_t placeAt(const Clip& clip, Frame age) const;
  /// How far through `clip` the voice is, from 0 to 1.
  double fractionAt(const Clip& clip, Frame age) const;
  /// The age at which a one-shot has been read to its end; kNever for a loop.
  Frame naturalEnd() const;

  Voice stopping(Frame now, StopReason reason, Fade fadeOut, const Timing& timing) const;
  Voice pausing(Frame now, const Timing& timing) const;
  /// What is heard after pausing at `now`: the voice plays on and fades out. It still resumes from
  /// where it was paused, so a pause costs none of the sound.
  Voice tail(Frame now, const Timing& timing) const;
  Voice resuming(Frame now, const Timing& timing) const;
  Voice afterCut(const Timing& timing) const;
  Voice migrating(Frame now, const Audio& audio) const;
  /// At `ratio` times the sample rate, which `audio` and `timing` have.
  Voice retimed(Frame now, double ratio, const Audio& audio, const Timing& timing) const;

  void stop(Frame now, StopReason reason, Fade fadeOut, const Timing& timing);
  /// `change` is within its ranges.
  void change(Frame now, const VoiceChange& change, const Timing& timing);
  void move(Frame now, const Bearing& bearing, const Timing& timing);
};

}  // namespace uisfx::engine
