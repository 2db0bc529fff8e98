#pragma once

#include <uisfx/pipeline/export.hpp>
#include <uisfx/platform/file_watch.hpp>
#include <uisfx/platform/files.hpp>

#include "earlier_output.hpp"
#include "growing_draft.hpp"
#include "ledger.hpp"
#include "output_folder.hpp"
#include "seal.hpp"

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::pipeline {

struct ExportRecord {
  std::map<std::string, LedgerEntry> files;
  std::vector<std::pair<std::string, FileStamp>> stamps;
  /// Older versions too, since git can bring one file back without the index that vouched for it.
  std::set<LedgerEntry> everWritten;
};

/// Why a pack's drafts cannot take their places.
struct Obstacles {
  std::vector<std::string> foreign;
  std::vector<std::string> edited;
};

/// Puts the files of one pack and target into the output folder. Each is first a draft, so that a
/// refusal or a failure changes nothing. Then comes an order that a kill at any point cannot make
/// untrue: note the drafts in the ledger, set the index aside, rename them, the index last.
class PackWriter {
 public:
  /// Only reads. `last` may be null.
  PackWriter(OutputFolder& folder, const std::string& pack, const ExportOptions& options,
             const ExportRecord* last);

  const EarlierOutput& earlier() const { return earlier_; }
  /// Whether the files are just as the `last` export left them.
  bool isAsLastLeft() const { return asLastLeft_; }

  /// Keeps a cue's files from an earlier run as part of the pack, if all of them are still there.
  bool keep(const std::string& cue, std::span<const std::string> paths);

  /// Each makes a draft, unless the file already holds these bytes. Thread-safe.
  void draft(LedgerEntry entry, std::string_view bytes);
  /// Seals a text file. The index comes after the files that it vouches for.
  void draft(const exporting::PlannedFile& file);

  /// Throws Error for what --force does not overcome.
  Obstacles check();
  /// After check(): puts the drafts in place, then prunes.
  FileCounts commit();
  std::shared_ptr<const ExportRecord> record() const;

  /// For a dry run, in place of check() and commit().
  std::vector<OutdatedFile> outdated(const recipe::Pack& pack);
  const FileCounts& counts() const { return counts_; }

 private:
  std::optional<LedgerEntry> entryToKeep(const std::string& path) const;
  /// `draft` is unset if the file is as it should be, and null in a dry run.
  void add(LedgerEntry entry, std::optional<std::unique_ptr<Draft>> draft);
  void addGrown(const std::string& path, GrowingDraft& content);
  Checksums soundChecksums() const;
  void findSuperseded();
  std::set<LedgerEntry> leftovers() const;
  bool prunes(const LedgerEntry& entry) const;

  OutputFolder& folder_;
  const ExportOptions& options_;
  const ExportRecord* last_;
  bool asLastLeft_;
  std::string index_;
  EarlierOutput earlier_;
  Ledger ledger_;

  std::mutex mutex_;
  std::map<std::string, LedgerEntry> files_;
  std::map<std::string, std::unique_ptr<Draft>> drafts_;
  std::set<std::string> superseded_;
  FileCounts counts_;
};

}  // namespace uisfx::pipeline
