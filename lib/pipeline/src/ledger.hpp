#pragma once

#include <uisfx/core/files.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>

namespace uisfx::pipeline {

inline constexpr std::string_view kLedgerFolder = ".uisfx";

/// A file that the tool wrote.
struct LedgerEntry {
  std::string path;  ///< Relative to the output folder.
  std::size_t bytes = 0;
  std::string cue;        ///< Empty for a file of the whole pack.
  std::string pcmSha256;  ///< Empty unless it is one lossless sound.

  bool operator<(const LedgerEntry& other) const {
    return std::tie(path, bytes, pcmSha256) < std::tie(other.path, other.bytes, other.pcmSha256);
  }

  /// Whether the file is there and has its size.
  bool isPresent(const std::filesystem::path& folder) const;
  /// Whether, in addition, nobody has edited its samples.
  bool isUntouched(const std::filesystem::path& folder) const;
};

/// Remembers the files of one pack and target that no manifest lists, so that pruning knows what
/// is the tool's own. A text file, `.uisfx/<pack>.<target>`, with one tab-separated entry a line.
class Ledger {
 public:
  Ledger(const std::filesystem::path& folder, std::string_view pack, std::string_view target);

  /// Passes over lines that it cannot read. A path can have several entries, most of them outdated.
  std::set<LedgerEntry> read() const;
  /// One system call, so that a kill loses nothing.
  void append(const LedgerEntry& entry);
  /// With no entries, removes the ledger.
  void replace(const std::set<LedgerEntry>& entries);

 private:
  std::filesystem::path path_;
  std::optional<Descriptor> appending_;
};

}  // namespace uisfx::pipeline
