#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <vector>

namespace uisfx {

/// Differs after any change to a file. All 0 if the file is missing.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t size = 0;
  /// Unlike the modification time, this cannot be set back by `cp -p` or `mv`.
  std::chrono::sys_time<std::chrono::nanoseconds> changed;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& path);

/// Unset if the file is missing, or while a write could still come within the same tick of the file
/// system's clock and leave the stamp as it is.
std::optional<FileStamp> settledStampOf(const std::filesystem::path& path);

/// Tells when files have been saved, however an editor does that. It polls, because the kernel's
/// events do not arrive through symbolic links, replaced folders, network drives or some container
/// mounts.
class FileWatch {
 public:
  struct Save {
    /// A file became missing or empty, which is usually an editor halfway through a save.
    bool halfway = false;
    std::chrono::steady_clock::time_point at;  ///< Of the earliest change.
  };

  FileWatch() = default;
  explicit FileWatch(const std::filesystem::path& file) { follow({file}); }

  /// Watches exactly these files from here on. Returns whether any of them is new to it.
  bool follow(const std::vector<std::filesystem::path>& files);

  /// What has changed since the last call, if anything.
  std::optional<Save> poll();
  /// Whether poll() finds a save that is not halfway.
  bool saved();

 private:
  std::map<std::filesystem::path, FileStamp> stamps_;
};

}  // namespace uisfx
