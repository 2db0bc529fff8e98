#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace uisfx::codec {

/// The bytes of an audio file, in memory or on disk, with corrections laid over them.
class AudioBytes {
 public:
  /// `memory` must outlive it. `name` is for messages.
  AudioBytes(std::string_view memory, std::string name);
  /// Throws Error if the file cannot be opened.
  explicit AudioBytes(const std::filesystem::path& path);

  const std::string& name() const { return name_; }
  std::uint64_t size() const { return size_; }

  /// Each gives fewer than `count` bytes at the end.
  std::size_t copy(char* to, std::uint64_t at, std::size_t count);
  std::string read(std::uint64_t at, std::size_t count);

  /// Later reads see `bytes` at this place.
  void correct(std::uint64_t at, std::string bytes);
  /// Hides bytes at each end, before any correction is made.
  void trim(std::uint64_t front, std::uint64_t back);

 private:
  std::string name_;
  std::string_view memory_;
  std::ifstream file_;
  std::uint64_t origin_ = 0;
  std::uint64_t size_ = 0;
  std::vector<std::pair<std::uint64_t, std::string>> corrections_;
};

}  // namespace uisfx::codec
