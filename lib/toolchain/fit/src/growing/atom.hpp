#pragma once

#include <uisfx/fit/features.hpp>

#include "scope.hpp"

namespace uisfx::fit {

/// One sine or one band of noise that the sketch may lack, before it is given a place there.
struct Atom {
  synth::Layer layer;
  synth::Note note;
  double favour = 1;  ///< Multiplies what it seems to save, when the next addition is chosen.
};

Atom atomOf(const Tone& tone);
/// Steady noise from start to end.
Atom noiseFloor(synth::NoiseColor color, Seconds length);

/// A sketch with one more partial, layer, note or instrument.
struct Addition {
  Sketch sketch;
  Scope scope;
  double bytes = 0;  ///< About what it adds to the recipe.
};

/// The ways to add the atom. Those that reuse an instrument cost fewer bytes, which is how a melody
/// comes out as notes.
std::vector<Addition> additionsOf(const Sketch& sketch, const Atom& atom,
                                  std::span<const Pulse> pulses);

/// False for a note that nobody would write: one so faint beside the others that it only patches
/// their sound.
bool isPlayable(const Addition& addition);

/// Plays an instrument once more, as it was first played.
Addition echoOf(const Sketch& sketch, std::size_t instrument, Seconds at,
                std::span<const Pulse> pulses);

}  // namespace uisfx::fit
