#pragma once

#include <uisfx/loader/cache.hpp>
#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::audition {

/// A small speaker's cutoff; unset for one that plays everything.
using Speaker = std::optional<Hertz>;

/// Synthesizes each cue when it is asked for, as the 16-bit samples that would be shipped.
loader::Source sourceOf(const std::shared_ptr<const recipe::Pack>& pack);

/// The same pack as `speaker` would play it.
loader::Source heardOn(Speaker speaker, loader::Source source);

/// What a save did to an open pack.
struct Reload {
  std::string pack;
  bool broken = false;  ///< The last good sounds are kept.
  std::vector<document::Diagnostic> diagnostics;
  std::vector<std::string> changedCues;
};

/// The packs being auditioned, from recipes, banks or rendered folders, kept in a cache for
/// players.
class OpenPacks {
 public:
  explicit OpenPacks(recipe::CompilerOptions options = {}, Speaker speaker = {});

  const std::shared_ptr<loader::Cache>& cache() const { return cache_; }
  /// The names of the packs folder's packs and the built-in ones.
  std::vector<std::string> packNames() const;

  /// Puts a pack in the cache under the name `pack`, unless it is there. That is a pack's name, or
  /// the path from `base` to a recipe, a bank or a rendered folder. Throws InvalidFile or Error.
  engine::PackInfo open(const std::string& pack, const std::filesystem::path& base = {});
  /// Null for a bank or a rendered folder.
  std::shared_ptr<const recipe::Pack> recipeOf(const std::string& pack) const;
  /// Throws Error if an open pack is made from the file that `output` would replace.
  void refuseToOverwriteSources(const std::filesystem::path& output) const;
  /// The warnings of the packs opened since the last call.
  std::vector<document::Diagnostic> takeWarnings();

  /// Plays `recipe` as an open pack until the next save, loading again only the cues that differ,
  /// which it returns. Players hear it after their update().
  std::vector<std::string> replace(const std::string& pack,
                                   std::shared_ptr<const recipe::Pack> recipe);
  /// Does so for each open pack that has been saved since the last call.
  std::vector<Reload> reloadSaved();

 private:
  struct Opened {
    std::shared_ptr<const recipe::Pack> recipe;
    std::unique_ptr<pipeline::Watcher> watcher;
    // Without a recipe:
    std::filesystem::path path;  ///< Of a bank or a rendered folder.
    FileWatch index;             ///< The bank, or the folder's manifest.
    std::optional<bank::Bank> bank;
  };

  /// Reads a bank or a rendered folder, and returns the cues that may sound different.
  std::vector<std::string> readOutput(const std::string& pack, Opened& opened);

  void add(const std::string& pack, loader::Source source,
           const std::optional<std::vector<std::string>>& changedCues = {});

  recipe::CompilerOptions options_;
  Speaker speaker_;
  std::shared_ptr<loader::Cache> cache_ = std::make_shared<loader::Cache>();
  std::map<std::string, Opened> opened_;
  std::vector<document::Diagnostic> warnings_;
};

}  // namespace uisfx::audition
