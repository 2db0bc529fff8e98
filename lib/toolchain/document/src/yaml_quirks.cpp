#include "yaml_quirks.hpp"

#include <uisfx/document/text.hpp>

#include <charconv>
#include <cstdint>
#include <optional>

namespace uisfx::document {
namespace {

constexpr char kHiddenQuestionMark = '\xF8';
constexpr char kHiddenBackslash = '\xF9';
constexpr std::size_t kPairLength = 12;

/// Whether a `?` here is YAML's sign for a key, as against a character of some text.
bool marksKey(std::string_view text, std::size_t at) {
  if (at + 1 < text.size() && !contains(" \t\r\n", text.substr(at + 1, 1))) return false;
  // Only a list's dashes may come between it and the start of a line or value.
  const std::size_t last = text.substr(0, at).find_last_not_of(" \t-");
  if (at > 0 && text[at - 1] == '-') return false;
  return last == std::string_view::npos || contains("\n[{,", text.substr(last, 1)) ||
         (text[last] == ':' && last + 1 < at);
}

/// The character that a pair of escapes at the start of `text` spells.
std::optional<std::uint32_t> escapedPair(std::string_view text, char backslash) {
  const auto half = [&](std::size_t at, std::uint32_t first) -> std::optional<std::uint32_t> {
    std::uint32_t code = 0;
    if (text.size() < kPairLength || text[at] != backslash || text[at + 1] != 'u') return {};
    std::from_chars(text.data() + at + 2, text.data() + at + 6, code, 16);
    return code - first < 0x400 ? std::optional(code - first) : std::nullopt;
  };
  const auto high = half(0, 0xD800);
  const auto low = half(kPairLength / 2, 0xDC00);
  return high && low ? std::optional(0x10000 + (*high << 10 | *low)) : std::nullopt;
}

}  // namespace

std::string textForParser(std::string text) {
  for (std::size_t at = 0; (at = text.find_first_of("?\\", at)) != std::string::npos; ++at) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (text[at] == '?') {
      if (!marksKey(text, at)) text[at] = kHiddenQuestionMark;
    } else if (rest.starts_with("\\\\")) {
      ++at;
    } else if (escapedPair(rest, '\\')) {
      text[at] = text[at + kPairLength / 2] = kHiddenBackslash;
    } else if (rest.starts_with("\\_") || rest.starts_with("\\N")) {
      text[at] = kHiddenBackslash;
    }
  }
  return text;
}

std::string valueFromParser(std::string_view parsed, bool doubleQuoted) {
  std::string value;
  for (std::size_t at = 0; at < parsed.size(); ++at) {
    if (parsed[at] != kHiddenBackslash) {
      value += parsed[at] == kHiddenQuestionMark ? '?' : parsed[at];
    } else if (!doubleQuoted) {
      value += '\\';
    } else if (const auto code = escapedPair(parsed.substr(at), kHiddenBackslash)) {
      value += static_cast<char>(0xF0 | *code >> 18);
      for (const int shift : {12, 6, 0}) value += static_cast<char>(0x80 | (*code >> shift & 0x3F));
      at += kPairLength - 1;
    } else {
      value += parsed.substr(++at).starts_with('_') ? "\xC2\xA0" : "\xC2\x85";
    }
  }
  return value;
}

}  // namespace uisfx::document
