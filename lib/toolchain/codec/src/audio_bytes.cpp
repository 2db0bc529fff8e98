#include "audio_bytes.hpp"

#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <cerrno>

namespace uisfx::codec {

AudioBytes::AudioBytes(std::string_view memory, std::string name)
    : name_(std::move(name)), memory_(memory), size_(memory.size()) {}

AudioBytes::AudioBytes(const std::filesystem::path& path)
    : name_(path.string()), file_(path, std::ios::binary) {
  if (!file_) throw fileError("read", path, errno);
  std::error_code problem;
  size_ = std::filesystem::file_size(path, problem);
  if (problem) throw fileError("read", path, problem.value());
}

std::size_t AudioBytes::copy(char* to, std::uint64_t at, std::size_t count) {
  if (at >= size_) return 0;
  count = std::min<std::uint64_t>(count, size_ - at);
  if (file_.is_open()) {
    file_.clear();
    file_.seekg(static_cast<std::streamoff>(origin_ + at));
    count = file_.read(to, static_cast<std::streamsize>(count)).gcount();
  } else {
    memory_.copy(to, count, origin_ + at);
  }
  for (const auto& [place, bytes] : corrections_) {
    const std::uint64_t end = std::min(place + bytes.size(), at + count);
    for (std::uint64_t i = std::max(place, at); i < end; ++i) to[i - at] = bytes[i - place];
  }
  return count;
}

std::string AudioBytes::read(std::uint64_t at, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(copy(bytes.data(), at, count));
  return bytes;
}

void AudioBytes::correct(std::uint64_t at, std::string bytes) {
  corrections_.emplace_back(at, std::move(bytes));
}

void AudioBytes::trim(std::uint64_t front, std::uint64_t back) {
  origin_ += front;
  size_ -= std::min(front + back, size_);
}

}  // namespace uisfx::codec
