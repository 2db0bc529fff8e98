#include "editing/setting_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace uisfx::studio {
namespace {

using document::parseQuantity;
using document::Unit;

constexpr std::string_view kDigits = "0123456789.";

/// " ms" of "120 ms". A note's name and a bare 0 have none, and take the usual one.
std::string unitSuffixOf(const recipe::Setting& setting) {
  const auto afterDigits = [](const std::string& text) {
    return text.substr(text.find_last_of(kDigits) + 1);
  };
  const Unit unit = setting.shape->unit;
  std::string written = afterDigits(setting.text);
  if (parseQuantity("1" + written, unit)) return written;
  return afterDigits(document::formatQuantity(unit == Unit::Time ? 0.1 : 1, unit));
}

}  // namespace

bool isNoteName(const recipe::Setting& setting) {
  return setting.number && std::isalpha(static_cast<unsigned char>(setting.text.front())) != 0;
}

std::string spellNumber(const recipe::Setting& setting, double number) {
  const document::Shape& shape = *setting.shape;
  if (!setting.number) throw Error(setting.path + " does not take a number");
  number = std::clamp(number, shape.min, shape.max);
  if (shape.kind == document::Shape::Kind::Integer) return std::to_string(std::lround(number));
  if (isNoteName(setting)) {
    std::string name = document::noteName(number);
    name.resize(std::min(name.find(' '), name.size()));
    if (parseQuantity(name, shape.unit)) return name;
  }
  const std::string suffix = unitSuffixOf(setting);
  const bool relative = shape.min < 0 && (shape.unit == Unit::Gain || shape.unit == Unit::Interval);
  const bool writtenUnsigned = setting.number != 0.0 && setting.text.find_first_of(kDigits) == 0;
  const double scaled = number / parseQuantity("1" + suffix, shape.unit).value();
  return fmt::format("{}{:g}{}", number > 0 && relative && !writtenUnsigned ? "+" : "",
                     scaled + 0.0, suffix);  // Adding 0 turns -0 into 0.
}

std::string spellTyped(const Control& setting, std::string_view typed) {
  const document::Shape& shape = *setting.shape;
  std::string text(typed);
  if (setting.number && parseQuantity(text, Unit::Plain)) text += unitSuffixOf(setting);
  if (setting.number && !parseQuantity(text, shape.unit)) {
    throw Error(document::quote(typed) + " is not " + shape.describe());
  }
  if (!setting.number && std::ranges::count(setting.choices, text) == 0) {
    throw Error(document::quote(typed) + " is not a choice for " + setting.label);
  }
  return text;
}

}  // namespace uisfx::studio
