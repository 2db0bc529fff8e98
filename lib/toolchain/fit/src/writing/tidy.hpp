#pragma once

#include "refining/canvas.hpp"
#include "refining/knobs.hpp"

namespace uisfx::fit {

/// About how long its recipe will be, once it is rounded.
std::size_t bytesOf(const Sketch& sketch);

/// Sorts the notes by time, and seeds them for their new places.
void putInOrder(Sketch& sketch, std::string_view cue);

/// Rewrites it as a person would, with the same sound: the lowest strong partial has ratio 1,
/// partials rise, and the loudest partial, note and layer are at 0 dB.
void normalise(Sketch& sketch);

/// Rounds every number, and takes a pitch that is within two cents of a note's to be that note.
void roundAll(Sketch& sketch, const KnobLimits& limits);

/// Only what decides the phase of a tone.
void roundPitches(Sketch& sketch, const KnobLimits& limits);

/// Takes away each piece that saves less than `price` for each of its bytes.
void prune(Canvas& canvas, double price);

}  // namespace uisfx::fit
