#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>

namespace uisfx::pipeline {

/// Differs after any change to a file. All 0 if the file is missing.
struct FileStamp {
  std::uint64_t inode = 0;
  std::int64_t size = 0;
  /// Unlike the modification time, this cannot be set back by `cp -p` or `mv`.
  std::chrono::sys_time<std::chrono::nanoseconds> changed;
  bool operator==(const FileStamp&) const = default;
};

FileStamp stampOf(const std::filesystem::path& path);

}  // namespace uisfx::pipeline
