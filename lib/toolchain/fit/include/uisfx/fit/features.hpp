#pragma once

#include <uisfx/fit/recording.hpp>
#include <uisfx/synth/instrument.hpp>

#include <optional>
#include <vector>

namespace uisfx::fit {

struct Onset {
  Seconds at;
  double strength = 0;  ///< The rise in decibels, averaged over the bands.
};

/// Three or more onsets at even gaps.
struct Pulse {
  Seconds first;
  Seconds every;
  int count = 0;
};

/// One sine that can be followed through the recording: a mode, a harmonic or a sweep.
struct Tone {
  Seconds at;
  Seconds length;
  Hertz frequency;  ///< At its start.
  Semitones glide;  ///< Across `length`.
  Decibels level;   ///< Of its peak amplitude, in the Recording's scale.
  Seconds attack;
  std::optional<Seconds> decay;  ///< The time to fall 60 dB. Unset: it holds or grows.
  Hertz beat;
  bool cutOff = false;  ///< It stops at `length`, where others fade from sight.
  Decibels prominence;  ///< Over the spectrum around it.
  double energy = 0;    ///< As a share of the recording's.
  synth::Bend bend;     ///< If it settles on `frequency` from above or below.
  Seconds window;       ///< The length of the window that read it.

  /// Whether it surely is no chance peak of noise.
  bool isClear() const { return prominence > Decibels{15}; }
};

struct Features {
  std::vector<Onset> onsets;  ///< In order of time; the first is at 0.
  std::vector<Pulse> pulses;
  /// The strongest first. Windows of several lengths are tried, so one sine may have a few
  /// readings.
  std::vector<Tone> tones;
};

/// What can be read from the recording without synthesizing anything. Takes milliseconds.
Features analyse(const Recording& recording);

}  // namespace uisfx::fit
