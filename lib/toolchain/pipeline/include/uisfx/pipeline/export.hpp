#pragma once

#include <uisfx/export/target.hpp>
#include <uisfx/recipe/pack.hpp>
#include <uisfx/synth/render.hpp>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <memory>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace uisfx::pipeline {

struct ExportOptions {
  std::filesystem::path folder;
  const exporting::Target* target = exporting::targets().data();
  std::vector<codec::Format> formats;  ///< Empty: the target's default.
  synth::RenderSettings settings;
  double quality = codec::kDefaultQuality;
  std::vector<std::string> cues;  ///< Globs. Other cues stay as the folder has them.
  bool prune = false;
  bool force = false;  ///< Replace files that the tool did not write, or that were edited since.
  int jobs = 0;

  /// Another process is writing to the folder.
  std::function<void()> onWaiting;
  /// Counts cues. Called from several threads.
  std::function<void(std::size_t done, std::size_t total, const std::string& pack)> onProgress;

  /// Write nothing at all, and report in `outdated` what differs.
  bool dryRun = false;
};

/// What an export left in the folder.
struct ExportRecord;

/// Whether something else has changed, replaced or removed one of the files since.
bool isDisturbed(const ExportRecord& record);

struct PackToExport {
  const recipe::Pack* pack;
  /// From the last export of this pack with these options, if there was one.
  std::shared_ptr<const ExportRecord> last;
  /// With `last`: the other cues sound as they did then.
  std::set<std::string> changedCues;
};

struct FileCounts {
  std::size_t written = 0;
  std::size_t unchanged = 0;
  std::size_t bytes = 0;  ///< Of both.
  std::size_t removed = 0;
  std::size_t stale = 0;  ///< Left by earlier runs, for `prune` to remove.
};

struct OutdatedFile {
  enum class State {
    Missing,
    Changed,
    Edited,  ///< Or not the tool's: only `force` replaces it.
    Stale,   ///< For `prune` to remove.
    Extra,   ///< It looks like an earlier run's sound, but nothing there vouches for that.
  };

  std::filesystem::path path;
  State state = State::Missing;
};

struct PackReport {
  const recipe::Pack* pack = nullptr;
  std::vector<std::string> cues;  ///< Those that were rendered.
  /// Cues that the pack's index listed, and that a selection has left out of it.
  std::vector<std::string> dropped;
  std::size_t sounds = 0;
  Seconds duration;
  FileCounts files;
  std::vector<document::Diagnostic> warnings;
  std::vector<std::string> notes;
  std::shared_ptr<const ExportRecord> record;
  std::vector<OutdatedFile> outdated;  ///< Only of a `dryRun`.
};

/// Renders packs into a folder; one with no selected cue is passed over. Whatever can be refused
/// is refused before the first file changes. Each file appears whole or not at all, a manifest is
/// true or absent, and a run that fails or is killed is repaired by the next. Throws Error.
std::vector<PackReport> exportPacks(std::span<const PackToExport> packs,
                                    const ExportOptions& options);

}  // namespace uisfx::pipeline
