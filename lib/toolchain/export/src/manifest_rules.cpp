// Playback rules as JSON, from their lists of fields, so that a new rule needs no line here.
#include <uisfx/core/names.hpp>
#include <uisfx/core/rule_fields.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/export/rule_words.hpp>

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
  static json::Value write(const std::string& name) { return name; }
  static json::Value write(double number) { return json::shortest(number); }
  static json::Value write(std::integral auto number) { return number; }

  template <class Enum>
  requires std::is_enum_v<Enum>
  static json::Value write(Enum value) { return wordOf(value); }

  template <class Unit>
  static json::Value write(Quantity<Unit> quantity) {
    return write(quantity.value);
  }

  template <class T>
  static json::Value write(const std::optional<T>& value) {
    return value ? write(*value) : json::Value();
  }

  template <class T>
  static json::Value write(const std::vector<T>& list) {
    return json::listOf(list, [](const T& item) { return write(item); });
  }

  template <HasFields Record>
  static json::Value write(const Record& record) {
    const Record defaults{};
    json::Object members;
    std::size_t place = 0;
    forEachField<Record>([&](const auto& field) {
      const auto& value = record.*field.member;
      if (++place > kAlwaysWritten<Record> && value == defaults.*field.member) return;
      members.add(memberNameOf(field), write(value));
    });
    return members;
  }
};

/// A manifest that an app has edited may go past a recipe's range, but not to the other side of 0.
struct RuleReader {
  static double number(const json::Node& node, const FieldSpec& spec, double widest) {
    return node.number(spec.written.min < 0 ? -widest : 0, spec.written.max > 0 ? widest : 0);
  }

  static void read(const json::Node& node, Seconds& time, const FieldSpec& spec) {
    time = {number(node, spec, 3600)};
  }
  static void read(const json::Node& node, Decibels& gain, const FieldSpec& spec) {
    gain = {number(node, spec, 200)};
  }
  static void read(const json::Node& node, double& value, const FieldSpec& spec) {
    value = number(node, spec, 1e12);
  }
  static void read(const json::Node& node, int& value, const FieldSpec& spec) {
    const auto least = static_cast<int>(spec.written.min);
    value = node.integer(least < 0 ? -std::numeric_limits<int>::max() : least);
  }
  static void read(const json::Node& node, bool& flag, const FieldSpec& /*spec*/) {
    flag = node.flag();
  }
  static void read(const json::Node& node, std::string& name, const FieldSpec& /*spec*/) {
    name = node.name();
  }

  template <class Enum>
  requires std::is_enum_v<Enum>
  static void read(const json::Node& node, Enum& value, const FieldSpec& /*spec*/) {
    const RuleWords words = wordsOf(value);
    const auto found = std::find(words.begin(), words.end(), node.text());
    if (found == words.end()) node.expect(false, fmt::format("one of {}", fmt::join(words, ", ")));
    value = static_cast<Enum>(found - words.begin());
  }

  template <class T>
  static void read(const json::Node& node, std::optional<T>& value, const FieldSpec& spec) {
    read(node, value.emplace(), spec);
  }

  template <class T>
  static void read(const json::Node& node, std::vector<T>& list, const FieldSpec& spec) {
    list.clear();
    for (const json::Node& item : node.items()) read(item, list.emplace_back(), spec);
  }

  template <class T>
  static void read(const json::Node& node, std::map<std::string, T>& map, const FieldSpec& spec) {
    for (const std::string& key : node.keys()) {
      node.expect(isValidName(key), "keyed by names of a-z, 0-9, - and _");
      read(node[key], map[key], spec);
    }
  }

  template <HasFields Record>
  static void read(const json::Node& node, Record& record, const FieldSpec& /*spec*/ = {}) {
    forEachField<Record>([&](const auto& field) {
      const std::string name = memberNameOf(field);
      if (field.isRequired || node.find(name)) read(node[name], record.*field.member, field);
    });
  }
};

}  // namespace

json::Value formatRules(const CueRules& rules) { return RuleWriter::write(rules); }
json::Value formatRules(const CategoryRules& rules) { return RuleWriter::write(rules); }
json::Value formatRules(const BusRules& rules) { return RuleWriter::write(rules); }

CueRules readCueRules(const json::Node& value) {
  CueRules rules;
  RuleReader::read(value, rules);
  if (rules.distance && rules.distance->max < rules.distance->min) {
    value["distance"]["max"].expect(false, "at least `min`");
  }
  return rules;
}

MixRules readMixRules(const json::Node& object) {
  MixRules mix;
  RuleReader::read(object, mix);
  return mix;
}

}  // namespace uisfx::exporting
