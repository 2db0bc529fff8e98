#pragma once

#include "refining/canvas.hpp"
#include "refining/knobs.hpp"

// Each turns the knobs within a scope of a sketch that differs from the canvas's only there, leaves
// the best setting in the sketch and returns its loss. The canvas keeps its own sketch.
namespace uisfx::fit {

/// Follows the gradient in all but the moments.
double descend(Canvas& canvas, Sketch& sketch, const Scope& scope, const KnobLimits& limits,
               int evaluations);

/// Tries each moment earlier and later. `loss` is that of the sketch as it comes.
double shiftMoments(Canvas& canvas, Sketch& sketch, const Scope& scope, const KnobLimits& limits,
                    double loss);

/// The same for every moment of the canvas's own sketch, which keeps the result.
void shiftAllMoments(Canvas& canvas, const KnobLimits& limits);

}  // namespace uisfx::fit
