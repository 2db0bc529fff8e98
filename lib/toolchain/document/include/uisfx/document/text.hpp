#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::document {

inline bool isDigit(char letter) { return letter >= '0' && letter <= '9'; }
inline bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) >> 6) == 2; }
inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string lowerCase(std::string_view text);
std::size_t countCharacters(std::string_view text);
/// The bytes of `count` characters from character `first`.
std::string_view sliceCharacters(std::string_view text, std::size_t first, std::size_t count);
/// 1,000,000.
std::string withCommas(std::size_t count);
using TextRow = std::vector<std::string>;
/// Indented lines of columns.
std::string aligned(const std::vector<TextRow>& rows);
/// `text` in double quotes, with whatever YAML needs escaped there.
std::string yamlQuoted(std::string_view text);
/// `text` as a value in a block or between braces, in quotes unless it is surely read back as it
/// is.
std::string yamlScalar(std::string_view text);
/// Names a character that a word processor put in place of the one YAML needs; else empty.
std::string typographyHint(std::string_view text);

}  // namespace uisfx::document
