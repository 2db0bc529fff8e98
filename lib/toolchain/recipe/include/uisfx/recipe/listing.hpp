#pragma once

#include <uisfx/recipe/pack.hpp>

#include <span>
#include <string>

// The packs, and then each cue that any of them has, as the first to have it describes it.
namespace uisfx::recipe {

std::string listAsText(std::span<const Pack> packs);
/// {"packs": [{name, about, file, builtIn, key, cues}], "cues": [{name, about, category, ...}]}.
std::string listAsJson(std::span<const Pack> packs);

/// The name of the pack in a YAML file, without compiling it; empty if the file is something else.
/// A broken file counts as a pack, so that its errors are seen.
std::string packNameIn(const std::filesystem::path& file);

/// Whether this is a uisfx.yaml, and not a pack that has that name.
bool isProjectFile(const std::filesystem::path& file);

}  // namespace uisfx::recipe
