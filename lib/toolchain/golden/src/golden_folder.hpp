#pragma once

#include <uisfx/golden/file.hpp>
#include <uisfx/platform/outputs.hpp>
#include <uisfx/recipe/pack.hpp>

#include <filesystem>
#include <optional>
#include <set>
#include <string>

// Golden files on disk, and their way back to their recipes.
namespace uisfx::golden {

OutputKind goldenOutput();

std::filesystem::path goldenPath(const std::filesystem::path& folder, const std::string& pack);

/// The packs that have a golden file there, whole or damaged. Other JSON files are passed over.
std::set<std::string> goldenNames(const std::filesystem::path& folder);

/// With our side of any merge conflict. Unset if the file is missing or cannot be understood.
std::optional<GoldenFile> peekGolden(const std::filesystem::path& path);

/// GoldenFile::recipe for a pack.
std::string recipeFrom(const std::filesystem::path& folder, const recipe::Pack& pack);

/// Where the pack's golden file says that its recipe is; the recipe may have gone. Empty if unsaid.
std::filesystem::path recordedRecipe(const std::filesystem::path& folder, const std::string& pack);

}  // namespace uisfx::golden
