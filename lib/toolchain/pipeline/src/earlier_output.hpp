#pragma once

#include <uisfx/export/manifest.hpp>
#include <uisfx/export/target.hpp>

#include "ledger.hpp"

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace uisfx::pipeline {

/// Stands for the cue of a file that only the index's checksums tell of. It is no valid name.
inline constexpr const char* kUnknownCue = "?";

/// Where an index waits while the files that it describes change.
std::filesystem::path asidePathOf(const std::filesystem::path& index);

enum class Origin {
  Own,     ///< As the tool wrote it, or missing or empty: nothing is lost with it.
  Edited,  ///< The tool wrote a file there, but not this one.
  Foreign,
};

/// What earlier runs left of one pack and target, going by the index and the ledger. Either is
/// enough, since a clone may lack the ledger and a killed run has not written its index.
class EarlierOutput {
 public:
  /// Only reads. Throws NewerManifest unless `force`.
  EarlierOutput(std::filesystem::path folder, const std::string& pack,
                const exporting::Target& target, bool force);

  const std::optional<exporting::Manifest>& manifest() const { return manifest_; }
  /// False if the manifest cannot be read, or if a run that set it aside did not finish.
  bool isReliable() const { return reliable_; }
  /// The cues in the index, or their takes, as it spells them.
  const std::vector<std::string>& listed() const { return listed_; }
  /// A path can have several entries, most of them outdated.
  const std::set<LedgerEntry>& files() const { return files_; }
  std::vector<LedgerEntry> entriesOf(const std::string& path) const;

  /// `alsoOwn` are further versions that the tool is known to have written.
  Origin originOf(const std::string& path, const std::set<LedgerEntry>& alsoOwn = {}) const;

 private:
  void readManifest(const std::filesystem::path& path, bool force);
  void addSounds(const exporting::Manifest& manifest);
  void readBank(const std::filesystem::path& path);
  void readIndex(const std::filesystem::path& path);
  Origin originOfText(const std::string& path) const;
  bool isUnsealedOutput(const std::string& path) const;

  std::filesystem::path folder_;
  const std::string& pack_;
  const exporting::Target& target_;
  std::optional<exporting::Manifest> manifest_;
  bool reliable_ = true;
  std::vector<std::string> listed_;
  std::set<LedgerEntry> files_;
  /// Everything in quotes in an index that has no checksums, as those of 0.1.0 have not.
  std::set<std::string> namedOnly_;
};

}  // namespace uisfx::pipeline
