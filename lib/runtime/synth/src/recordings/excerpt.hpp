#pragma once

#include <uisfx/synth/recording.hpp>

namespace uisfx::synth {

Audio copyOf(const Excerpt& sound);

float peakOf(const Excerpt& sound);
/// The mean square of the samples.
double powerOf(const Excerpt& sound);
/// From -1 to 1, of two excerpts of equal length; 0 if either is silent.
double correlationOf(const Excerpt& one, const Excerpt& other);

/// Whether neither power is more than `apart` above the other.
bool powersWithin(double one, double other, Decibels apart);

}  // namespace uisfx::synth
