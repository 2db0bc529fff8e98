#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::document {

/// The text of one file, as UTF-8 with no byte-order mark. Line endings are as they were saved.
class TextFile : public std::enable_shared_from_this<TextFile> {
 public:
  /// Takes UTF-8, or UTF-16 with a byte-order mark.
  TextFile(std::filesystem::path path, std::string_view bytes);

  const std::filesystem::path& path() const { return path_; }
  const std::string& text() const { return text_; }

  /// False when text() stops short, at bytes that are not in the file's encoding.
  bool whole() const { return whole_; }

  /// The bytes to save for an edited text(), in this file's encoding.
  std::string encode(std::string_view text) const;

  /// Lines count from 1.
  int lineOf(std::size_t offset) const;
  /// Without its line ending.
  std::string_view line(int number) const;

 private:
  std::filesystem::path path_;
  std::string text_;
  std::string_view mark_;
  const char* encoding_ = "UTF-8";
  bool whole_ = true;
  std::vector<std::uint32_t> lineStarts_;
};

/// A span of bytes in TextFile::text(), or nowhere.
struct Location {
  std::shared_ptr<const TextFile> source;
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  explicit operator bool() const { return source != nullptr; }
  bool operator==(const Location&) const = default;

  /// Empty or 0 for nowhere. Columns count characters, from 1.
  std::string file() const;
  int line() const;
  int column() const;
  std::string_view text() const;
  /// "file:line:column".
  std::string describe() const;
};

}  // namespace uisfx::document
