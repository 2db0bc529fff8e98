#include <uisfx/core/error.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/document/text_file.hpp>
#include <uisfx/platform/encodings.hpp>

#include <algorithm>
#include <utility>

namespace uisfx::document {

TextFile::TextFile(std::filesystem::path path, std::string_view bytes) : path_(std::move(path)) {
  for (const auto& [mark, encoding] :
       {std::pair{"\xEF\xBB\xBF", "UTF-8"}, {"\xFF\xFE", "UTF-16LE"}, {"\xFE\xFF", "UTF-16BE"}}) {
    if (!bytes.starts_with(mark)) continue;
    mark_ = mark;
    encoding_ = encoding;
  }
  bytes.remove_prefix(mark_.size());
  text_ = convertText(bytes, encoding_, "UTF-8");
  whole_ = bytes.empty();

  lineStarts_.push_back(0);
  for (std::uint32_t at = 0; at < text_.size(); ++at) {
    // YAML counts a lone carriage return as a line break, but yaml-cpp does not.
    if (text_[at] == '\r' && text_[at + 1] != '\n') text_[at] = '\n';
    if (text_[at] == '\n') lineStarts_.push_back(at + 1);
  }
}

std::string TextFile::encode(std::string_view text) const {
  const std::string bytes = convertText(text, "UTF-8", encoding_);
  if (!text.empty()) throw Error("the new text for " + path_.string() + " is not valid UTF-8");
  return std::string(mark_) + bytes;
}

int TextFile::lineOf(std::size_t offset) const {
  return static_cast<int>(std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin());
}

std::string_view TextFile::line(int number) const {
  const std::string_view rest =
      std::string_view(text_).substr(lineStarts_.at(static_cast<std::size_t>(number) - 1));
  return rest.substr(0, rest.find_first_of("\r\n"));
}

std::string Location::file() const { return source ? source->path().string() : std::string(); }

int Location::line() const { return source ? source->lineOf(begin) : 0; }

int Location::column() const {
  if (!source) return 0;
  const std::string_view before = std::string_view(source->text()).substr(0, begin);
  return static_cast<int>(countCharacters(before.substr(before.rfind('\n') + 1))) + 1;
}

std::string_view Location::text() const {
  return source ? std::string_view(source->text()).substr(begin, end - begin) : std::string_view();
}

std::string Location::describe() const {
  if (!source) return {};
  return file() + ":" + std::to_string(line()) + ":" + std::to_string(column());
}

}  // namespace uisfx::document
