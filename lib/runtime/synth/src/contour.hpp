#pragma once

#include <uisfx/synth/instrument.hpp>

#include <span>

namespace uisfx::synth {

/// How a pitch or a cutoff moves during a note.
struct Contour {
  Semitones glide;
  Seconds length;
  const Bend& bend;
  Vibrato vibrato;
  Semitones steps;

  bool moves() const {
    return glide.value != 0 || bend.from.value != 0 || vibrato.depth.value != 0 ||
           !bend.points.empty();
  }

  /// Bounds on the factor that multiplies the starting frequency.
  double highest() const;
  double lowest() const;
  /// The same once the bend's `from` has died away.
  double lowestSettled() const;

  /// Multiplies each of `frequencies`, one a block from the note's start, by the factor there.
  void apply(std::span<Hertz> frequencies, int sampleRate) const;
};

}  // namespace uisfx::synth
