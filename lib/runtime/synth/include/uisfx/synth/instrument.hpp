#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/shared.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/synth/effects.hpp>

#include <memory>
#include <optional>
#include <variant>
#include <vector>

// Every `decay` is the time to fall 60 dB; without one, the thing sustains.
namespace uisfx::synth {

enum class Wave { Sine, Triangle, Saw, Pulse };

struct Oscillator {
  Wave wave = Wave::Sine;
  double width = 0.5;  ///< The share of a pulse's cycle that is high.
  bool operator==(const Oscillator&) const = default;
};

/// One sine of an additive tone, or one mode of a resonator.
struct Partial {
  double ratio = 1;
  Decibels gain;
  std::optional<Seconds> decay;
  Hertz beat;  ///< Splits it into an unequal pair this far apart, as in a real glass or bell.
  bool operator==(const Partial&) const = default;
};

struct Additive {
  std::vector<Partial> partials;
  bool operator==(const Additive&) const = default;
};

/// A struck object. Every mode has a decay.
struct Modal {
  std::vector<Partial> modes;
  Seconds contact;     ///< How long the mallet touches; longer leaves high modes weaker.
  double damping = 0;  ///< Decays scale by (440 Hz / pitch) to this power.
  bool operator==(const Modal&) const = default;
};

struct Pluck {
  Seconds decay{0.6};       ///< Of the fundamental.
  double position = 0.2;    ///< Where the string is plucked, as a share of its length.
  double brightness = 0.5;  ///< 0 is a fingertip on gut, 1 a pick on steel.
  double stiffness = 0;     ///< The inharmonicity coefficient B; a piano's is about 0.0004.
  bool operator==(const Pluck&) const = default;
};

struct Fm {
  double ratio = 1;  ///< The modulator's frequency over the carrier's.
  double index = 1;
  std::optional<Seconds> decay;  ///< Of the index, towards `sustain`.
  double sustain = 0;            ///< The index that remains.
  bool operator==(const Fm&) const = default;
};

enum class NoiseColor { White, Pink, Brown };

struct Noise {
  NoiseColor color = NoiseColor::White;
  bool operator==(const Noise&) const = default;
};

/// Tiny impacts, each a ping near the layer's pitch blended with a noise burst.
struct Grains {
  Hertz rate{80};
  Seconds decay{0.008};    ///< Of one grain.
  double jitter = 1;       ///< 0 is an even ratchet; 1 scatters timing and level.
  Semitones spread{5};     ///< How far a grain's pitch may stray either way.
  double noisiness = 0.5;  ///< 0 is all ping, 1 all noise.
  bool operator==(const Grains&) const = default;
};

/// A recording, which plays to its end unless the envelope or a note's `ring` stops it sooner.
struct Sample {
  std::shared_ptr<const Audio> audio;  ///< One or two channels.
  std::optional<Seconds> start;
  std::optional<Seconds> end;
  std::optional<Hertz> root;  ///< The recorded pitch. Unset: notes do not change its speed.
  bool whole = false;         ///< `ring` does not shorten it, and a loop does not join its ends.
  /// Compares what is played, and not the rest of the recording.
  bool operator==(const Sample& other) const;
};

using SoundSource = std::variant<Oscillator, Additive, Modal, Pluck, Fm, Noise, Grains, Sample>;

/// A corner of a curve of straight lines, which is flat before its first point and after its last.
struct Point {
  Seconds at;        ///< From the layer's start.
  double value = 0;  ///< Decibels in an envelope, semitones in a bend.
  bool operator==(const Point&) const = default;
};

struct Envelope {
  Seconds attack{0.0003};
  double swell = 0;              ///< A share of the note's length that is added to the attack.
  std::optional<Seconds> decay;  ///< Starts after the attack and the hold.
  /// Follows the note's length. Unset: a layer that dies away rings out; others take 5 ms.
  std::optional<Seconds> release;
  Seconds hold;
  std::optional<Decibels> sustain;  ///< The level that the decay settles at.
  /// Multiplies the rest. A note's `ring` stretches what follows the highest point, and a last
  /// point at -60 dB or lower ends the layer.
  std::vector<Point> points;
  bool operator==(const Envelope&) const = default;
};

/// An offset that starts at `from` and dies away, swinging through zero at `bounce`.
struct Bend {
  Semitones from;
  Seconds decay{0.05};
  Hertz bounce;
  std::vector<Point> points;  ///< A further offset.
  bool operator==(const Bend&) const = default;
};

struct Vibrato {
  Hertz rate{6};
  Semitones depth;
  bool operator==(const Vibrato&) const = default;
};

struct Tremolo {
  Hertz rate{6};
  double depth = 0;  ///< 1 dips to silence.
  bool operator==(const Tremolo&) const = default;
};

enum class FilterType { Lowpass, Highpass, Bandpass };

/// 12 dB an octave; a band-pass has unity gain at its centre.
struct Filter {
  FilterType type = FilterType::Lowpass;
  Hertz cutoff{1000};
  std::optional<double> ratio;  ///< Replaces `cutoff` with a multiple of the layer's moving pitch.
  double q = 0.7071;
  Semitones sweep;  ///< Moves the cutoff across the note's length.
  Bend bend;
  bool operator==(const Filter&) const = default;
};

struct Layer {
  SoundSource source;
  Envelope envelope;
  /// The layer plays at `pitch` for the note A4, and moves by `follow` times the note's distance
  /// from there, glide included. The defaults make it play the note.
  Hertz pitch{440};
  double follow = 1;
  Semitones transpose;
  Bend bend;
  Semitones steps;  ///< Rounds glide, bend and vibrato to multiples of this; 0 leaves them smooth.
  Vibrato vibrato;
  Tremolo tremolo;
  std::vector<Filter> filters;
  Decibels gain;
  double pan = 0;  ///< -1 is left, 1 right. Adds to the note's.
  Seconds delay;
  double dull = 0;  ///< The dB that its overtones lose for each dB that a note is under 0 dB.
  bool mute = false;
  bool operator==(const Layer&) const = default;
};

struct Instrument {
  std::vector<Layer> layers;
  std::vector<Effect> effects;
  bool operator==(const Instrument&) const = default;
};

}  // namespace uisfx::synth
