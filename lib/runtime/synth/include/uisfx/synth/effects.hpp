#pragma once

#include <uisfx/core/units.hpp>

#include <optional>
#include <variant>

// Every `mix` is the wet level beside an unchanged dry signal.
namespace uisfx::synth {

/// Pushes the sound's peak `amount` into a tanh curve, and leaves the peak where it was.
struct Drive {
  Decibels amount{6};
  bool operator==(const Drive&) const = default;
};

struct Crush {
  int bits = 8;               ///< They span the sound's own peak. At most 16.
  std::optional<Hertz> rate;  ///< Holds each sample for this rate's period.
  bool operator==(const Crush&) const = default;
};

enum class EqType { Peak, LowShelf, HighShelf, Lowpass, Highpass };

struct Eq {
  EqType type = EqType::Peak;
  Hertz frequency{1000};
  Decibels gain;
  double q = 0.7071;
  bool operator==(const Eq&) const = default;
};

struct Delay {
  Seconds time{0.1};
  Decibels feedback{-12};  ///< Each echo against the one before; at most -1 dB.
  Decibels mix{-12};
  Hertz cutoff{6000};  ///< Each echo passes this low-pass once more.
  double width = 0;    ///< How far echoes alternate left and right, 0 to 1.
  bool operator==(const Delay&) const = default;
};

struct Chorus {
  Hertz rate{0.8};
  Seconds depth{0.002};  ///< At most 10 ms.
  Decibels mix{-6};
  bool operator==(const Chorus&) const = default;
};

struct Reverb {
  Seconds decay{0.6};
  Decibels mix{-14};
  Seconds predelay{0.008};
  double size = 0.5;     ///< 0 is a small box, 1 a hall.
  double damping = 0.5;  ///< How much sooner the treble dies, 0 to 1.
  double width = 0.8;    ///< 0 is mono.
  bool operator==(const Reverb&) const = default;
};

/// Brings the quiet parts nearer to the loud ones, and leaves the peak where it was.
struct Compress {
  Decibels threshold{-18};  ///< Against the sound's own peak.
  double ratio = 3;
  Seconds attack{0.002};
  Seconds release{0.06};
  bool operator==(const Compress&) const = default;
};

inline constexpr Decibels kMostLimiting{24};

/// Raises the sound by `amount`, and holds its peak where it was.
struct Limit {
  /// Unset: it runs last, wherever it stands, and does as much as the plan's mastering needs.
  std::optional<Decibels> amount;
  Seconds release{0.002};
  bool operator==(const Limit&) const = default;
};

/// Plays the sound backwards, starting when it would have started.
struct Reverse {
  std::optional<Seconds> length;  ///< Keeps only this much of the sound's start.
  bool operator==(const Reverse&) const = default;
};

using Effect = std::variant<Drive, Crush, Eq, Delay, Chorus, Reverb, Compress, Limit, Reverse>;

}  // namespace uisfx::synth
