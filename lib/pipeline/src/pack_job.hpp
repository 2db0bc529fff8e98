#pragma once

#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/export.hpp>

#include "pack_writer.hpp"

#include <atomic>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::pipeline {

/// The export of one pack: which cues to render and which to keep, and what becomes of them.
class PackJob {
 public:
  /// Looks at what the folder holds, and throws Error if the selection cannot be merged into it.
  PackJob(const PackToExport& source, const ExportOptions& options, OutputFolder& folder);

  /// The indices to call deliver() with.
  std::vector<std::size_t> pending() const;
  const recipe::Cue& cueAt(std::size_t index) const { return *slots_[index].cue; }

  /// Writes a cue's sounds or holds them for a bundle. Thread-safe; true for the last one.
  bool deliver(std::size_t index, std::vector<synth::Sound> takes);
  /// Writes the files of the whole pack.
  PackReport finish(int jobs);

 private:
  /// A cue that the output will hold.
  struct Slot {
    const recipe::Cue* cue = nullptr;  ///< Null for a kept cue that the recipe no longer has.
    bool toRender = false;
    std::vector<exporting::ManifestSound> sounds;
    std::optional<recipe::Diagnostic> warning;
    std::map<int, std::vector<Pcm>> pcmByRate;
  };

  bool needsRendering(const recipe::Cue& cue) const;
  void planWithManifest();
  void planWithoutManifest();
  bool keepSounds(const std::vector<exporting::ManifestSound>& sounds);
  void writeSounds(Slot& slot);
  exporting::Manifest takeManifest();
  std::string writePackFiles(int jobs);

  const PackToExport& source_;
  const recipe::Pack& pack_;
  const ExportOptions& options_;
  PackWriter writer_;
  std::vector<Slot> slots_;
  std::atomic<std::size_t> undelivered_ = 0;
  PackReport report_;
};

/// A pack and a cue as targets see them; the pack has no cues yet.
exporting::PackContent contentOf(const recipe::Pack& pack, const ExportOptions& options);
exporting::CueContent contentOf(const recipe::Cue& cue);

/// The files of every take and format, from the output folder. None if the target bundles them.
std::vector<std::string> soundPathsOf(const recipe::Pack& pack, const recipe::Cue& cue,
                                      const ExportOptions& options);

}  // namespace uisfx::pipeline
