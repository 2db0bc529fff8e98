#pragma once

#include <uisfx/codec/format.hpp>

#include <cstddef>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

namespace uisfx::pipeline {

inline constexpr std::string_view kLedgerFolder = ".uisfx";

/// A file that the tool wrote.
struct LedgerEntry {
  std::string path;  ///< Relative to the output folder.
  std::size_t bytes = 0;
  std::string cue;        ///< Empty for a file of the whole pack.
  std::string pcmSha256;  ///< Only for a lossless sound, and only if there is no `checksum`.
  std::string checksum;   ///< Of the bytes. Manifests and the ledgers of 0.1.0 hold none.

  bool operator<(const LedgerEntry& other) const {
    return std::tie(path, bytes, pcmSha256, checksum) <
           std::tie(other.path, other.bytes, other.pcmSha256, other.checksum);
  }

  /// Whether the file is there and has its size.
  bool isPresent(const std::filesystem::path& folder) const;
  /// Whether, in addition, nobody has edited it.
  bool isUntouched(const std::filesystem::path& folder) const;
};

/// The format that a path's extension stands for; none for a text file.
std::optional<codec::Format> formatOfFile(const std::filesystem::path& path);

/// Remembers the files of one pack and target that no manifest lists: leftovers, and those of a run
/// under way. A text file, `.uisfx/<pack>.<target>`, with one tab-separated entry a line.
class Ledger {
 public:
  Ledger(const std::filesystem::path& folder, std::string_view pack, std::string_view target);

  /// The packs that have a ledger for this target.
  static std::vector<std::string> packsIn(const std::filesystem::path& folder,
                                          std::string_view target);

  /// Passes over lines that it cannot read. A path can have several entries, most of them outdated.
  std::set<LedgerEntry> read() const;
  void append(const std::vector<LedgerEntry>& entries);
  /// With no entries, removes the ledger.
  void replace(const std::set<LedgerEntry>& entries);

 private:
  std::filesystem::path path_;
};

}  // namespace uisfx::pipeline
