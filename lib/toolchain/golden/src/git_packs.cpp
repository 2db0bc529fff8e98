#include "git_packs.hpp"

#include <uisfx/pipeline/packs.hpp>
#include <uisfx/recipe/listing.hpp>

#include "git_snapshot.hpp"
#include "golden_folder.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

namespace uisfx::golden {
namespace {

namespace fs = std::filesystem;

using recipe::packNameIn;

/// How many names two paths share at their ends.
std::ptrdiff_t sharedEnding(const fs::path& a, const fs::path& b) {
  const std::vector<fs::path> first(a.begin(), a.end());
  const std::vector<fs::path> second(b.begin(), b.end());
  return std::mismatch(first.rbegin(), first.rend(), second.rbegin(), second.rend()).first -
         first.rbegin();
}

/// Finds each pack's earlier recipe in a snapshot.
class PackHistory {
 public:
  PackHistory(GitSnapshot& snapshot, const Selection& selection,
              std::span<const recipe::Pack> packs)
      : snapshot_(snapshot), options_(pipeline::compilerOptions(selection.packsFolder)) {
    // The built-in packs have an earlier version only in a repository that tracks them.
    const fs::path builtIn = fs::weakly_canonical(options_.builtInFolder);
    tracksBuiltIn_ = snapshot_.covers(builtIn) && fs::is_directory(snapshot_.locate(builtIn));
    if (tracksBuiltIn_) options_.builtInFolder = snapshot_.locate(builtIn);
    options_.packsFolder = earlierPacksFolder(options_.packsFolder, packs);
    listed_ =
        pipeline::choosePacks(recipe::Compiler(options_), {.also = pipeline::PackSet::Folder});
    for (const std::string& file : listed_) listedByName_.emplace(packNameIn(file), file);
  }

  const recipe::CompilerOptions& options() const { return options_; }
  /// The recipes of the earlier packs folder.
  const std::vector<std::string>& listed() const { return listed_; }

  std::optional<fs::path> fileOf(const recipe::Pack& pack) {
    if (pack.builtIn && !tracksBuiltIn_) return pack.file;
    const fs::path same = inPlace(pack.builtIn ? fs::canonical(pack.file) : pack.file);
    if (!same.empty() && packNameIn(same) == pack.name) return same;
    if (listedByName_.contains(pack.name)) return listedByName_.at(pack.name);
    if (auto moved = movedFile(pack)) return moved;
    return same.empty() ? std::nullopt : std::optional(same);
  }

  /// Empty if the revision has no such file.
  fs::path inPlace(const fs::path& file) {
    for (const fs::path& path : {file, fs::weakly_canonical(file)}) {
      fs::path earlier = snapshot_.locate(path);
      snapshot_.fetch({&earlier, 1});
      if (fs::is_regular_file(earlier)) return earlier;
    }
    return {};
  }

 private:
  /// A folder that had no packs was moved from wherever one of its packs was.
  fs::path earlierPacksFolder(const fs::path& folder, std::span<const recipe::Pack> packs) {
    fs::path same = snapshot_.locate(folder);
    snapshot_.fetchFolder(same);
    if (!recipe::Compiler({same, options_.builtInFolder}).listFolder().empty()) return same;
    for (const recipe::Pack& pack : packs) {
      const fs::path inside = fs::relative(pack.file, folder);
      if (inside.empty() || *inside.begin() == "..") continue;
      const std::optional<fs::path> moved = movedFile(pack);
      const std::ptrdiff_t depth = std::distance(inside.begin(), inside.end());
      if (!moved || sharedEnding(*moved, inside) < depth) continue;
      fs::path earlier = *moved;
      for (std::ptrdiff_t up = 0; up < depth; ++up) earlier = earlier.parent_path();
      // The top of a repository held more than packs.
      if (earlier == snapshot_.top()) continue;
      snapshot_.fetchFolder(earlier);
      return earlier;
    }
    return same;
  }

  /// Among the recipes that have left their place, the one with this pack's name.
  std::optional<fs::path> movedFile(const recipe::Pack& pack) {
    if (!departed_) {
      departed_.emplace();
      for (const fs::path& file : snapshot_.departedYaml()) {
        departed_->emplace(packNameIn(file), file);
      }
    }
    std::multimap<std::ptrdiff_t, fs::path, std::greater<>> byLikeness;
    for (auto [at, end] = departed_->equal_range(pack.name); at != end; ++at) {
      byLikeness.emplace(sharedEnding(at->second, fs::weakly_canonical(pack.file)), at->second);
    }
    if (byLikeness.empty()) return std::nullopt;
    const auto best = byLikeness.begin();
    if (byLikeness.count(best->first) == 1) return best->second;
    throw Error(snapshot_.respell("both " + best->second.string() + " and " +
                                  std::next(best)->second.string() + " could have become " +
                                  pack.file.string() +
                                  "; check that revision out, and give its folder to --against"));
  }

  GitSnapshot& snapshot_;
  recipe::CompilerOptions options_;
  bool tracksBuiltIn_ = false;
  std::vector<std::string> listed_;
  std::map<std::string, fs::path> listedByName_;
  std::optional<std::multimap<std::string, fs::path>> departed_;
};

/// A folder in the repository whose revision is meant.
fs::path folderOfRecipes(const Selection& selection, std::span<const recipe::Pack> packs) {
  if (!selection.packs.empty() && !packs.front().builtIn) {
    return fs::absolute(packs.front().file).parent_path();
  }
  const fs::path folder = pipeline::compilerOptions(selection.packsFolder).packsFolder;
  return fs::is_directory(folder) ? folder : ".";
}

}  // namespace

std::vector<recipe::Pack> packsAtRevision(const std::string& revision, const Selection& selection,
                                          const SelectedPacks& selected,
                                          std::vector<document::Diagnostic>& warnings) {
  GitSnapshot snapshot(folderOfRecipes(selection, selected.packs), revision);
  try {
    PackHistory history(snapshot, selection, selected.packs);
    std::vector<std::string> files;
    if (selection.packs.empty()) files = history.listed();
    for (const recipe::Pack& pack : selected.packs) {
      if (const auto file = history.fileOf(pack)) files.push_back(file->string());
    }
    for (const std::string& orphan : selected.orphans) {
      const fs::path recorded = recordedRecipe(selection.goldenFolder, orphan);
      const fs::path file = recorded.empty() ? recorded : history.inPlace(recorded);
      if (!file.empty()) files.push_back(file.string());
    }
    for (bool fetched = true; fetched;) {
      const recipe::Compiler trial(history.options());
      std::vector<fs::path> wanted;
      for (const std::string& file : std::set(files.begin(), files.end())) {
        std::ranges::move(trial.tryCompile(file).files, std::back_inserter(wanted));
      }
      fetched = snapshot.fetch(wanted) || snapshot.borrowIgnored(wanted);
    }
    for (const fs::path& path : snapshot.borrowed()) {
      warnings.push_back(
          {document::Severity::Warning,
           fs::proximate(path).string() +
               " is not kept in the repository, so both sides have it as it is now"});
    }
    return pipeline::compilePacks(recipe::Compiler(history.options()), files, selection.jobs);
  } catch (const document::InvalidFile& error) {
    throw Error("the recipes of " + revision + " do not compile:\n" +
                snapshot.respell(error.what()));
  } catch (const Error& error) {
    throw Error(snapshot.respell(error.what()));
  }
}

}  // namespace uisfx::golden
