#include "ledger.hpp"

#include <uisfx/export/decode.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/export/sha256.hpp>

#include <fcntl.h>
#include <fmt/format.h>

#include <cerrno>
#include <sstream>

namespace uisfx::pipeline {
namespace {

/// The line break comes first, so that a line cut short by a full disk cannot spoil the next.
std::string lineOf(const LedgerEntry& entry) {
  const auto field = [](const std::string& text) { return text.empty() ? "." : text.c_str(); };
  return fmt::format("\n{}\t{}\t{}\t{}", field(entry.cue), field(entry.pcmSha256), entry.bytes,
                     entry.path);
}

}  // namespace

bool LedgerEntry::isPresent(const std::filesystem::path& folder) const {
  std::error_code missing;
  return std::filesystem::file_size(folder / path, missing) == bytes;
}

bool LedgerEntry::isUntouched(const std::filesystem::path& folder) const {
  try {
    return isPresent(folder) &&
           (pcmSha256.empty() ||
            exporting::pcmSha256(exporting::readPcm(folder / path)) == pcmSha256);
  } catch (const Error&) {
    return false;
  }
}

Ledger::Ledger(const std::filesystem::path& folder, std::string_view pack, std::string_view target)
    : path_(folder / kLedgerFolder / fmt::format("{}.{}", pack, target)) {}

std::set<LedgerEntry> Ledger::read() const {
  std::set<LedgerEntry> entries;
  if (std::error_code missing; !std::filesystem::exists(path_, missing)) return entries;
  std::istringstream lines(readFile(path_, exporting::kLargestManifest));
  for (std::string line; std::getline(lines, line);) {
    LedgerEntry entry;
    std::istringstream fields(line);
    fields >> entry.cue >> entry.pcmSha256 >> entry.bytes >> entry.path;
    if (entry.cue == ".") entry.cue.clear();
    if (entry.pcmSha256 == ".") entry.pcmSha256.clear();
    if (exporting::staysInFolder(entry.path)) entries.insert(entry);
  }
  return entries;
}

void Ledger::append(const LedgerEntry& entry) {
  if (!appending_) {
    createFolders(path_.parent_path());
    appending_.emplace(
        open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666));
    if (!*appending_) {
      appending_.reset();
      throw fileError("write", path_, errno);
    }
  }
  if (!appending_->write(lineOf(entry))) throw fileError("write", path_, errno);
}

void Ledger::replace(const std::set<LedgerEntry>& entries) {
  appending_.reset();
  if (entries.empty()) return removeFile(path_);
  std::string text = "# Files that uisfx-render wrote, and that --prune may remove once unused.";
  for (const LedgerEntry& entry : entries) text += lineOf(entry);
  text += '\n';
  if (!fileHolds(path_, text)) Draft(path_, text).commit();
}

}  // namespace uisfx::pipeline
