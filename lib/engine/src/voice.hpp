#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <array>
#include <cstdint>
#include <limits>
#include <optional>

#include "ramp.hpp"

namespace uisfx::engine {

inline constexpr Frame kNever = std::numeric_limits<Frame>::max();

/// Places in a sound are in fixed point. Twenty bits tune to 0.003 cent and last for years.
inline constexpr int kFractionBits = 20;
inline constexpr std::uint64_t kWholeFrame = std::uint64_t{1} << kFractionBits;

/// The engine's fixed times, in frames.
struct Timing {
  explicit Timing(int rate);
  Frame frames(Seconds time) const { return static_cast<Frame>(toFrames(time, sampleRate)); }

  int sampleRate;
  Frame handover;  ///< A usual stop from start to end, a stolen voice's wait, a crossfade.
  Frame stopRest;  ///< The silence between a fade's last sample and the voice's end.
  Frame glide;
};

/// Left and right gains for a mono sound, then for a stereo one: a migrating loop can be both.
using Spread = std::array<float, 4>;
Spread spreadOf(double volume, double pan);

/// A sound that a voice reads from its age `enter` on.
struct Clip {
  const Audio* audio = nullptr;
  Frame enter = 0;
  std::uint64_t offset = 0;  ///< The place in the sound at `enter`.
};

/// Everything about how one voice sounds, as a function of its age: the frames it has played, which
/// is negative while it waits and stands still while it is paused. The engine edits a copy and
/// sends it whole, so the two threads cannot come to differ.
struct Voice {
  Frame origin = 0;  ///< The frame at which the age is 0.
  Frame endAge = 0;  ///< kNever for a running loop.
  std::optional<Frame> pausedAge;
  std::uint64_t step = kWholeFrame;
  std::uint32_t category = 0;
  bool loop = false;
  std::optional<StopReason> stopped;

  /// Each crossfades into the next. A third only waits for the second to finish entering.
  std::uint8_t clipCount = 0;
  std::array<Clip, 3> clips;
  Frame crossfade = 0;

  Ramp fade;
  Ramp glide;  ///< From 0, all `spreadFrom`, to 1, all `spreadTo`.
  Spread spreadFrom{};
  Spread spreadTo{};

  Frame ageAt(Frame frame) const { return pausedAge ? *pausedAge : frame - origin; }
  /// The first frame at which the slot is free.
  Frame end() const { return pausedAge || endAge == kNever ? kNever : origin + endAge; }
  const Clip& newest() const { return clips[clipCount - 1U]; }
  /// The newest sound's length at this voice's rate.
  Frame length() const;
  std::uint64_t placeAt(const Clip& clip, Frame age) const;
  /// How far through `clip` the voice is, from 0 to 1.
  double fractionAt(const Clip& clip, Frame age) const;
  Spread spreadAt(Frame age) const;

  Voice stopping(Frame now, StopReason reason, Fade fadeOut, const Timing& timing) const;
  Voice pausing(Frame now) const;
  Voice resuming(Frame now) const;
  Voice gliding(Frame now, const Spread& target, const Timing& timing) const;
  Voice migrating(Frame now, const Audio& audio) const;
};

}  // namespace uisfx::engine
