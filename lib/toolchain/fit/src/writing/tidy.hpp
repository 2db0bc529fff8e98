#pragma once

#include "refining/canvas.hpp"
#include "refining/knobs.hpp"

namespace uisfx::fit {

/// About how long its recipe will be, once it is rounded.
std::size_t bytesOf(const Sketch& sketch);

/// Sorts the notes by time, and seeds them for their new places.
void putInOrder(Sketch& sketch, std::string_view cue);

/// Gives ratio 1 to the lowest strong partial and sorts the others, then rounds ratios and pitches.
/// A pitch within 1.5 cents of a note's becomes that note.
void roundPitches(Sketch& sketch, const KnobLimits& limits);

/// Puts each instrument's loudest note and each layer's loudest partial at 0 dB, then rounds all
/// that roundPitches() leaves.
void roundTheRest(Sketch& sketch, const KnobLimits& limits);

/// The sketch as it is handed over, from one whose pitches are rounded. It must have a note.
Sketch presented(Sketch sketch, const Target& target, const KnobLimits& limits);

/// Takes away each piece that saves less than `price` for each of its bytes.
void prune(Canvas& canvas, double price);

}  // namespace uisfx::fit
