#pragma once

#include <uisfx/recipe/pack.hpp>

#include <span>
#include <vector>

namespace uisfx::recipe {

/// The first cue of each name.
std::vector<const Cue*> distinctCues(std::span<const Pack> packs);

}  // namespace uisfx::recipe
