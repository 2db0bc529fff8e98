#include "pack_writer.hpp"

#include <uisfx/pipeline/packs.hpp>

#include <unistd.h>

#include <cerrno>
#include <cstdio>
#include <utility>

namespace uisfx::pipeline {

PackWriter::PackWriter(OutputFolder& folder, const std::string& pack, const ExportOptions& options)
    : folder_(folder),
      pack_(pack),
      options_(options),
      ledger_(folder.path(), pack, options.target->name),
      earlierFiles_(ledger_.read()) {
  if (options.target->hasManifest) readEarlierManifest();
}

void PackWriter::readEarlierManifest() {
  setIndex(pack_ + "/" + exporting::kManifestName);
  std::error_code missing;
  earlier_.reliable = std::filesystem::exists(index_, missing);
  const std::filesystem::path path = earlier_.reliable ? index_ : asidePath();
  if (!std::filesystem::exists(path, missing)) {
    earlier_.reliable = true;
    return;
  }
  try {
    earlier_.content =
        exporting::parseManifest(readFile(path, exporting::kLargestManifest), path.string());
  } catch (const exporting::NewerManifest&) {
    throw;
  } catch (const Error&) {
    earlier_.reliable = false;
    return;
  }
  for (const exporting::ManifestSound& sound : earlier_.content->sounds) {
    for (const auto& [format, file] : sound.files) {
      earlierFiles_.insert({pack_ + "/" + file.path, file.bytes, sound.cue,
                            exporting::isLossless(format) ? sound.pcmSha256 : ""});
    }
  }
}

std::filesystem::path PackWriter::asidePath() const {
  return index_.parent_path() / ("." + index_.filename().string() + ".old");
}

bool PackWriter::keep(std::span<const std::string> paths) {
  std::map<std::string, LedgerEntry> kept;
  for (const std::string& path : paths) {
    for (auto entry = earlierFiles_.lower_bound({path});
         entry != earlierFiles_.end() && entry->path == path; ++entry) {
      if (entry->isPresent(folder_.path())) kept[path] = *entry;
    }
    if (!kept.contains(path)) return false;
  }
  files_.merge(kept);
  return true;
}

void PackWriter::setIndexAside() {
  if (!changing_ && !index_.empty() && std::rename(index_.c_str(), asidePath().c_str()) != 0 &&
      errno != ENOENT) {
    throw fileError("move", index_, errno);
  }
  changing_ = true;
}

void PackWriter::write(LedgerEntry entry, std::string_view bytes) {
  const std::filesystem::path path = folder_.path() / entry.path;
  folder_.prepare(path.parent_path());
  std::optional<Draft> draft;
  if (!fileHolds(path, bytes)) draft.emplace(path, bytes);

  entry.bytes = bytes.size();
  {
    const std::scoped_lock lock(mutex_);
    if (draft) {
      setIndexAside();
      ledger_.append(entry);
    }
    ++(draft ? counts_.written : counts_.unchanged);
    counts_.bytes += entry.bytes;
    const std::string key = entry.path;
    files_[key] = std::move(entry);
  }
  if (draft) draft->commit();
}

/// The files of earlier runs that are still as the tool wrote them, but no part of the pack now.
std::set<LedgerEntry> PackWriter::leftovers() const {
  std::set<LedgerEntry> left;
  for (const LedgerEntry& entry : earlierFiles_) {
    const bool found = !left.empty() && left.rbegin()->path == entry.path;
    if (found || files_.contains(entry.path)) continue;
    if (options_.prune ? entry.isUntouched(folder_.path()) : entry.isPresent(folder_.path())) {
      left.insert(entry);
    }
  }
  return left;
}

FileCounts PackWriter::finish(std::string_view index) {
  const std::set<LedgerEntry> left = leftovers();
  if (!index_.empty()) {
    folder_.prepare(index_.parent_path());
    counts_.bytes += index.size();
    if (fileHolds(index_, index)) {
      ++counts_.unchanged;
    } else {
      // Only the old manifest may know of these.
      for (const LedgerEntry& entry : left) ledger_.append(entry);
      Draft(index_, index).commit();
      ++counts_.written;
    }
    removeFile(asidePath());
  }

  std::set<LedgerEntry> unlisted;
  for (const LedgerEntry& entry : left) {
    const bool selected = entry.cue.empty() || isSelected(options_.cues, entry.cue);
    if (options_.prune && selected) {
      const std::filesystem::path path = folder_.path() / entry.path;
      removeFile(path);
      rmdir(path.parent_path().c_str());  // Succeeds only if that was its last file.
      ++counts_.removed;
    } else {
      unlisted.insert(entry);
      counts_.stale += selected;
    }
  }
  if (!options_.target->hasManifest) {
    for (const auto& [path, entry] : files_) unlisted.insert(entry);
  }
  ledger_.replace(unlisted);
  return counts_;
}

}  // namespace uisfx::pipeline
