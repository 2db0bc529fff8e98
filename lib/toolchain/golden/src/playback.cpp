#include <uisfx/core/rule_fields.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/export/rule_words.hpp>
#include <uisfx/golden/playback.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "maps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <type_traits>
#include <utility>

namespace uisfx::golden {
namespace {

/// Keys and values as a recipe spells them.
using RuleValues = std::vector<std::pair<std::string_view, std::string>>;

std::string textOf(Seconds time) { return formatQuantity(time.value, document::Unit::Time); }
std::string textOf(Decibels gain) { return formatQuantity(gain.value, document::Unit::Gain); }
std::string textOf(const std::string& name) { return name; }

template <class T>
requires std::is_scalar_v<T> std::string textOf(T value) {
  if constexpr (std::is_enum_v<T>) {
    return std::string(exporting::wordOf(value));
  } else {
    return fmt::to_string(value);
  }
}

// Each of these binds every member, so that a new one does not compile until it is described.

std::string textOf(const VoiceLimit& limit) {
  const auto& [voices, whenFull] = limit;
  return fmt::format("{} {}", voices, textOf(whenFull));
}

std::string textOf(const DistanceRange& distance) {
  const auto& [min, max, rolloff] = distance;
  return fmt::format("{}..{} {}", min, max, textOf(rolloff));
}

std::string textOf(const Duck& duck) {
  const auto& [by, gain, attack, release] = duck;
  return fmt::format("{} by {} with attack {} and release {}", textOf(gain), by, textOf(attack),
                     textOf(release));
}

template <class T>
std::string textOf(const std::optional<T>& value) {
  return value ? textOf(*value) : "none";
}

template <class T>
std::string textOf(const std::vector<T>& list) {
  std::string text;
  for (const T& entry : list) text += (text.empty() ? "" : " and ") + textOf(entry);
  return list.empty() ? "none" : text;
}

template <HasFields Rules>
RuleValues valuesOf(const Rules& rules, RuleValues values = {}) {
  forEachField<Rules>(
      [&](const auto& field) { values.emplace_back(field.key, textOf(rules.*field.member)); });
  return values;
}

RuleValues valuesOf(const CuePlayback& cue) {
  return valuesOf(cue.rules, {{"category", cue.category}, {"loop", textOf(cue.loop)}});
}

CuePlayback cueInEffect(CuePlayback cue) {
  cue.rules.retrigger =
      cue.rules.retrigger.value_or(cue.loop ? Retrigger::Ignore : Retrigger::Restart);
  return cue;
}

CategoryRules categoryInEffect(const MixRules& mix, const std::string& name) {
  CategoryRules rules = mix.categories.contains(name) ? mix.categories.at(name) : CategoryRules{};
  if (rules.bus.empty()) rules.bus = name;
  return rules;
}

BusRules busInEffect(const MixRules& mix, const std::string& name) {
  BusRules rules = mix.buses.contains(name) ? mix.buses.at(name) : BusRules{};
  if (name == "master") rules.outputs.clear();
  std::ranges::sort(rules.outputs);
  std::ranges::stable_sort(rules.ducks, {}, &Duck::by);
  return rules;
}

template <class Rules>
void addIfChanged(std::vector<RuleChange>& changes, const char* scope, const std::string& name,
                  const Rules& before, const Rules& after) {
  if (before == after) return;
  const RuleValues was = valuesOf(before);
  const RuleValues is = valuesOf(after);
  std::vector<std::string> moves;
  for (std::size_t at = 0; at < was.size(); ++at) {
    if (was[at] == is[at]) continue;
    moves.push_back(fmt::format("{} ({} to {})", was[at].first, was[at].second, is[at].second));
  }
  if (moves.empty()) moves.emplace_back("a value moved by less than a millionth");
  changes.push_back({scope, name, fmt::to_string(fmt::join(moves, ", "))});
}

}  // namespace

Playback playbackOf(const recipe::Pack& pack) {
  Playback playback{pack.mix};
  for (const recipe::Cue& cue : pack.cues) {
    playback.cues[cue.name] = {cue.category, cue.isLoop(), cue.rules};
  }
  return playback;
}

std::vector<RuleChange> comparePlayback(const Playback& before, const Playback& after,
                                        std::span<const std::string> globs) {
  std::vector<RuleChange> changes;
  for (const std::string& name : keysOfBoth(before.mix.buses, after.mix.buses)) {
    addIfChanged(changes, "bus", name, busInEffect(before.mix, name), busInEffect(after.mix, name));
  }
  for (const std::string& name : keysOfBoth(before.mix.categories, after.mix.categories)) {
    addIfChanged(changes, "category", name, categoryInEffect(before.mix, name),
                 categoryInEffect(after.mix, name));
  }
  for (const auto& [name, cue] : after.cues) {
    const CuePlayback* old = findIn(before.cues, name);
    if (old == nullptr || !pipeline::isSelected(globs, name)) continue;
    addIfChanged(changes, "cue", name, cueInEffect(*old), cueInEffect(cue));
  }
  return changes;
}

}  // namespace uisfx::golden
