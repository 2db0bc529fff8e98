#include "pack_writer.hpp"

#include <uisfx/pipeline/packs.hpp>

#include "folder_survey.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <utility>

namespace uisfx::pipeline {

bool isDisturbed(const ExportRecord& record) {
  return std::ranges::any_of(record.stamps,
                             [](const auto& file) { return stampOf(file.first) != file.second; });
}

PackWriter::PackWriter(OutputFolder& folder, const std::string& pack, const ExportOptions& options,
                       const ExportRecord* last)
    : folder_(folder),
      options_(options),
      last_(last),
      asLastLeft_(last != nullptr && !isDisturbed(*last)),
      index_(options.target->indexPath(pack)),
      earlier_(folder.path(), pack, *options.target, options.force),
      ledger_(folder.path(), pack, options.target->name) {}

std::optional<LedgerEntry> PackWriter::entryToKeep(const std::string& path) const {
  if (asLastLeft_ && last_->files.contains(path)) return last_->files.at(path);
  const std::filesystem::path file = folder_.path() / path;
  const std::vector<LedgerEntry> entries = earlier_.entriesOf(path);
  if (options_.target->hasManifest) {
    const auto present = std::ranges::find_if(
        entries, [&](const LedgerEntry& entry) { return entry.isPresent(folder_.path()); });
    return present == entries.end() ? std::nullopt : std::optional(*present);
  }
  std::error_code missing;
  const std::size_t bytes = std::filesystem::file_size(file, missing);
  if (missing || bytes == 0) return std::nullopt;
  const Origin origin = earlier_.originOf(path);
  if (origin == Origin::Foreign) return std::nullopt;
  if (origin == Origin::Own) return LedgerEntry{path, bytes, "", "", checksumOfFile(file)};
  // The index must not come to vouch for an edit.
  return entries.empty() ? LedgerEntry{path} : entries.back();
}

bool PackWriter::keep(const std::string& cue, std::span<const std::string> paths) {
  std::map<std::string, LedgerEntry> kept;
  for (const std::string& path : paths) {
    std::optional<LedgerEntry> entry = entryToKeep(path);
    if (!entry) return false;
    entry->cue = cue;
    kept[path] = std::move(*entry);
  }
  files_.merge(kept);
  return true;
}

void PackWriter::add(LedgerEntry entry, std::optional<std::unique_ptr<Draft>> draft) {
  const std::scoped_lock lock(mutex_);
  ++(draft ? counts_.written : counts_.unchanged);
  counts_.bytes += entry.bytes;
  const std::string path = entry.path;
  files_[path] = std::move(entry);
  if (draft) drafts_[path] = *std::move(draft);
}

void PackWriter::addGrown(const std::string& path, GrowingDraft& content) {
  const bool needed = content.finish();
  add({.path = path, .bytes = content.size(), .checksum = content.checksum()},
      needed ? std::optional(content.take()) : std::nullopt);
}

void PackWriter::draft(LedgerEntry entry, std::string_view bytes) {
  const std::filesystem::path path = folder_.path() / entry.path;
  folder_.prepare(path.parent_path());
  entry.bytes = bytes.size();
  if (entry.pcmSha256.empty()) entry.checksum = checksumOf(bytes);
  if (fileHolds(path, bytes)) return add(std::move(entry), std::nullopt);
  if (!options_.dryRun) return add(std::move(entry), std::make_unique<Draft>(path, bytes));
  GrowingDraft content(path, true);
  content.add(bytes);
  add(std::move(entry), content.finish() ? std::optional(content.take()) : std::nullopt);
}

Checksums PackWriter::soundChecksums() const {
  Checksums checksums;
  for (const auto& [path, entry] : files_) {
    if (formatOfFile(path) && !entry.checksum.empty()) checksums.emplace(path, entry.checksum);
  }
  return checksums;
}

void PackWriter::draft(const exporting::PlannedFile& file) {
  const std::filesystem::path path = folder_.path() / file.path;
  folder_.prepare(path.parent_path());
  GrowingDraft content(path, options_.dryRun);
  if (isBinaryOutput(path)) {
    file.make([&](std::string_view bytes) { content.add(bytes); });
  } else if (path.extension() == ".json") {
    file.make([&](std::string_view json) { content.add(sealedJson(json, soundChecksums())); });
  } else {
    Sealer sealer;
    file.make([&](std::string_view text) {
      sealer.add(text);
      content.add(text);
    });
    content.add(sealComments(path, sealer, file.path == index_ ? soundChecksums() : Checksums{}));
  }
  addGrown(file.path, content);
}

/// The platform of a flat target would take `tap.wav` and `tap.ogg` for one sound.
void PackWriter::findSuperseded() {
  for (const auto& [path, entry] : files_) {
    if (entry.cue.empty()) continue;
    for (const codec::Format format : codec::kFormats) {
      const std::string other =
          std::filesystem::path(path).replace_extension(nameOf(format)).string();
      std::error_code missing;
      if (other == path || !std::filesystem::exists(folder_.path() / other, missing)) continue;
      const bool own = earlier_.originOf(other) == Origin::Own;
      // In the format asked for, it is this very sound under the extension that 0.1.0 gave it.
      const bool replaces = options_.prune || format == options_.formats.front();
      if (!own || !replaces || !isSelected(options_.cues, entry.cue)) {
        throw Error(
            fmt::format("cue '{}' would have the same {} name as {}; {}", entry.cue,
                        options_.target->name, (folder_.path() / other).string(),
                        own && !replaces ? "add --prune to replace that file" : "move that file"));
      }
      superseded_.insert(other);
    }
  }
}

Obstacles PackWriter::check() {
  if (options_.target->flat) findSuperseded();
  const std::set<LedgerEntry> none;
  Obstacles obstacles;
  std::vector<std::string> newPaths;
  for (const auto& [path, draft] : drafts_) {
    const std::filesystem::path file = folder_.path() / path;
    std::error_code missing;
    const std::filesystem::file_status status = std::filesystem::symlink_status(file, missing);
    if (std::filesystem::is_directory(status)) throw fileError("write", file, EISDIR);
    if (!std::filesystem::exists(status)) {
      newPaths.push_back(path);
    } else if (!options_.force) {
      const Origin origin = earlier_.originOf(path, last_ != nullptr ? last_->everWritten : none);
      if (origin == Origin::Foreign) obstacles.foreign.push_back(file.string());
      if (origin == Origin::Edited) obstacles.edited.push_back(file.string());
    }
  }
  folder_.checkCase(newPaths);
  return obstacles;
}

/// The files of earlier runs that are still as the tool wrote them, but no part of the pack now.
std::set<LedgerEntry> PackWriter::leftovers() const {
  std::set<LedgerEntry> left;
  for (const LedgerEntry& entry : earlier_.files()) {
    const bool found = !left.empty() && left.rbegin()->path == entry.path;
    if (!found && !superseded_.contains(entry.path) && !files_.contains(entry.path) &&
        entry.isUntouched(folder_.path())) {
      left.insert(entry);
    }
  }
  return left;
}

bool PackWriter::prunes(const LedgerEntry& entry) const {
  return entry.cue.empty() || options_.cues.empty() ||
         (entry.cue != kUnknownCue && isSelected(options_.cues, entry.cue));
}

std::vector<OutdatedFile> PackWriter::outdated(const recipe::Pack& pack) {
  using State = OutdatedFile::State;
  std::vector<OutdatedFile> files;
  std::error_code missing;
  for (const auto& [path, draft] : drafts_) {
    const std::filesystem::path file = folder_.path() / path;
    const State state = earlier_.originOf(path) == Origin::Own ? State::Changed : State::Edited;
    files.push_back({file, exists(symlink_status(file, missing)) ? state : State::Missing});
  }
  std::set<std::string> known;
  for (const auto& [path, entry] : files_) known.insert(path);
  for (const LedgerEntry& entry : leftovers()) {
    if (prunes(entry)) files.push_back({folder_.path() / entry.path, State::Stale});
  }
  if (!options_.cues.empty()) return files;
  for (const std::string& path :
       unlistedSoundsOf(folder_.path(), pack.name, *options_.target, known)) {
    const auto isIt = [&](const auto& source) { return sameFile(source, folder_.path() / path); };
    if (std::ranges::none_of(pack.files, isIt))
      files.push_back({folder_.path() / path, State::Extra});
  }
  return files;
}

FileCounts PackWriter::commit() {
  const std::filesystem::path index = folder_.path() / index_;
  const std::set<LedgerEntry> left = leftovers();
  auto newIndex = drafts_.extract(index_);

  std::vector<LedgerEntry> notes;
  // Only the old index may know of the leftovers.
  if (newIndex) notes.assign(left.begin(), left.end());
  for (const auto& [path, draft] : drafts_) notes.push_back(files_.at(path));
  ledger_.append(notes);

  const bool setAside = options_.target->indexMeasuresSounds && !drafts_.empty();
  if (setAside && std::rename(index.c_str(), asidePathOf(index).c_str()) != 0 && errno != ENOENT) {
    throw fileError("move", index, errno);
  }
  for (const auto& [path, draft] : drafts_) draft->commit();
  for (const std::string& path : superseded_) removeFile(folder_.path() / path);
  counts_.removed += superseded_.size();
  if (newIndex) {
    newIndex.mapped()->commit();
  } else if (setAside && std::rename(asidePathOf(index).c_str(), index.c_str()) != 0) {
    throw fileError("move", index, errno);
  }
  removeFile(asidePathOf(index));

  std::set<LedgerEntry> unlisted;
  for (const LedgerEntry& entry : left) {
    if (options_.prune && prunes(entry)) {
      const std::filesystem::path path = folder_.path() / entry.path;
      removeFile(path);
      removeFolderIfEmpty(path.parent_path());
      ++counts_.removed;
    } else {
      unlisted.insert(entry);
      counts_.stale += prunes(entry);
    }
  }
  if (!options_.target->hasManifest) {
    for (const auto& [path, entry] : files_) unlisted.insert(entry);
  }
  ledger_.replace(unlisted);
  return counts_;
}

std::shared_ptr<const ExportRecord> PackWriter::record() const {
  auto record = std::make_shared<ExportRecord>(ExportRecord{files_});
  record->everWritten = last_ != nullptr ? last_->everWritten : earlier_.files();
  for (const auto& [path, entry] : files_) {
    record->everWritten.insert(entry);
    const std::filesystem::path file = folder_.path() / path;
    record->stamps.emplace_back(file.string(), stampOf(file));
  }
  return record;
}

}  // namespace uisfx::pipeline
