#include <uisfx/core/names.hpp>
#include <uisfx/document/reading.hpp>
#include <uisfx/document/table.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace uisfx::document {
namespace {

void reportBadNumber(Diagnostics& diagnostics, const Node& node, const Shape& shape) {
  const std::string spellings = fmt::format("write it like {}", spellingsOf(shape.unit));
  std::string pointed(node.text);
  std::ranges::replace(pointed, ',', '.');
  if (pointed != node.text && parseQuantity(pointed, shape.unit)) {
    diagnostics.error(node.where(), quote(node.text) + " has a comma in a number",
                      "write a decimal point, and no thousands separator");
  } else if (parseQuantity(node.text, Unit::Plain)) {
    diagnostics.error(node.where(), quote(node.text) + " needs a unit", spellings);
  } else {
    const std::string hint = typographyHint(node.text);
    diagnostics.error(node.where(), quote(node.text) + " is not " + shape.describe(),
                      hint.empty() ? spellings : hint + "; " + spellings);
  }
}

std::optional<double> readNumber(const Shape& shape, Diagnostics& diagnostics, const Node& node) {
  if (node.kind != Node::Kind::Scalar) {
    mismatch(diagnostics, node, shape);
    return std::nullopt;
  }
  const std::optional<double> value = parseQuantity(node.text, shape.unit);
  if (!value) {
    reportBadNumber(diagnostics, node, shape);
  } else if (*value < shape.min || *value > shape.max) {
    diagnostics.error(node.where(), quote(node.text) + " is out of range",
                      "expected " + shape.describe());
  } else if (shape.kind == Shape::Kind::Integer && *value != std::floor(*value)) {
    mismatch(diagnostics, node, shape);
  } else {
    return value;
  }
  return std::nullopt;
}

template <class T>
Type<T> numeric(double min, double max, Unit unit) {
  Shape shape{std::is_integral_v<T> ? Shape::Kind::Integer : Shape::Kind::Number, unit, min, max};
  shape.show = [unit](const void* target) {
    const T& value = *static_cast<const T*>(target);
    if constexpr (std::is_arithmetic_v<T>) {
      return formatQuantity(value, unit);
    } else {
      return formatQuantity(value.value, unit);
    }
  };
  return {withReader(std::move(shape), [](const Shape& self, Diagnostics& diagnostics,
                                          const Node& node, void* target) {
    const std::optional<double> value = readNumber(self, diagnostics, node);
    using Number = std::conditional_t<std::is_integral_v<T>, T, double>;
    if (value) *static_cast<T*>(target) = T{static_cast<Number>(*value)};
    return value.has_value();
  })};
}

Type<std::string> stringOf(Shape::Kind kind) {
  Shape shape{kind};
  shape.show = [](const void* target) { return *static_cast<const std::string*>(target); };
  return {withReader(std::move(shape), [](const Shape& self, Diagnostics& diagnostics,
                                          const Node& node, void* target) {
    if (node.kind != Node::Kind::Scalar ||
        (self.kind == Shape::Kind::Name && !isValidName(node.text))) {
      return mismatch(diagnostics, node, self);
    }
    // An escape such as "\e" can spell what the file itself may not hold.
    if (node.quoted && contains(node.where().text(), "\\") &&
        node.text.find_first_of({"\0\a\b\x1B", 4}) != std::string_view::npos) {
      diagnostics.error(node.where(), "an escape in this text spells a control character",
                        "use single quotes, and / in paths");
      return false;
    }
    *static_cast<std::string*>(target) = node.text;
    return true;
  })};
}

/// What most likely left a key without a value.
std::string missingValueHelp(const Node& node, const Shape& shape) {
  const std::string& text = node.source->text();
  const std::size_t next = text.find_first_not_of(": \t", node.end);
  const bool comment = next != std::string::npos && text[next] == '#';
  return (comment ? "# starts a comment unless it is in quotes; expected " : "expected ") +
         shape.describe();
}

/// What was most likely meant by a word that stands where a map should.
std::string missingMapHelp(std::string_view word, const Shape& shape) {
  if (shape.kind != Shape::Kind::Record && shape.kind != Shape::Kind::Map) return {};
  if (contains(word, ":")) return "a space must follow a colon";
  for (const Field& field : shape.fields) {
    if (field.alternative && field.key == word) return fmt::format("write {}: {{}}", word);
    if (std::ranges::count(field.shape->words, word) > 0) {
      return fmt::format("write {{{}: {}}}", field.key, word);
    }
  }
  return {};
}

}  // namespace

bool mismatch(Diagnostics& diagnostics, const Node& node, const Shape& shape) {
  if (node.kind == Node::Kind::Null) {
    diagnostics.error(node.where(), "a value is missing here", missingValueHelp(node, shape));
  } else if (node.kind == Node::Kind::Scalar) {
    std::string hint = typographyHint(node.text);
    if (hint.empty()) hint = missingMapHelp(node.text, shape);
    diagnostics.error(node.where(), "expected " + shape.describe() + ", not " + quote(node.text),
                      hint);
  } else if (node.kind != Node::Kind::Broken) {
    const bool isMap = node.kind == Node::Kind::Map;
    diagnostics.error(
        node.where(), "expected " + shape.describe() + (isMap ? ", not a map" : ", not a list"),
        isMap && shape.kind == Shape::Kind::List ? "start each item with a dash and a space" : "");
  }
  return false;
}

std::string suggest(std::string_view word, std::span<const std::string> known) {
  constexpr std::size_t kMostListed = 24;
  std::string hint = typographyHint(word);
  // Thousands of long names would take seconds to compare, over 50 errors.
  constexpr std::size_t kMostComparisons = 3'000'000;
  std::size_t letters = 0;
  for (const std::string& each : known) letters += each.size();
  if (letters * word.size() > kMostComparisons) return hint;
  if (const auto nearest = nearestName(word, known)) {
    return (hint.empty() ? "" : hint + "; ") + "did you mean " + quote(*nearest) + "?";
  }
  if (!hint.empty() || known.empty() || known.size() > kMostListed) return hint;
  return fmt::format("expected one of: {}", fmt::join(known, ", "));
}

Type<double> number(double min, double max, Unit unit) { return numeric<double>(min, max, unit); }
Type<double> share(double min, double max) { return number(min, max, Unit::Share); }
Type<int> integer(int min, int max) { return numeric<int>(min, max, Unit::Plain); }
Type<Seconds> duration(double min, double max) { return numeric<Seconds>(min, max, Unit::Time); }
Type<Hertz> frequency(double min, double max) { return numeric<Hertz>(min, max, Unit::Frequency); }
Type<Hertz> pitch(double min, double max) { return numeric<Hertz>(min, max, Unit::Pitch); }
Type<Decibels> gain(double min, double max) { return numeric<Decibels>(min, max, Unit::Gain); }
Type<Semitones> interval(double min, double max) {
  return numeric<Semitones>(min, max, Unit::Interval);
}
Type<Lufs> loudness(double min, double max) { return numeric<Lufs>(min, max, Unit::Loudness); }
Type<std::string> text() { return stringOf(Shape::Kind::Text); }
Type<std::string> name() { return stringOf(Shape::Kind::Name); }

Type<bool> flag() {
  Shape shape{Shape::Kind::Flag};
  shape.show = [](const void* target) {
    return *static_cast<const bool*>(target) ? "true" : "false";
  };
  return {withReader(std::move(shape), [](const Shape& self, Diagnostics& diagnostics,
                                          const Node& node, void* target) {
    const std::string word = lowerCase(node.text);
    if (node.kind != Node::Kind::Scalar || (word != "true" && word != "false")) {
      return mismatch(diagnostics, node, self);
    }
    *static_cast<bool*>(target) = word == "true";
    return true;
  })};
}

ShapePtr detail::choice(std::vector<std::string> words, std::function<void(void*, std::size_t)> set,
                        Show show) {
  return withReader(
      {.kind = Shape::Kind::Choice, .words = std::move(words), .show = std::move(show)},
      [set = std::move(set)](const Shape& self, Diagnostics& diagnostics, const Node& node,
                             void* target) {
        if (node.kind != Node::Kind::Scalar) return mismatch(diagnostics, node, self);
        const auto word = std::ranges::find(self.words, node.text);
        if (word == self.words.end()) {
          const std::string help = suggest(node.text, self.words);
          diagnostics.error(node.where(), quote(node.text) + " is not " + self.describe(),
                            help.starts_with("expected") ? "" : help);
          return false;
        }
        set(target, static_cast<std::size_t>(word - self.words.begin()));
        return true;
      });
}

}  // namespace uisfx::document
