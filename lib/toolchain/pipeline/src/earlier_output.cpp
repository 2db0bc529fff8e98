#include "earlier_output.hpp"

#include <uisfx/export/bank_file.hpp>
#include <uisfx/platform/files.hpp>

#include "seal.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>
#include <utility>

namespace uisfx::pipeline {
namespace {

std::vector<LedgerEntry> entriesAt(const std::set<LedgerEntry>& entries, const std::string& path) {
  std::vector<LedgerEntry> found;
  for (auto at = entries.lower_bound({path}); at != entries.end() && at->path == path; ++at) {
    found.push_back(*at);
  }
  return found;
}

/// The two versions of a text in which git has marked conflicts.
std::array<std::string, 2> sidesOf(const std::string& text) {
  enum class Section { Shared, Ours, Base, Theirs } section = Section::Shared;
  std::array<std::string, 2> sides;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("<<<<<<<")) {
      section = Section::Ours;
    } else if (line.starts_with("|||||||")) {
      section = Section::Base;
    } else if (line.starts_with("=======")) {
      section = Section::Theirs;
    } else if (line.starts_with(">>>>>>>")) {
      section = Section::Shared;
    } else {
      if (section == Section::Shared || section == Section::Ours) sides[0] += line + '\n';
      if (section == Section::Shared || section == Section::Theirs) sides[1] += line + '\n';
    }
  }
  return sides;
}

bool isUnsealedManifest(const std::string& text) {
  try {
    return sameButForLayout(text, formatManifest(exporting::parseManifest(text, "")));
  } catch (const Error&) {
    return false;
  }
}

/// Other tools write howler.js's format too, so every line must be as the web target has it.
bool isUnsealedSprite(const std::string& text, const exporting::Target& target) {
  std::istringstream stream(text);
  std::vector<std::string> lines;
  for (std::string line; std::getline(stream, line);) lines.push_back(line);
  return lines.size() > 5 && lines[1].starts_with(R"(  "src": ["sprite.)") &&
         lines[2].starts_with(R"(  "sprite": {)") &&
         std::all_of(lines.begin() + 3, lines.end() - 2,
                     [&](const std::string& line) { return target.listedOn(line, ""); });
}

/// Whether nothing was added to the end of a source file.
bool endsAsGenerated(const std::filesystem::path& path) {
  std::ifstream file(path, std::ios::binary);
  std::string last;
  for (std::string line; std::getline(file, line);) {
    if (!sameButForLayout(line, "")) last = line;
  }
  return sameButForLayout(last, "}") || last.starts_with("#endif") ||
         last.starts_with("<resources");
}

}  // namespace

std::filesystem::path asidePathOf(const std::filesystem::path& index) {
  return index.parent_path() / ("." + index.filename().string() + ".old");
}

EarlierOutput::EarlierOutput(std::filesystem::path folder, const std::string& pack,
                             const exporting::Target& target, bool force)
    : folder_(std::move(folder)),
      pack_(pack),
      target_(target),
      files_(Ledger(folder_, pack, target.name).read()) {
  const std::filesystem::path index = folder_ / target.indexPath(pack);
  // After a kill, a checkout can bring an index back beside the one that was set aside.
  for (const std::filesystem::path& path : {asidePathOf(index), index}) {
    if (std::error_code missing; !std::filesystem::is_regular_file(path, missing)) continue;
    listed_.clear();
    if (target.hasManifest) {
      readManifest(path, force);
    } else if (path.extension() == bank::kExtension) {
      readBank(path);
    } else {
      readIndex(path);
    }
    if (path != index) reliable_ = false;
  }
}

void EarlierOutput::readManifest(const std::filesystem::path& path, bool force) {
  const std::string text = readFile(path, exporting::kLargestManifest);
  const bool conflicted = text.find("\n<<<<<<< ") != std::string::npos;
  manifest_.reset();
  for (const std::string& side : conflicted ? sidesOf(text) : std::array{text, std::string()}) {
    try {
      if (side.empty()) continue;
      exporting::Manifest manifest = exporting::parseManifest(side, path.string());
      addSounds(manifest);
      if (!conflicted) manifest_ = std::move(manifest);
    } catch (const exporting::NewerManifest&) {
      if (!force) throw;
    } catch (const Error&) {
      // It vouches for nothing, and originOf() keeps it from being replaced.
      continue;
    }
  }
  if (!manifest_) reliable_ = false;
}

void EarlierOutput::addSounds(const exporting::Manifest& manifest) {
  for (const exporting::ManifestSound& sound : manifest.sounds) {
    if (sound.take == 1) listed_.push_back(sound.cue);
    for (const auto& [format, file] : sound.files) {
      files_.insert({pack_ + "/" + file.path, file.bytes, sound.cue,
                     codec::isLossless(format) ? sound.pcmSha256 : ""});
    }
  }
}

/// A bank has a checksum, so one that can be read, and is of this pack, vouches for itself.
void EarlierOutput::readBank(const std::filesystem::path& path) {
  try {
    const engine::PackInfo info = exporting::readBankFile(path).info;
    if (info.name != pack_) return;
    for (const engine::CueInfo& cue : info.cues) listed_.push_back(cue.name);
    files_.insert(
        {target_.indexPath(pack_), std::filesystem::file_size(path), "", "", checksumOfFile(path)});
  } catch (const Error&) {
    // It vouches for nothing, and originOf() keeps it from being replaced.
    return;
  }
}

void EarlierOutput::readIndex(const std::filesystem::path& path) {
  Checksums checksums;
  std::set<std::string> quoted;
  std::ifstream file(path, std::ios::binary);
  for (std::string line; std::getline(file, line);) {
    if (line.find('"') == std::string::npos) continue;
    if (auto name = target_.listedOn(line, pack_)) listed_.push_back(std::move(*name));
    readChecksum(line, checksums);
    std::istringstream parts(line);
    for (std::string part; std::getline(parts, part, '"') && std::getline(parts, part, '"');) {
      quoted.insert(part);
    }
  }
  if (checksums.empty()) namedOnly_.merge(quoted);
  for (const auto& [name, checksum] : checksums) {
    if (!exporting::staysInFolder(name)) continue;
    std::error_code missing;
    const std::size_t bytes = std::filesystem::file_size(folder_ / name, missing);
    if (!missing) files_.insert({name, bytes, target_.bundles() ? "" : kUnknownCue, "", checksum});
  }
}

std::vector<LedgerEntry> EarlierOutput::entriesOf(const std::string& path) const {
  return entriesAt(files_, path);
}

Origin EarlierOutput::originOf(const std::string& path,
                               const std::set<LedgerEntry>& alsoOwn) const {
  const std::filesystem::path file = folder_ / path;
  std::error_code missing;
  if (!std::filesystem::exists(std::filesystem::symlink_status(file, missing))) return Origin::Own;
  if (!std::filesystem::is_regular_file(file, missing)) return Origin::Foreign;
  const std::size_t bytes = std::filesystem::file_size(file, missing);
  if (bytes == 0) return Origin::Own;
  if (!formatOfFile(path) && file.extension() != bank::kExtension) return originOfText(path);

  const std::vector<LedgerEntry> entries = entriesOf(path);
  const auto matches = [&](const LedgerEntry& entry) { return entry.isUntouched(folder_); };
  if (std::ranges::any_of(entries, matches) ||
      std::ranges::any_of(entriesAt(alsoOwn, path), matches)) {
    return Origin::Own;
  }
  if (!namedOnly_.contains((target_.flat ? file.stem() : file.filename()).string())) {
    return entries.empty() ? Origin::Foreign : Origin::Edited;
  }
  // Where the ledger of that run is gone, only the file's own layout can show an edit.
  const bool inLedger =
      std::ranges::any_of(entries, [](const auto& each) { return each.checksum.empty(); });
  return !inLedger && matches({path, bytes}) ? Origin::Own : Origin::Edited;
}

Origin EarlierOutput::originOfText(const std::string& path) const {
  const Seal seal = sealOf(folder_ / path);
  if (seal != Seal::Missing) return seal == Seal::Broken ? Origin::Edited : Origin::Own;
  std::vector<LedgerEntry> entries = entriesOf(path);
  const Origin otherwise = entries.empty() ? Origin::Foreign : Origin::Edited;
  std::erase_if(entries, [](const LedgerEntry& entry) { return !entry.checksum.empty(); });
  const auto present = [&](const LedgerEntry& entry) { return entry.isPresent(folder_); };
  return (entries.empty() || std::ranges::any_of(entries, present)) && isUnsealedOutput(path)
             ? Origin::Own
             : otherwise;
}

/// Whether a text file is as 0.1.0 wrote it.
bool EarlierOutput::isUnsealedOutput(const std::string& path) const {
  constexpr std::size_t kNoticeWithin = 256;
  const std::filesystem::path file = folder_ / path;
  if (file.extension() != ".json") {
    return readStart(file, kNoticeWithin).find(exporting::kGeneratedNotice) != std::string::npos &&
           endsAsGenerated(file);
  }
  return std::ranges::all_of(
      sidesOf(readFile(file, exporting::kLargestManifest)), [&](const std::string& text) {
        return target_.hasManifest ? isUnsealedManifest(text) : isUnsealedSprite(text, target_);
      });
}

}  // namespace uisfx::pipeline
