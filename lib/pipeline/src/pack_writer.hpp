#pragma once

#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/export.hpp>

#include "ledger.hpp"
#include "output_folder.hpp"

#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

namespace uisfx::pipeline {

/// What earlier runs left of a pack's manifest.
struct EarlierManifest {
  std::optional<exporting::Manifest> content;
  /// False if it cannot be read, or if a run that set it aside did not finish.
  bool reliable = true;
};

/// Puts the files of one pack and target into the output folder, in an order that a kill at any
/// point cannot make untrue: draft, set the index aside, note in the ledger, rename.
class PackWriter {
 public:
  /// Only reads.
  PackWriter(OutputFolder& folder, const std::string& pack, const ExportOptions& options);

  const EarlierManifest& earlier() const { return earlier_; }
  /// Names the file that describes the others; the manifest, if the target has one.
  void setIndex(const std::string& path) { index_ = folder_.path() / path; }

  /// Keeps files of an earlier run as part of the pack, if all of them are still there.
  bool keep(std::span<const std::string> paths);
  /// Thread-safe.
  void write(LedgerEntry entry, std::string_view bytes);
  /// Writes the index, if there is one, then prunes.
  FileCounts finish(std::string_view index);

 private:
  void readEarlierManifest();
  void setIndexAside();
  std::filesystem::path asidePath() const;
  std::set<LedgerEntry> leftovers() const;

  OutputFolder& folder_;
  const std::string& pack_;
  const ExportOptions& options_;
  Ledger ledger_;
  std::filesystem::path index_;
  EarlierManifest earlier_;
  std::set<LedgerEntry> earlierFiles_;

  std::mutex mutex_;
  bool changing_ = false;
  std::map<std::string, LedgerEntry> files_;
  FileCounts counts_;
};

}  // namespace uisfx::pipeline
