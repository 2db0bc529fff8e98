#pragma once

#include <uisfx/recipe/pack.hpp>

#include <string>
#include <vector>

// What a variation must keep of a cue's notes: their key and their contour.
namespace uisfx::mutate {

/// Semitones above middle C.
double heightOf(Hertz pitch);

/// "F#", for a height in any octave.
std::string letterOf(double height);

struct Scale {
  double root = 0;              ///< A height.
  std::vector<double> degrees;  ///< Semitones above the root. With none, it holds every pitch.
  std::string name;             ///< As `snap` spells it; empty if it has none.
  std::vector<double> passing;  ///< The degrees that a pentatonic scale leaves out of its key.

  bool holds(double height) const;
  /// Whether a note stays in the scale, or at least in the key, if it was there.
  bool allows(double from, double to) const;
  std::string describe() const;
};

/// The smallest common scale on the pack's key that holds most of its notes, or else the pitches
/// that they use. A pack with no key and one pitch has no degrees.
Scale scaleOf(const recipe::Pack& pack);

/// Whether the scale allows each note's move, and each step rises or falls as it did.
bool keepsMelody(const Scale& scale, const synth::Plan& before, const synth::Plan& after);

}  // namespace uisfx::mutate
