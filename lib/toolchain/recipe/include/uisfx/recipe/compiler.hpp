#pragma once

#include <uisfx/recipe/explanation.hpp>
#include <uisfx/recipe/pack.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::recipe {

/// share/uisfx/packs beside the running executable's folder.
std::filesystem::path builtInPacksFolder();

/// Whether this is a file's path, as against a pack's name: it has a slash or a YAML extension.
bool looksLikePath(const std::string& pack);

struct CompilerOptions {
  std::filesystem::path packsFolder = "packs";
  std::filesystem::path builtInFolder = builtInPacksFolder();
  /// Text to compile in place of what these files hold.
  std::map<std::filesystem::path, std::string> replacements;
  /// As if every cue had `arranged: true`, which is how 0.1.0 read recipes.
  bool arrangeEveryCue = false;
};

struct PackFile {
  std::string name;  ///< The file's name without its extension or, in a sub-folder, its `pack`.
  std::filesystem::path path;
  bool builtIn = false;
};

struct Compilation {
  std::optional<Pack> pack;                       ///< Unset if there is an error.
  std::vector<document::Diagnostic> diagnostics;  ///< Errors and warnings.
  /// As Pack::files, as far as it got, with any file that was named but is missing.
  std::vector<std::filesystem::path> files;
};

/// Turns recipes into plans. It reads each file once, so make a new one to see changes.
/// All members may be called from several threads at once.
class Compiler {
 public:
  explicit Compiler(CompilerOptions options = {});
  ~Compiler();
  Compiler(const Compiler&) = delete;
  Compiler& operator=(const Compiler&) = delete;

  /// `pack`, here and below, is a path, or a name in the packs folder or, failing that, a built-in
  /// one. Throws Error with the nearest name.
  PackFile find(const std::string& pack) const;

  /// The packs of the packs folder and its sub-folders, sorted by name. Empty if there is no such
  /// folder. Throws Error if two have one name.
  std::vector<PackFile> listFolder() const;
  /// Those and the built-in packs that they do not hide, sorted by name.
  std::vector<PackFile> list() const;

  /// Throws InvalidFile, or Error if there is no such pack.
  Pack compile(const std::string& pack) const;
  /// Reports every problem as a diagnostic.
  Compilation tryCompile(const std::string& pack) const;
  /// Throws as compile() does, and Error if there is no such cue.
  Explanation explain(const std::string& pack, const std::string& cue) const;

 private:
  std::unique_ptr<class RecipeFiles> recipeFiles_;
};

/// The parameter tables of a pack and of a catalog.
const document::Shape& packShape();
const document::Shape& catalogShape();

}  // namespace uisfx::recipe
