#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/engine/outcome.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::engine {

inline constexpr int kLowestSampleRate = 8000;
inline constexpr int kHighestSampleRate = 192000;
inline constexpr int kMostVoices = 32;
inline constexpr int kMostSlots = 1024;
inline constexpr double kLoudestVolume = 4;
inline constexpr double kSlowestRate = 0.25;
inline constexpr double kFastestRate = 4;
inline constexpr Seconds kLongestCooldown{10};
inline constexpr Seconds kLongestFade{60};
inline constexpr Seconds kLongestDelay{86400};

/// Numbers here and in PlayOptions are held to their ranges.
struct Config {
  int sampleRate = 48000;
  int voices = 8;                   ///< The voice ceiling.
  int slots = 64;                   ///< Voices, including those that are fading out.
  int queue = 1024;                 ///< Commands that may wait for the mixer; more than `slots`.
  std::optional<Seconds> cooldown;  ///< Replaces every cue's own.
  double volume = 1;
  std::uint64_t seed = 0;  ///< Decides the order of takes.
  /// Off, for a host that has its own, the mix has no latency and can pass full scale.
  bool limiter = true;

  bool operator==(const Config&) const = default;
};

enum class Curve : std::uint8_t { Linear, EqualPower, Exponential };

struct Fade {
  Seconds time;
  Curve curve = Curve::Linear;
  bool operator==(const Fade&) const = default;
};
inline constexpr Fade kUsualStop{{0.015}};

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
  bool operator==(const Vec3&) const = default;
};

/// Right-handed, as in Web Audio: by default +x is to the right.
struct Listener {
  Vec3 position;
  Vec3 forward{0, 0, -1};
  Vec3 up{0, 1, 0};
  bool operator==(const Listener&) const = default;
};

/// Any number that the app chooses, such as an entity's.
using EmitterId = std::uint64_t;

struct PlayOptions {
  double volume = 1;
  double pan = 0;   ///< From -1, left, to 1.
  double rate = 1;  ///< Changes speed and pitch together.
  std::optional<bool> loop;
  std::optional<Retrigger> retrigger;
  std::optional<Seconds> cooldown;
  Fade fadeIn;
  /// A positioned cue needs one of these two, and other cues ignore them.
  std::optional<Vec3> position;
  std::optional<EmitterId> emitter;
  /// It is due `delay` after the frame `at`, or after now() if that is later. A play that is due
  /// later holds a slot, and meets the cooldown, retrigger and limits as they stand when it is due.
  Frame at = 0;
  Seconds delay;

  bool operator==(const PlayOptions&) const = default;
};

/// Each value glides in a straight line, and those left unset carry on as they were.
struct VoiceChange {
  std::optional<double> volume;
  std::optional<double> pan;
  std::optional<double> rate;
  Seconds glide{0.02};  ///< From 15 ms, so that it cannot click, to kLongestFade.
  bool operator==(const VoiceChange&) const = default;
};

/// What is set here outlasts pack changes; the rest follows the current pack.
struct BusChange {
  std::optional<Decibels> gain;
  std::optional<bool> mute;
  std::optional<bool> softClip;
  std::optional<std::vector<std::string>> outputs;
  bool operator==(const BusChange&) const = default;
};

}  // namespace uisfx::engine
