#pragma once

#include <uisfx/analysis/measures.hpp>
#include <uisfx/mutate/mutate.hpp>

#include <vector>

// Differences between sounds, in steps: 6% of brightness, 10% of length or 1 dB of hardness.
namespace uisfx::mutate {

struct Heard {
  Variation variation;
  std::vector<analysis::Measures> takes;
};

/// Renders and measures the variation's cue.
Heard hear(Variation variation);

/// Negative if `to` lies the other way.
double stepsToward(Direction direction, const Heard& from, const Heard& to);

/// Over all three traits and the spectrogram.
double stepsBetween(const Heard& a, const Heard& b);

}  // namespace uisfx::mutate
