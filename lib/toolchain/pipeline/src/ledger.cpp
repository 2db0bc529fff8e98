#include "ledger.hpp"

#include <uisfx/codec/encode.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>

#include "seal.hpp"

#include <fmt/format.h>

#include <sstream>

namespace uisfx::pipeline {
namespace {

/// Comes before the name of a pack such as `aux`, which Windows allows no file to have.
constexpr std::string_view kReservedMark = "@";

/// The line break comes first, so that a line cut short by a full disk cannot spoil the next.
std::string lineOf(const LedgerEntry& entry) {
  const auto field = [](const std::string& text) { return text.empty() ? "." : text.c_str(); };
  return fmt::format("\n{}\t{}\t{}\t{}\t{}", field(entry.cue), field(entry.pcmSha256), entry.bytes,
                     entry.path, field(entry.checksum));
}

}  // namespace

bool LedgerEntry::isPresent(const std::filesystem::path& folder) const {
  std::error_code missing;
  return std::filesystem::file_size(folder / path, missing) == bytes;
}

bool LedgerEntry::isUntouched(const std::filesystem::path& folder) const {
  if (!isPresent(folder)) return false;
  if (!checksum.empty()) return checksumOfFile(folder / path) == checksum;
  const std::optional<codec::Format> format = formatOfFile(path);
  return format && codec::isAsEncoded(readFile(folder / path, bytes), *format, pcmSha256);
}

std::optional<codec::Format> formatOfFile(const std::filesystem::path& path) {
  const std::string extension = path.extension().string();
  return extension.empty() ? std::nullopt : codec::formatNamed(extension.substr(1));
}

Ledger::Ledger(const std::filesystem::path& folder, std::string_view pack, std::string_view target)
    : path_(folder / kLedgerFolder /
            fmt::format("{}{}.{}", whyUnportable(pack) ? kReservedMark : "", pack, target)) {}

std::vector<std::string> Ledger::packsIn(const std::filesystem::path& folder,
                                         std::string_view target) {
  std::vector<std::string> packs;
  std::error_code none;
  for (const auto& file : std::filesystem::directory_iterator(folder / kLedgerFolder, none)) {
    if (file.path().extension() != fmt::format(".{}", target)) continue;
    const std::string stem = file.path().stem().string();
    const std::string pack =
        stem.substr(stem.starts_with(kReservedMark) ? kReservedMark.size() : 0);
    if (isValidName(pack)) packs.push_back(pack);
  }
  return packs;
}

std::set<LedgerEntry> Ledger::read() const {
  std::set<LedgerEntry> entries;
  if (std::error_code missing; !std::filesystem::exists(path_, missing)) return entries;
  std::istringstream lines(readFile(path_, exporting::kLargestManifest));
  for (std::string line; std::getline(lines, line);) {
    LedgerEntry entry;
    std::istringstream fields(line);
    fields >> entry.cue >> entry.pcmSha256 >> entry.bytes >> entry.path >> entry.checksum;
    if (entry.checksum == ".") entry.checksum.clear();
    if (entry.cue == ".") entry.cue.clear();
    if (entry.pcmSha256 == ".") entry.pcmSha256.clear();
    if (exporting::staysInFolder(entry.path)) entries.insert(entry);
  }
  return entries;
}

void Ledger::append(const std::vector<LedgerEntry>& entries) {
  if (entries.empty()) return;
  std::string text;
  for (const LedgerEntry& entry : entries) text += lineOf(entry);
  appendToOwnFile(path_, text);
}

void Ledger::replace(const std::set<LedgerEntry>& entries) {
  if (entries.empty()) return removeFile(path_);
  std::string text = "# Files that uisfx-render wrote, and that --prune may remove once unused.";
  for (const LedgerEntry& entry : entries) text += lineOf(entry);
  text += '\n';
  if (!fileHolds(path_, text)) Draft(path_, text).commit();
}

}  // namespace uisfx::pipeline
