#include "output_folder.hpp"

#include "ledger.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <map>
#include <utility>

namespace uisfx::pipeline {
namespace {

int openFolder(const std::filesystem::path& path) {
  createFolders(path);
  const int number = open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  if (number < 0) throw fileError("open the folder", path, errno);
  return number;
}

struct EarlierFile {
  std::string pack;
  LedgerEntry entry;
};

std::multimap<std::string, EarlierFile> earlierFilesByStem(const std::filesystem::path& folder,
                                                           std::string_view target) {
  std::multimap<std::string, EarlierFile> files;
  std::error_code none;
  for (const auto& ledger : std::filesystem::directory_iterator(folder / kLedgerFolder, none)) {
    if (ledger.path().extension() != fmt::format(".{}", target)) continue;
    const std::string pack = ledger.path().stem();
    for (const LedgerEntry& entry : Ledger(folder, pack, target).read()) {
      files.emplace(std::filesystem::path(entry.path).stem(), EarlierFile{pack, entry});
    }
  }
  return files;
}

}  // namespace

OutputFolder::OutputFolder(std::filesystem::path path, const std::function<void()>& onWaiting)
    : path_(std::move(path)), lock_(openFolder(path_)) {
  // The kernel drops this lock however the process ends. Some network drives do not offer it.
  if (flock(lock_.number(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
    if (onWaiting) onWaiting();
    if (flock(lock_.number(), LOCK_EX) != 0) throw fileError("lock", path_, errno);
  }
  removeDrafts(path_ / kLedgerFolder);
}

OutputFolder::~OutputFolder() {
  // Fails, as it should, unless there are no ledgers.
  unlinkat(lock_.number(), kLedgerFolder.data(), AT_REMOVEDIR);
}

void OutputFolder::prepare(const std::filesystem::path& folder) {
  const std::scoped_lock lock(mutex_);
  if (prepared_.contains(folder.native())) return;
  createFolders(folder);
  removeDrafts(folder);
  prepared_.insert(folder.native());
}

void OutputFolder::checkEarlierNames(const exporting::Target& target,
                                     std::span<const exporting::PackContent> packs,
                                     bool prune) const {
  const auto earlier = earlierFilesByStem(path_, target.name);
  const auto check = [&](const exporting::SoundName& sound, exporting::Format format) {
    const std::filesystem::path file = target.soundPath(sound, format);
    for (auto [at, end] = earlier.equal_range(file.stem()); at != end; ++at) {
      const auto& [pack, entry] = at->second;
      const bool samePack = pack == sound.pack;
      if ((samePack && (prune || entry.path == file)) || !entry.isPresent(path_)) continue;
      throw Error(fmt::format(
          "cue '{}' of {} would have the same {} name as {}; {}", sound.cue, sound.pack,
          target.name, (path_ / entry.path).string(),
          samePack ? "add --prune to replace that file"
                   : fmt::format("that is cue '{}' of {}, so rename one", entry.cue, pack)));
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
