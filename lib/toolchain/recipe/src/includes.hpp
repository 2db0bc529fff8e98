#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <vector>

#include "vocabulary.hpp"

// What can be told of `include` from files alone, before any is compiled.
namespace uisfx::recipe {

/// The values of a file's `include`.
std::vector<const Node*> includesOf(const Node& file);

/// A key that only a pack has, and no included file may; or null.
const Node* packKeyIn(const Node& file);

/// Without the files that the others include, which are parts of packs.
std::vector<PackFile> withoutIncluded(const std::vector<PackFile>& files);

}  // namespace uisfx::recipe
