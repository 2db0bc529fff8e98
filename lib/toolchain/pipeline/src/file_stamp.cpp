#include "file_stamp.hpp"

#include <sys/stat.h>

namespace uisfx::pipeline {

FileStamp stampOf(const std::filesystem::path& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return {};
  const std::chrono::sys_seconds second{std::chrono::seconds(status.st_ctim.tv_sec)};
  return {status.st_ino, status.st_size, second + std::chrono::nanoseconds(status.st_ctim.tv_nsec)};
}

}  // namespace uisfx::pipeline
