#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <vector>

#include "vocabulary.hpp"

// What can be told of `include` from files alone, before any is compiled.
namespace uisfx::recipe {

/// The values of a file's `include`.
std::vector<const Node*> includesOf(const Node& file);

/// Without the files that the others include, unless they say that they are packs too.
std::vector<PackFile> withoutIncluded(const std::vector<PackFile>& files);

}  // namespace uisfx::recipe
