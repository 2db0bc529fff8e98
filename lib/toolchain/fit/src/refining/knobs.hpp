#pragma once

#include <uisfx/fit/features.hpp>

#include "scope.hpp"

namespace uisfx::fit {

/// One number of a sketch that the search may turn.
struct Knob {
  enum class Kind {
    Gain,       ///< In decibels; it scales its whole scope.
    Linear,     ///< Moves by adding.
    Scaled,     ///< Moves by multiplying.
    Frequency,  ///< The same, but it moves the phase.
    Moment,     ///< A time that shifts a waveform, whose slope says nothing a step away.
  };

  double* value = nullptr;
  Kind kind = Kind::Linear;
  Scope scope;
  double low = 0;
  double high = 0;
  double stride = 1;  ///< A bold step: a difference, or the logarithm of a factor.
  double probe = 0;   ///< A step over which the waveform changes in a straight line.
  double grain = 0;   ///< A person would write a multiple of this; 0 means two digits.

  /// `from`, moved by a difference or by the logarithm of a factor, within the bounds.
  double moved(double from, double by) const;
  double rounded(double exact) const;
};

/// What the knobs of one search depend on.
struct KnobLimits {
  Seconds length;
  /// Frequencies that were measured better than the distance can tell, and so are left alone.
  std::vector<Hertz> measured;
  bool pitchesAreFixed = false;
  bool effectsAreFixed = false;
};

KnobLimits knobLimitsOf(const Features& features, Seconds length);

/// The knobs whose effect lies within the scope. They point into the sketch.
std::vector<Knob> knobsOf(Sketch& sketch, const Scope& scope, const KnobLimits& limits);

double roundedTo(double value, double grain);
double roundedToDigits(double value, int digits);

}  // namespace uisfx::fit
