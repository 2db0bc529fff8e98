#include <uisfx/core/elementary.hpp>
#include <uisfx/document/note_names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/document/units.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <vector>

namespace uisfx::document {
namespace {

struct Suffix {
  Unit unit;
  std::string_view text;
  int exponent;
};

constexpr auto kSuffixes = std::to_array<Suffix>({
    {Unit::Plain, "", 0},
    {Unit::Share, "", 0},
    {Unit::Share, "%", -2},
    {Unit::Time, "s", 0},
    {Unit::Time, "ms", -3},
    {Unit::Frequency, "hz", 0},
    {Unit::Frequency, "khz", 3},
    {Unit::Pitch, "hz", 0},
    {Unit::Pitch, "khz", 3},
    {Unit::Gain, "db", 0},
    {Unit::Interval, "st", 0},
    {Unit::Interval, "ct", -2},
    {Unit::Loudness, "lufs", 0},
    {Unit::Beats, "beat", 0},
    {Unit::Beats, "beats", 0},
    {Unit::Tempo, "bpm", 0},
});

struct UnitWords {
  std::string_view name;
  std::string_view spellings;
};

/// In the order of Unit.
constexpr auto kUnitWords = std::to_array<UnitWords>({
    {"number", "2 or 0.5"},
    {"share", "0.6 or 60%"},
    {"time", "120ms or 0.12s"},
    {"frequency", "440Hz or 1.2kHz"},
    {"pitch", "440Hz, 1.2kHz, F#4 or Bb3"},
    {"gain", "-6dB"},
    {"interval", "+7st or -15ct"},
    {"loudness", "-24 LUFS"},
    {"beat-count", "0.5beat, 2beats or 1/3beat"},
    {"tempo", "120bpm"},
});

bool skipAny(std::string_view& text, std::initializer_list<std::string_view> prefixes) {
  for (const std::string_view prefix : prefixes) {
    if (!text.starts_with(prefix)) continue;
    text.remove_prefix(prefix.size());
    return true;
  }
  return false;
}

template <class T, class... Format>
bool takeNumber(std::string_view& text, T& value, Format... format) {
  const auto [end, problem] =
      std::from_chars(text.data(), text.data() + text.size(), value, format...);
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return problem == std::errc();
}

std::optional<double> parseNote(std::string_view text) {
  if (text.empty() || !isDigit(text.back())) return std::nullopt;
  const int octave = text.back() - '0';
  text.remove_suffix(1);
  const std::optional<int> aboveC = parseNoteLetter(text);
  if (!aboveC) return std::nullopt;
  return kA4.value * maths::toRatio({static_cast<double>(*aboveC - kAAboveC + 12 * (octave - 4))});
}

}  // namespace

std::optional<int> parseNoteLetter(std::string_view text) {
  const std::size_t natural = std::string_view("c d ef g a b").find(lowerCase(text.substr(0, 1)));
  if (text.empty() || text[0] == ' ' || natural == std::string_view::npos) return std::nullopt;
  text.remove_prefix(1);
  int aboveC = static_cast<int>(natural);
  if (skipAny(text, {"#", "\u266F"})) {
    ++aboveC;
  } else if (skipAny(text, {"b", "\u266D"})) {
    --aboveC;
  }
  return text.empty() ? std::optional(aboveC) : std::nullopt;
}

std::optional<double> parseQuantity(std::string_view text, Unit unit) {
  if (unit == Unit::Pitch) {
    if (const auto note = parseNote(text)) return note;
  }
  const bool negative = skipAny(text, {"-", "\u2212", "\u2013"});
  if (!negative) skipAny(text, {"+"});
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789."));
  double value = 0;
  if (digits.empty() || !takeNumber(text, value, std::chars_format::fixed)) return std::nullopt;
  short exponent = 0;
  const bool scientific = skipAny(text, {"e+", "E+", "e", "E"});
  if (scientific && !takeNumber(text, exponent)) return std::nullopt;
  if (unit == Unit::Beats && !scientific && skipAny(text, {"/"})) {
    unsigned divisor = 0;
    if (!takeNumber(text, divisor) || divisor == 0) return std::nullopt;
    value /= divisor;
  }
  while (skipAny(text, {" ", "\u00A0", "\u202F", "\u2009"})) continue;
  if (text.empty() && value == 0) return 0.0;

  const std::string suffix = lowerCase(text);
  const auto* known = std::ranges::find_if(
      kSuffixes, [&](const Suffix& each) { return each.unit == unit && each.text == suffix; });
  if (known == kSuffixes.end()) return std::nullopt;
  // Scaling the text, not the number, makes 0.3ms and 0.0003s the same to the last bit.
  if (const int scale = exponent + known->exponent; scale != 0) {
    const std::string scaled = std::string(digits) + 'e' + std::to_string(scale);
    std::string_view rest = scaled;
    if (!takeNumber(rest, value)) return std::nullopt;
  }
  return negative ? 0 - value : value;
}

std::string formatQuantity(double value, Unit unit) {
  const double size = std::abs(value);
  switch (unit) {
    case Unit::Time:
      return size < 1 ? fmt::format("{:g}ms", value * 1000) : fmt::format("{:g}s", value);
    case Unit::Frequency:
    case Unit::Pitch:
      return size < 1000 ? fmt::format("{:g}Hz", value) : fmt::format("{:g}kHz", value / 1000);
    case Unit::Gain:
      return fmt::format("{}{:g}dB", value > 0 ? "+" : "", value);
    case Unit::Interval:
      if (value == 0) return "0st";
      return size < 1 ? fmt::format("{:+g}ct", value * 100) : fmt::format("{:+g}st", value);
    case Unit::Loudness:
      return fmt::format("{:g} LUFS", value);
    case Unit::Beats:
      return fmt::format("{:g}beat{}", value, size > 1 ? "s" : "");
    case Unit::Tempo:
      return fmt::format("{:g}bpm", value);
    default:
      return fmt::format("{:g}", value);
  }
}

std::string noteName(double hertz) {
  static constexpr auto kLetters =
      std::to_array({"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"});
  const double aboveC0 = maths::toSemitones(hertz / kA4.value).value + kAAboveC + 48;
  const double nearest = std::round(aboveC0);
  const double octave = std::floor(nearest / 12);
  const double cents = std::round((aboveC0 - nearest) * 100);
  return fmt::format("{}{}{}", kLetters[static_cast<std::size_t>(nearest - 12 * octave)],
                     static_cast<int>(octave), cents == 0 ? "" : fmt::format(" {:+g}ct", cents));
}

std::string_view nameOf(Unit unit) { return kUnitWords[static_cast<std::size_t>(unit)].name; }

std::string_view spellingsOf(Unit unit) {
  return kUnitWords[static_cast<std::size_t>(unit)].spellings;
}

std::string patternOf(Unit unit) {
  std::vector<std::string> suffixes;
  for (const Suffix& suffix : kSuffixes) {
    if (suffix.unit != unit) continue;
    std::string& anyCase = suffixes.emplace_back();
    for (const char letter : suffix.text) {
      anyCase += letter == '%' ? "%" : std::string{'[', letter, char(letter - 'a' + 'A'), ']'};
    }
  }
  return fmt::format(R"(^({}[-+−–]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+{})?\s*({})|0)$)",
                     unit == Unit::Pitch ? R"([A-Ga-g][#b♯♭]?\d|)" : "",
                     unit == Unit::Beats ? R"(|/\d+)" : "", fmt::join(suffixes, "|"));
}

}  // namespace uisfx::document
