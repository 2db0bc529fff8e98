#include <uisfx/core/rule_names.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/golden/playback.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "maps.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace uisfx::golden {
namespace {

/// Keys and values as a recipe spells them.
using RuleValues = std::vector<std::pair<std::string_view, std::string>>;

std::string timeText(Seconds time) { return formatQuantity(time.value, document::Unit::Time); }
std::string gainText(Decibels gain) { return formatQuantity(gain.value, document::Unit::Gain); }

std::string limitText(const std::optional<VoiceLimit>& limit) {
  if (!limit) return "none";
  return fmt::format("{} {}", limit->voices,
                     kWhenFullNames.at(static_cast<std::size_t>(limit->whenFull)));
}

std::string distanceText(const std::optional<DistanceRange>& distance) {
  if (!distance) return "none";
  return fmt::format("{}..{} {}", distance->min, distance->max,
                     kRolloffNames.at(static_cast<std::size_t>(distance->rolloff)));
}

Retrigger retriggerOf(const CuePlayback& cue) {
  return cue.rules.retrigger.value_or(cue.loop ? Retrigger::Ignore : Retrigger::Restart);
}

// Each of these binds every member, so that a new rule does not compile until it is described.

RuleValues valuesOf(const CuePlayback& cue) {
  const auto& [cooldown, retrigger, limit, priority, distance] = cue.rules;
  return {
      {"category", cue.category},
      {"loop", fmt::to_string(cue.loop)},
      {"cooldown", timeText(cooldown)},
      {"retrigger", std::string(kRetriggerNames.at(static_cast<std::size_t>(retriggerOf(cue))))},
      {"limit", limitText(limit)},
      {"priority", fmt::to_string(priority)},
      {"distance", distanceText(distance)}};
}

RuleValues valuesOf(const CategoryRules& category) {
  const auto& [limit, fade, bus] = category;
  return {{"limit", limitText(limit)}, {"fade", timeText(fade)}, {"bus", bus}};
}

std::string ducksText(const std::vector<Duck>& ducks) {
  std::vector<std::string> texts;
  texts.reserve(ducks.size());
  for (const auto& [by, gain, attack, release] : ducks) {
    texts.push_back(fmt::format("{} by {} with attack {} and release {}", gainText(gain), by,
                                timeText(attack), timeText(release)));
  }
  return texts.empty() ? "none" : fmt::to_string(fmt::join(texts, " and "));
}

RuleValues valuesOf(const BusRules& bus) {
  const auto& [gain, mute, softClip, outputs, ducks] = bus;
  return {{"gain", gainText(gain)},
          {"mute", fmt::to_string(mute)},
          {"soft-clip", fmt::to_string(softClip)},
          {"outputs", outputs.empty() ? "none" : fmt::to_string(fmt::join(outputs, " and "))},
          {"duck", ducksText(ducks)}};
}

CuePlayback cueInEffect(CuePlayback cue) {
  cue.rules.retrigger = retriggerOf(cue);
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
