#pragma once

#include <uisfx/document/document.hpp>

#include <filesystem>
#include <map>
#include <optional>
#include <vector>

#include "recipe_files.hpp"

namespace uisfx::recipe {

/// The files that make a pack.
struct Lineage {
  /// Each file before those that it overrides: the pack's own, what that includes, what it extends,
  /// and so on.
  std::vector<const Node*> packs;
  const Node* root = nullptr;  ///< The last file of the `extends` chain.
  const Node* catalog = nullptr;
  /// Ancestors that were written for another catalog, and so may mention cues that are not here.
  std::vector<const TextFile*> otherCatalog;
  std::map<const TextFile*, std::size_t> generations;

  /// 0 in the catalog, 1 in `root`, and one more in each file that extends another. An included
  /// file has its includer's.
  std::size_t generationOf(const Node& node) const { return generations.at(node.source); }
};

/// Follows `extends` and `include`, and finds the catalog. Unset if a file is missing or cannot be
/// parsed. Every file that it looks at is added to `files`.
std::optional<Lineage> traceLineage(RecipeFiles& recipeFiles, const std::filesystem::path& pack,
                                    std::vector<std::filesystem::path>& files,
                                    Diagnostics& diagnostics);

/// The file that a scalar names, relative to the recipe that holds it.
std::filesystem::path pathNamedBy(const Node& scalar);

}  // namespace uisfx::recipe
