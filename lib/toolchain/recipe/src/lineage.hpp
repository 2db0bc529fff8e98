#pragma once

#include <uisfx/document/document.hpp>

#include <filesystem>
#include <optional>
#include <vector>

#include "recipe_files.hpp"

namespace uisfx::recipe {

/// The files that make a pack.
struct Lineage {
  std::vector<const Node*> packs;  ///< The pack's own file, then what it extends, and so on.
  const Node* catalog = nullptr;
  /// Ancestors that were written for another catalog, and so may mention cues that are not here.
  std::vector<const TextFile*> otherCatalog;
};

/// Follows `extends` and finds the catalog. Unset if a file is missing or cannot be parsed.
/// Every file that it looks at is added to `files`.
std::optional<Lineage> traceLineage(RecipeFiles& recipeFiles, const std::filesystem::path& pack,
                                    std::vector<std::filesystem::path>& files,
                                    Diagnostics& diagnostics);

/// The file that a scalar names, relative to the recipe that holds it.
std::filesystem::path pathNamedBy(const Node& scalar);

}  // namespace uisfx::recipe
