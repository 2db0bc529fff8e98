#include "golden_folder.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/compiler.hpp>

namespace uisfx::golden {
namespace {

namespace fs = std::filesystem;

/// Goes by keys alone, so that a damaged file is still known, and reported as damaged.
bool looksGolden(std::string_view start) {
  const auto has = [&](std::string_view key) { return start.find(key) != std::string_view::npos; };
  const bool isManifest = has(R"("about":)") && !has(R"("octaves")");
  return has(R"("format")") && has(R"("synth")") && !isManifest;
}

/// `path` from `base`: as they were typed if that leads there, since a link in a repository is the
/// same in every checkout and its target may not be.
fs::path pathFrom(const fs::path& base, const fs::path& path) {
  const fs::path realBase = fs::weakly_canonical(fs::absolute(base));
  fs::path typed = fs::absolute(path).lexically_normal().lexically_relative(realBase);
  if (path.is_relative() && sameFile(realBase / typed, path)) return typed;
  const fs::path folder = fs::weakly_canonical(fs::absolute(path).parent_path());
  return (folder / path.filename()).lexically_relative(realBase);
}

}  // namespace

OutputKind goldenOutput() { return {"a golden file", looksGolden, kLargestGolden}; }

fs::path goldenPath(const fs::path& folder, const std::string& pack) {
  return folder / (pack + ".json");
}

std::set<std::string> goldenNames(const fs::path& folder) {
  std::set<std::string> names;
  if (!fs::is_directory(folder)) return names;
  for (const auto& file : fs::directory_iterator(folder)) {
    const std::string name = file.path().stem().string();
    if (file.path().extension() == ".json" && isValidName(name) && file.is_regular_file() &&
        mayReplace(file, goldenOutput()) && !isStream(file)) {
      names.insert(name);
    }
  }
  return names;
}

std::optional<GoldenFile> peekGolden(const fs::path& path) {
  try {
    return parseGolden(withoutConflicts(readFile(path, kLargestGolden)), path.string());
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::string recipeFrom(const fs::path& folder, const recipe::Pack& pack) {
  if (pack.builtIn || !fs::is_regular_file(pack.file)) return {};
  return pathFrom(folder, pack.file).generic_string();
}

fs::path recordedRecipe(const fs::path& folder, const std::string& pack) {
  const std::optional<GoldenFile> file = peekGolden(goldenPath(folder, pack));
  if (!file || file->recipe.empty()) return {};
  const fs::path path = (fs::canonical(folder) / file->recipe).lexically_normal();
  const fs::path near = path.lexically_proximate(fs::current_path());
  return recipe::looksLikePath(near.string()) ? near : "." / near;
}

}  // namespace uisfx::golden
