#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/golden/change.hpp>
#include <uisfx/golden/file.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Checking and updating a folder of golden files. Both throw Error if the job cannot be done.
namespace uisfx::golden {

inline constexpr const char* kDefaultGoldenFolder = "golden";

struct Selection {
  /// Names or files. Empty: the packs folder's packs, and any others that have a golden file.
  std::vector<std::string> packs;
  std::filesystem::path packsFolder;  ///< Empty: ./packs.
  std::filesystem::path goldenFolder = kDefaultGoldenFolder;
  std::vector<std::string> cues;  ///< Globs. Empty: every cue.
  int jobs = 0;

  // What a command with no flags works on, which a project file can change.
  std::filesystem::path usualPacksFolder;
  std::filesystem::path usualGoldenFolder = kDefaultGoldenFolder;
  std::vector<std::string> usualPacks;  ///< Besides the packs folder's.
};

enum class Standing {
  Compared,
  NoGoldenFile,  ///< All its sounds count as new.
  NoPack,        ///< Only the golden file is left; all its sounds count as vanished.
};

struct PackVerdict {
  std::string pack;
  std::filesystem::path goldenFile;
  Standing standing = Standing::Compared;
  int goldenSynth = kSynthRevision;
  int sampleRate = 0;
  std::vector<std::string> matching;  ///< As Entry::name().
  std::vector<SoundChange> changes;
  bool written = false;  ///< update() wrote or removed the golden file.
  std::vector<RuleChange> ruleChanges;
  bool onlySounds = false;  ///< The golden file has no playback rules, and names no recipe.
  /// Changed cues that would match with `arranged: true`. Only check() fills it.
  std::vector<std::string> matchIfArranged;

  bool passed() const {
    return standing == Standing::Compared && changes.empty() && ruleChanges.empty();
  }
};

struct Verdict {
  std::vector<PackVerdict> packs;
  std::vector<document::Diagnostic> warnings;  ///< About the recipes.

  bool passed() const;
  std::size_t count(ChangeKind kind) const;
  std::size_t matching() const;
  std::size_t ruleChanges() const;
};

/// Never writes. Having nothing to check is an Error.
Verdict check(const Selection& selection);

struct UpdateOptions {
  // Unset: as the golden file has it, or the default for a new one.
  std::optional<int> sampleRate;
  std::optional<int> bits;
  std::optional<int> channels;
  bool prune = false;  ///< Remove golden files whose packs are gone.
};

/// Accepts the selected cues, and the mix unless cues were chosen. Returns the changes that it
/// accepted. Runs on one golden folder take turns.
Verdict update(const Selection& selection, const UpdateOptions& options);

}  // namespace uisfx::golden
