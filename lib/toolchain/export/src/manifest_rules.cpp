// Playback rules as JSON, from their lists of fields, so that a new rule needs no line here.
#include <uisfx/core/names.hpp>
#include <uisfx/core/rule_fields.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/export/rule_words.hpp>
#include <uisfx/export/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>
#include <type_traits>

namespace uisfx::exporting {
namespace {

/// The recipe's key in camel case, and then the unit: `softClip`, `gainDb`.
template <class Owner, class T>
std::string memberNameOf(const FieldOf<Owner, T>& field) {
  std::string name = field.key;
  for (std::size_t dash = 0; (dash = name.find('-')) != std::string::npos;) {
    name.replace(dash, 2, 1, static_cast<char>(name[dash + 1] - 'a' + 'A'));
  }
  if (std::is_same_v<T, Seconds>) name += "Seconds";
  if (std::is_same_v<T, Decibels>) name += "Db";
  return name;
}

/// How many of a record's first fields are written even at their defaults, as in 0.1.0.
template <class Record>
constexpr std::size_t kAlwaysWritten = SIZE_MAX;
template <>
constexpr std::size_t kAlwaysWritten<CueRules> = 0;
template <>
constexpr std::size_t kAlwaysWritten<CategoryRules> = 1;
template <>
constexpr std::size_t kAlwaysWritten<BusRules> = 4;

struct RuleWriter {
  static std::string text(const std::string& name) { return jsonString(name); }

  template <class T>
  requires std::is_scalar_v<T>
  static std::string text(T value) {
    if constexpr (std::is_enum_v<T>) {
      return jsonString(wordOf(value));
    } else {
      return fmt::format("{}", value);
    }
  }

  template <class Unit>
  static std::string text(Quantity<Unit> quantity) {
    return text(quantity.value);
  }

  template <class T>
  static std::string text(const std::optional<T>& value) {
    return value ? text(*value) : "null";
  }

  template <class T>
  static std::string text(const std::vector<T>& list) {
    std::vector<std::string> items;
    items.reserve(list.size());
    for (const T& item : list) items.push_back(text(item));
    return fmt::format("[{}]", fmt::join(items, ", "));
  }

  template <HasFields Record>
  static std::string text(const Record& record) {
    const Record defaults{};
    std::vector<std::string> members;
    std::size_t place = 0;
    forEachField<Record>([&](const auto& field) {
      const auto& value = record.*field.member;
      if (++place > kAlwaysWritten<Record> && value == defaults.*field.member) return;
      members.push_back(fmt::format(R"("{}": {})", memberNameOf(field), text(value)));
    });
    return fmt::format("{{{}}}", fmt::join(members, ", "));
  }
};

/// A manifest that an app has edited may go past a recipe's range, but not to the other side of 0.
struct RuleReader {
  static double number(const JsonValue& json, const FieldSpec& spec, double widest) {
    return json.number(spec.written.min < 0 ? -widest : 0, spec.written.max > 0 ? widest : 0);
  }

  static void read(const JsonValue& json, Seconds& time, const FieldSpec& spec) {
    time = {number(json, spec, 3600)};
  }
  static void read(const JsonValue& json, Decibels& gain, const FieldSpec& spec) {
    gain = {number(json, spec, 200)};
  }
  static void read(const JsonValue& json, double& value, const FieldSpec& spec) {
    value = number(json, spec, 1e12);
  }
  static void read(const JsonValue& json, int& value, const FieldSpec& spec) {
    const auto least = static_cast<int>(spec.written.min);
    value = json.integer(least < 0 ? -std::numeric_limits<int>::max() : least);
  }
  static void read(const JsonValue& json, bool& flag, const FieldSpec& /*spec*/) {
    flag = json.flag();
  }
  static void read(const JsonValue& json, std::string& name, const FieldSpec& /*spec*/) {
    name = json.name();
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  static void read(const JsonValue& json, Enum& value, const FieldSpec& /*spec*/) {
    const RuleWords words = wordsOf(value);
    const auto found = std::find(words.begin(), words.end(), json.text());
    if (found == words.end()) json.expect(false, fmt::format("one of {}", fmt::join(words, ", ")));
    value = static_cast<Enum>(found - words.begin());
  }

  template <class T>
  static void read(const JsonValue& json, std::optional<T>& value, const FieldSpec& spec) {
    read(json, value.emplace(), spec);
  }

  template <class T>
  static void read(const JsonValue& json, std::vector<T>& list, const FieldSpec& spec) {
    list.clear();
    for (const JsonValue& item : json.items()) read(item, list.emplace_back(), spec);
  }

  template <class T>
  static void read(const JsonValue& json, std::map<std::string, T>& map, const FieldSpec& spec) {
    for (const std::string& key : json.keys()) {
      json.expect(isValidName(key), "keyed by names of a-z, 0-9, - and _");
      read(json[key], map[key], spec);
    }
  }

  template <HasFields Record>
  static void read(const JsonValue& json, Record& record, const FieldSpec& /*spec*/ = {}) {
    forEachField<Record>([&](const auto& field) {
      const std::string name = memberNameOf(field);
      if (field.isRequired || json.find(name)) read(json[name], record.*field.member, field);
    });
  }
};

}  // namespace

std::string formatRules(const CueRules& rules) { return RuleWriter::text(rules); }
std::string formatRules(const CategoryRules& rules) { return RuleWriter::text(rules); }
std::string formatRules(const BusRules& rules) { return RuleWriter::text(rules); }

CueRules readCueRules(const JsonValue& value) {
  CueRules rules;
  RuleReader::read(value, rules);
  if (rules.distance && rules.distance->max < rules.distance->min) {
    value["distance"]["max"].expect(false, "at least `min`");
  }
  return rules;
}

MixRules readMixRules(const JsonValue& object) {
  MixRules mix;
  RuleReader::read(object, mix);
  return mix;
}

}  // namespace uisfx::exporting
