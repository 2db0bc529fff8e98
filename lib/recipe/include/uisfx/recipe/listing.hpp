#pragma once

#include <uisfx/recipe/pack.hpp>

#include <span>
#include <string>

// The packs, and then each cue that any of them has, as the first to have it describes it.
namespace uisfx::recipe {

std::string listAsText(std::span<const Pack> packs);
/// {"packs": [{name, about, file, builtIn, cues}], "cues": [{name, about, category, ...}]}.
std::string listAsJson(std::span<const Pack> packs);

}  // namespace uisfx::recipe
