#pragma once

#include <uisfx/fit/features.hpp>
#include <uisfx/fit/sketch.hpp>

namespace uisfx::fit {

/// Notes on one instrument, if the same ratios recur over different pitches; else an empty sketch.
/// Growing a sine at a time would as soon take a chord for an instrument.
Sketch melodyOf(const Features& features);

}  // namespace uisfx::fit
