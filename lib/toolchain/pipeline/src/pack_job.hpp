#pragma once

#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/export.hpp>

#include "pack_writer.hpp"

#include <atomic>
#include <cstddef>
#include <map>
#include <string>
#include <vector>

namespace uisfx::pipeline {

/// The export of one pack: which cues to render and which to keep, and what becomes of them.
class PackJob {
 public:
  /// Looks at what the folder holds, and throws Error if the selection cannot be merged into it.
  PackJob(const PackToExport& source, const ExportOptions& options, OutputFolder& folder);

  /// The indices to call render() with.
  std::vector<std::size_t> pending() const;

  /// Drafts a cue's sounds, a take at a time, or measures them for a bundle. Thread-safe; true for
  /// the last one.
  bool render(std::size_t index);
  /// Drafts the files of the whole pack.
  void draftPackFiles(int jobs);
  Obstacles check() { return writer_.check(); }
  PackReport commit();
  /// For a dry run, in place of check() and commit().
  PackReport compare();

 private:
  /// A cue that the output will hold.
  struct Slot {
    const recipe::Cue* cue = nullptr;  ///< Null for a kept cue that the recipe no longer has.
    bool toRender = false;
    std::vector<exporting::ManifestSound> sounds;
    std::vector<document::Diagnostic> warnings;
    std::map<int, std::vector<exporting::TakeShape>> shapesByRate;
    /// A bundle's first takes, as far as they fit in memory.
    std::map<int, std::vector<Pcm>> heldByRate;
  };

  bool needsRendering(const recipe::Cue& cue) const;
  void planWithManifest();
  void planWithoutManifest();
  bool keepSounds(const std::vector<exporting::ManifestSound>& sounds);
  void findDropped();
  void checkLoudness(Slot& slot) const;
  void renderAt(int rate, Slot& slot);
  void describe(Slot& slot, const synth::Sound& take);
  void draftSound(exporting::ManifestSound& sound, const Pcm& pcm);
  void forEachTake(const Slot& slot, int rate, const exporting::OnTake& onTake) const;
  exporting::Manifest takeManifest();
  void draftTargetFiles(int jobs);

  const PackToExport& source_;
  const recipe::Pack& pack_;
  const ExportOptions& options_;
  PackWriter writer_;
  std::vector<Slot> slots_;
  std::atomic<std::size_t> unrendered_ = 0;
  std::atomic<std::size_t> bundledBytes_ = 0;
  PackReport report_;
};

/// A pack and a cue as targets see them; the pack has no cues yet.
exporting::PackContent contentOf(const recipe::Pack& pack, const ExportOptions& options);
exporting::CueContent contentOf(const recipe::Cue& cue);

/// The files of every take and format, from the output folder. None if the target bundles them.
std::vector<std::string> soundPathsOf(const recipe::Pack& pack, const recipe::Cue& cue,
                                      const ExportOptions& options);

}  // namespace uisfx::pipeline
