#pragma once

#include <uisfx/recipe/explanation.hpp>

#include "arrange.hpp"

namespace uisfx::recipe {

/// The notes and sections of a cue that compiles.
void explainCue(const Recipe& recipe, const ResolvedCue& cue, Explanation& explanation);

}  // namespace uisfx::recipe
