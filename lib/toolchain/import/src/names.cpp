#include "names.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/file_names.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace uisfx::importing {
namespace {

bool isLower(char letter) { return letter >= 'a' && letter <= 'z'; }
bool isAscii(char letter) { return static_cast<unsigned char>(letter) < 0x80; }

/// The plain spelling of a character of two bytes: nothing for an accent, which macOS keeps apart
/// from its letter, and unset for what is not Latin.
std::optional<std::string_view> latinSpelling(unsigned code) {
  constexpr unsigned kFirstLetter = 0xC0;
  constexpr std::string_view kLetters =
      "AAAAAA?CEEEEIIIIDNOOOOO OUUUUY??aaaaaa?ceeeeiiiidnooooo ouuuuy?y"
      "AaAaAaCcCcCcCcDdDdEeEeEeEeEeGgGgGgGgHhHhIiIiIiIiIi??JjKkkLlLlLlL"
      "lLlNnNnNnnNnOoOoOo??RrRrRrSsSsSsSsTtTtTtUuUuUuUuUuUuWwYyYZzZzZzs";
  static_assert(kFirstLetter + kLetters.size() == 0x180);
  constexpr auto kPairs = std::to_array<std::pair<unsigned, std::string_view>>({{0xC6, "AE"},
                                                                                {0xDE, "TH"},
                                                                                {0xDF, "ss"},
                                                                                {0xE6, "ae"},
                                                                                {0xFE, "th"},
                                                                                {0x132, "IJ"},
                                                                                {0x133, "ij"},
                                                                                {0x152, "OE"},
                                                                                {0x153, "oe"}});
  for (const auto& [each, spelling] : kPairs) {
    if (each == code) return spelling;
  }
  if (code < kFirstLetter) return " ";
  if (code - kFirstLetter < kLetters.size()) return kLetters.substr(code - kFirstLetter, 1);
  if (code >= 0x300 && code < 0x370) return "";
  return std::nullopt;
}

std::string withoutAccents(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const auto first = static_cast<unsigned char>(text[0]);
    const bool pair = first >> 5 == 6 && text.size() > 1 && document::continuesCharacter(text[1]);
    const auto spelling =
        pair ? latinSpelling((first & 0x1FU) << 6 | (text[1] & 0x3FU)) : std::nullopt;
    plain += spelling.value_or(text.substr(0, 1));
    text.remove_prefix(spelling ? 2 : 1);
  }
  return plain;
}

std::string_view withoutLastJoiner(std::string_view words) {
  return words.substr(0, words.size() - (words.ends_with('-') ? 1 : 0));
}

}  // namespace

std::string wordsOf(std::string_view text) {
  std::string words;
  char before = ' ';
  for (const char letter : withoutAccents(text)) {
    if (letter == '\'') continue;
    const char lower = foldCase(letter);
    const bool kept = isLower(lower) || document::isDigit(letter) || !isAscii(letter);
    const bool startsWord = !kept || (letter != lower && isLower(before));
    if (startsWord && !words.empty() && words.back() != '-') words += '-';
    if (kept) words += lower;
    before = letter;
  }
  return std::string(withoutLastJoiner(words));
}

std::optional<Numbered> splitTakeNumber(std::string_view words) {
  const std::size_t start = words.find_last_not_of("0123456789") + 1;
  const std::string digits(words.substr(start));
  const bool padded = digits.size() > 1 && digits[0] == '0';
  if (digits.empty() || digits.size() > (padded ? 4 : 2)) return std::nullopt;
  std::string_view stem = withoutLastJoiner(words.substr(0, start));
  const std::size_t lastWord = stem.rfind('-') + 1;
  constexpr std::array kWordsForATake{"take", "v", "var", "variation", "alt", "rr"};
  if (std::ranges::count(kWordsForATake, stem.substr(lastWord)) > 0) {
    stem = withoutLastJoiner(stem.substr(0, lastWord));
  }
  return Numbered{std::string(stem), std::stoi(digits), padded};
}

std::string validNameOf(std::string_view words) {
  constexpr std::size_t kLongest = 44;
  std::string ascii(words);
  std::ranges::replace_if(
      ascii, [](char letter) { return !isAscii(letter); }, ' ');
  const std::string name(withoutLastJoiner(wordsOf(ascii).substr(0, kLongest)));
  if (name.empty()) return "sound";
  // Generated code makes identifiers of names.
  return document::isDigit(name[0]) || whyUnportable(name) ? "sound-" + name : name;
}

std::string TakenNames::claim(const std::string& name) {
  int& count = timesAsked_[name];
  if (++count == 1) return name;
  for (;; ++count) {
    std::string free = name + '-';
    for (int rest = count; rest > 0; rest = (rest - 1) / 26) {
      free.insert(name.size() + 1, 1, static_cast<char>('a' + (rest - 1) % 26));
    }
    if (timesAsked_.emplace(free, 1).second) return free;
  }
}

}  // namespace uisfx::importing
