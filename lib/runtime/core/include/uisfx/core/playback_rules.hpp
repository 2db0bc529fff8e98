#pragma once

#include <uisfx/core/units.hpp>

#include <map>
#include <optional>
#include <string>
#include <vector>

// What a recipe says about playback. The manifest carries it and the engine enforces it.
namespace uisfx {

enum class Retrigger { Restart, Ignore, Overlap };
enum class WhenFull { DiscardNew, StopOldest, FadeOldest };
enum class Rolloff { Linear, Logarithmic };

struct VoiceLimit {
  int voices = 1;
  WhenFull whenFull = WhenFull::StopOldest;
  bool operator==(const VoiceLimit&) const = default;
};

/// Full volume up to `min`, silent beyond `max`, in the app's own unit of length.
struct DistanceRange {
  double min = 1;
  double max = 100;
  Rolloff rolloff = Rolloff::Linear;
  bool operator==(const DistanceRange&) const = default;
};

struct CueRules {
  Seconds cooldown;
  std::optional<Retrigger> retrigger;  ///< Unset: one-shots restart, loops ignore.
  std::optional<VoiceLimit> limit;
  int priority = 0;
  std::optional<DistanceRange> distance;  ///< Set for a positioned cue.
  bool operator==(const CueRules&) const = default;
};

struct CategoryRules {
  std::optional<VoiceLimit> limit;
  Seconds fade{0.1};  ///< How long `fade-oldest` takes.
  std::string bus;    ///< Empty: the bus that has the category's name.
  bool operator==(const CategoryRules&) const = default;
};

/// While the bus `by` sounds, the bus that has this rule falls to `gain`.
struct Duck {
  std::string by;
  Decibels gain{-12};
  Seconds attack{0.03};
  Seconds release{0.3};
  bool operator==(const Duck&) const = default;
};

struct BusRules {
  Decibels gain;
  bool mute = false;
  bool softClip = false;
  std::vector<std::string> outputs{"master"};
  std::vector<Duck> ducks;
  bool operator==(const BusRules&) const = default;
};

/// Categories and buses that are not listed have the defaults.
struct MixRules {
  std::map<std::string, CategoryRules> categories;
  std::map<std::string, BusRules> buses;
  bool operator==(const MixRules&) const = default;
};

}  // namespace uisfx
