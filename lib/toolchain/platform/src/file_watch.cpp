#include <uisfx/platform/file_watch.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <utility>

namespace uisfx {

using namespace std::chrono_literals;

FileStamp stampOf(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
  const std::chrono::sys_seconds second{std::chrono::seconds(status.st_ctim.tv_sec)};
  return {status.st_ino, status.st_size, second + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

std::optional<FileStamp> settledStampOf(const std::filesystem::path& path) {
  const FileStamp stamp = stampOf(path);
  // A file system that gives whole seconds may count them in twos.
  const auto tick = stamp.changed.time_since_epoch() % 1s == 0s ? 2000ms : 20ms;
  if (stamp == FileStamp{} || std::chrono::system_clock::now() < stamp.changed + tick) {
    return std::nullopt;
  }
  return stamp;
}

bool FileWatch::follow(const std::vector<std::filesystem::path>& files) {
  std::map<std::filesystem::path, FileStamp> followed;
  bool anyNew = false;
  for (const std::filesystem::path& file : files) {
    const auto known = stamps_.find(file);
    anyNew |= known == stamps_.end();
    followed[file] = known == stamps_.end() ? stampOf(file) : known->second;
  }
  stamps_ = std::move(followed);
  return anyNew;
}

std::optional<FileWatch::Save> FileWatch::poll() {
  std::optional<Save> save;
  for (auto& [path, stamp] : stamps_) {
    const FileStamp now = stampOf(path);
    if (std::exchange(stamp, now) == now) continue;
    const auto age = now.inode == 0 ? 0ns : std::chrono::system_clock::now() - now.changed;
    const auto at = std::chrono::steady_clock::now() - std::max(age, 0ns);
    if (!save) save = Save{.at = at};
    save->at = std::min(save->at, at);
    save->halfway |= now.size == 0;
  }
  return save;
}

bool FileWatch::saved() {
  const std::optional<Save> save = poll();
  return save && !save->halfway;
}

}  // namespace uisfx
