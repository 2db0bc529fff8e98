#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/core/units.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::engine {

inline constexpr int kMostVoices = 32;
inline constexpr int kMostSlots = 1024;
inline constexpr double kLoudestVolume = 4;
inline constexpr double kSlowestRate = 0.25;
inline constexpr double kFastestRate = 4;
inline constexpr Seconds kLongestCooldown{10};
inline constexpr Seconds kLongestFade{60};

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

  bool operator==(const PlayOptions&) const = default;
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
