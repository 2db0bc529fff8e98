#include "output_folder.hpp"

#include <uisfx/platform/file_names.hpp>

#include "ledger.hpp"

#include <fmt/format.h>

#include <map>
#include <utility>

namespace uisfx::pipeline {
namespace {

struct EarlierFile {
  std::string pack;
  LedgerEntry entry;
};

std::multimap<std::string, EarlierFile> earlierFilesByStem(const std::filesystem::path& folder,
                                                           std::string_view target) {
  std::multimap<std::string, EarlierFile> files;
  for (const std::string& pack : Ledger::packsIn(folder, target)) {
    for (const LedgerEntry& entry : Ledger(folder, pack, target).read()) {
      files.emplace(std::filesystem::path(entry.path).stem(), EarlierFile{pack, entry});
    }
  }
  return files;
}

}  // namespace

OutputFolder::OutputFolder(const ExportOptions& options) : path_(options.folder) {
  if (options.dryRun) return;
  lock_.emplace(path_, options.onWaiting);
  created_.insert(lock_->created().begin(), lock_->created().end());
  removeDrafts(path_ / kLedgerFolder);
}

OutputFolder::~OutputFolder() {
  if (!lock_) return;
  removeFolderIfEmpty(path_ / kLedgerFolder);
  for (const std::filesystem::path& folder : created_) removeFolderIfEmpty(folder);
}

void OutputFolder::prepare(const std::filesystem::path& folder) {
  const std::scoped_lock lock(mutex_);
  if (!lock_ || prepared_.contains(folder.native())) return;
  for (const std::filesystem::path& each : createFolders(folder)) created_.insert(each);
  removeDrafts(folder);
  prepared_.insert(folder.native());
}

void OutputFolder::checkCase(std::span<const std::string> paths) const {
  PortablePaths held;
  const auto addEntries = [&](const std::filesystem::path& folder) {
    std::error_code none;
    for (const auto& entry : std::filesystem::directory_iterator(path_ / folder, none)) {
      const std::filesystem::path name = folder / entry.path().filename();
      const bool hidden = name.filename().native().starts_with('.');
      // A folder made for the drafts must not hide the one that it clashes with.
      if (!hidden && !created_.contains(path_ / name)) held.add(name.generic_string());
    }
  };
  std::set<std::filesystem::path> listed;
  for (const std::string& path : paths) {
    std::filesystem::path folder;
    for (const std::filesystem::path& part : std::filesystem::path(path)) {
      if (listed.insert(folder).second) addEntries(folder);
      folder /= part;
    }
    if (const auto why = held.add(path)) {
      throw Error(fmt::format("cannot write {}: {}; rename one", (path_ / path).string(), *why));
    }
  }
}

void OutputFolder::checkOtherPacks(const exporting::Target& target,
                                   std::span<const exporting::PackContent> packs) const {
  const auto earlier = earlierFilesByStem(path_, target.name);
  const auto check = [&](const exporting::SoundName& sound, codec::Format format) {
    const std::filesystem::path file = target.soundPath(sound, format);
    for (auto [at, end] = earlier.equal_range(file.stem()); at != end; ++at) {
      const auto& [pack, entry] = at->second;
      if (pack == sound.pack || !entry.isPresent(path_)) continue;
      throw Error(fmt::format(
          "cue '{}' of {} would have the same {} name as {}; that is cue '{}' of {}, so rename one",
          sound.cue, sound.pack, target.name, (path_ / entry.path).string(), entry.cue, pack));
    }
  };
  for (const exporting::PackContent& pack : packs) {
    for (const exporting::CueContent& cue : pack.cues) {
      for (int take = 1; take <= cue.takes; ++take) {
        check({pack.name, cue.name, take}, pack.formats.front());
      }
    }
  }
}

}  // namespace uisfx::pipeline
