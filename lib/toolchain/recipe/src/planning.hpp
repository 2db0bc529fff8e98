#pragma once

#include <uisfx/recipe/pack.hpp>

#include "arrange.hpp"

namespace uisfx::recipe {

/// The named one, else the one for its role, else `default`. Throws Unplannable.
const NamedInstrument& instrumentFor(const Recipe& recipe, const ArrangedNote& note);

/// The note as the first take plays it, its seed aside.
synth::Note settled(const ArrangedNote& note);

/// Throws Unplannable.
Cue planCue(const Recipe& recipe, const ResolvedCue& resolved, const Arrangement& arrangement,
            Budget& budget);

}  // namespace uisfx::recipe
