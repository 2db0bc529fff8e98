#pragma once

#include <uisfx/document/document.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "vocabulary.hpp"

namespace uisfx::recipe {

/// The same for every path to one file.
std::filesystem::path identityOf(const std::filesystem::path& path);
bool isFile(const std::filesystem::path& path);
/// Throws Error unless it is a regular file: a recipe must not make its reader wait on a pipe.
void requireFile(const std::filesystem::path& path);
/// `name`.yaml or `name`.yml in the folder. Throws Error if there are both.
std::optional<std::filesystem::path> recipeIn(const std::filesystem::path& folder,
                                              const std::string& name);

/// Finds files and reads each one once. Thread-safe.
class RecipeFiles {
 public:
  explicit RecipeFiles(CompilerOptions options);

  const std::filesystem::path& builtInFolder() const { return options_.builtInFolder; }
  const std::filesystem::path& packsFolder() const { return options_.packsFolder; }
  bool arrangesEveryCue() const { return options_.arrangeEveryCue; }
  bool isBuiltIn(const std::filesystem::path& file) const;
  PackFile find(const std::string& pack) const;
  std::vector<PackFile> listFolder() const;
  std::vector<PackFile> list() const;

  /// The root lives as long as this. Every call reports the file's problems.
  const Node& document(const std::filesystem::path& path, Diagnostics& diagnostics);

 private:
  struct CachedFile {
    std::mutex mutex;
    std::optional<Document> document;
    Diagnostics problems;
  };

  CachedFile& cached(const std::filesystem::path& path);
  std::optional<PackFile> declaringName(const std::string& name) const;
  std::vector<PackFile> packsIn(const std::filesystem::path& folder) const;
  /// Those in the packs folder's sub-folders. They hide no built-in pack.
  const std::vector<PackFile>& nestedPacks() const;
  // As listFolder() and list(), though two may have one name.
  std::vector<PackFile> folderPacks() const;
  std::vector<PackFile> allPacks() const;

  CompilerOptions options_;
  mutable std::mutex mutex_;
  mutable std::optional<std::vector<PackFile>> nested_;
  std::map<std::filesystem::path, CachedFile> files_;
};

}  // namespace uisfx::recipe
