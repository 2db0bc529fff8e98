#pragma once

#include <uisfx/synth/instrument.hpp>

#include <cstdint>
#include <optional>
#include <vector>

namespace uisfx::synth {

struct Note {
  Seconds at;
  Hertz pitch{440};
  Seconds length{0.1};
  Semitones glide;  ///< Linear in semitones across `length`.
  Decibels gain;
  double pan = 0;
  std::optional<double> panTo;  ///< Where the pan arrives at the end of `length`.
  double ring = 1;              ///< Multiplies the decays of the instrument's layers.
  std::uint64_t seed = 0;
  bool operator==(const Note&) const = default;
};

/// The notes that one instrument plays, which share its effects.
struct Part {
  Shared<Instrument> instrument;
  std::vector<Note> notes;
  bool operator==(const Part&) const = default;
};

/// Gain takes the sound to whichever comes first, unless a Limit with no amount lets it meet both.
struct Mastering {
  Lufs loudness{-25};
  Decibels ceiling{-6};
  bool operator==(const Mastering&) const = default;
};

/// Everything that decides one sound, at any sample rate.
struct Plan {
  std::vector<Part> parts;
  std::vector<Effect> effects;
  std::optional<Seconds> loop;
  Mastering mastering;
  bool operator==(const Plan&) const = default;
};

inline constexpr Seconds kLongestSound{60};

/// The cap on workOf() for all the takes of one cue.
inline constexpr double kMostWork = 200'000;

/// How long the plan sounds before trimming or looping, tails included.
Seconds durationOf(const Plan& plan);

/// What rendering costs, in seconds of one sine partial. Cheap to ask.
double workOf(const Plan& plan);

/// The last of its effects, or else of its instruments', that is a Limit with no amount; or null.
const Limit* masteringLimitOf(const Plan& plan);

}  // namespace uisfx::synth
