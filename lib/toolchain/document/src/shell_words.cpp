#include <uisfx/document/shell_words.hpp>
#include <uisfx/json/writer.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace uisfx::document {

std::string shellQuoted(const std::string& word) {
  const auto isPlain = [](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           std::string_view("-_./").find(letter) != std::string::npos;
  };
  if (!word.empty() && std::all_of(word.begin(), word.end(), isPlain)) return word;
  const auto isControl = [](unsigned char letter) { return letter < ' '; };
  if (json::validUtf8(word) != word || std::any_of(word.begin(), word.end(), isControl)) {
    // No report can hold these bytes, but the command has to.
    std::string escaped = "$'";
    for (const char letter : word) {
      escaped += isPlain(letter) ? std::string{letter}
                                 : fmt::format("\\{:03o}", static_cast<unsigned char>(letter));
    }
    return escaped + "'";
  }
  std::string quoted = "'";
  for (const char letter : word) quoted += letter == '\'' ? "'\\''" : std::string{letter};
  return quoted + "'";
}

}  // namespace uisfx::document
