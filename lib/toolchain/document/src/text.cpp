#include <uisfx/document/diagnostics.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/json/writer.hpp>

#include <fmt/format.h>

#include <algorithm>

namespace uisfx::document {

std::string lowerCase(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::size_t countCharacters(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::ranges::count_if(text, continuesCharacter));
}

std::string_view sliceCharacters(std::string_view text, std::size_t first, std::size_t count) {
  const auto skip = [&](std::size_t at, std::size_t characters) {
    for (; at < text.size() && characters > 0; --characters) {
      ++at;
      while (at < text.size() && continuesCharacter(text[at])) ++at;
    }
    return at;
  };
  const std::size_t begin = skip(0, first);
  return text.substr(begin, skip(begin, count) - begin);
}

std::string printable(std::string_view text) {
  std::string shown;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool highControl = byte >= 0x80 && byte < 0xA0 && shown.ends_with('\xC2');
    if (highControl) shown.pop_back();
    shown += byte < 0x20 || byte == 0x7F || highControl ? ' ' : letter;
  }
  return shown;
}

std::string withCommas(std::size_t count) {
  std::string digits = std::to_string(count);
  for (std::size_t at = digits.size(); at > 3;) digits.insert(at -= 3, 1, ',');
  return digits;
}

std::string aligned(const std::vector<TextRow>& rows) {
  constexpr std::size_t kWidestAligned = 44;
  std::vector<std::size_t> widths;
  for (const TextRow& cells : rows) {
    widths.resize(cells.size());
    for (std::size_t at = 0; at < cells.size(); ++at) {
      const std::size_t width = countCharacters(cells[at]);
      if (width <= kWidestAligned) widths[at] = std::max(widths[at], width);
    }
  }
  std::string text;
  for (const TextRow& cells : rows) {
    for (std::size_t at = 0; at < cells.size(); ++at) {
      text += fmt::format("  {:{}}", printable(cells[at]), std::max<std::size_t>(widths[at], 1));
    }
    text.erase(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

std::string yamlQuoted(std::string_view text) { return json::Value(text).text(); }

std::string yamlScalar(std::string_view text) {
  const bool plain =
      text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_./") == std::string::npos &&
      !text.empty() && text != "null" && text != "true" && text != "false" && text.front() != '-';
  return plain ? std::string(text) : yamlQuoted(text);
}

std::string typographyHint(std::string_view text) {
  const auto holdsAny = [&](std::initializer_list<std::string_view> characters) {
    return std::ranges::any_of(characters, [&](auto each) { return contains(text, each); });
  };
  if (holdsAny({"\u201C", "\u201D", "\u201E", "\u2018", "\u2019"})) {
    return "curly quotes are not quotes in YAML; type straight ones or none";
  }
  if (holdsAny({"\u00A0", "\u202F", "\u3000"})) {
    return "there is a non-breaking or wide space here; type an ordinary space";
  }
  if (holdsAny({"\u200B", "\uFEFF", "\u00AD"})) {
    return "there is an invisible character here; type the word again";
  }
  if (holdsAny({"\u2010", "\u2011", "\u2013", "\u2014"})) {
    return "there is a typographic dash here; type a plain hyphen";
  }
  return {};
}

}  // namespace uisfx::document
