#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/rule_types.hpp>

#include <iterator>
#include <utility>

#include "field_rows.hpp"
#include "sound_tables.hpp"
#include "specs.hpp"

namespace uisfx::recipe {
namespace {

Unit unitOf(LintUnit unit) {
  switch (unit) {
    case LintUnit::Gain:
      return Unit::Gain;
    case LintUnit::Time:
      return Unit::Time;
    case LintUnit::Frequency:
      return Unit::Frequency;
    default:
      return Unit::Plain;
  }
}

template <class T, class MakeField>
Type<PerLintRule<T>> lintTable(std::string_view title, MakeField fieldFor) {
  std::vector<Row<PerLintRule<T>>> rows;
  for (const LintRule& rule : kLintRules) {
    Field field = fieldFor(rule);
    field.offset = rows.size() * sizeof(T);
    rows.push_back({std::move(field)});
  }
  return record(title, std::move(rows));
}

Type<PerLintRule<std::optional<double>>> thresholdsType() {
  return lintTable<std::optional<double>>("thresholds", [](const LintRule& rule) {
    const Unit unit = unitOf(rule.unit);
    return Field{rule.name, rule.help, optional(number(rule.min, rule.max, unit)).shape,
                 formatQuantity(rule.threshold, unit)};
  });
}

Type<PerLintRule<std::string_view>> waiversType() {
  const auto read = [words = text()](Diagnostics& diagnostics, const Node& node, void* target) {
    std::string reason;
    if (!words.read(diagnostics, node, reason)) return false;
    if (reason.empty()) diagnostics.error(node.where(), "a waiver needs a reason");
    *static_cast<std::string_view*>(target) = detail::isNone(node) ? "" : node.text;
    return !reason.empty();
  };
  const ShapePtr reason = detail::adapt(text().shape, read, {}, true);
  return lintTable<std::string_view>("waive", [&](const LintRule& rule) {
    return Field{rule.name, "Why this cue may break the rule.", reason};
  });
}

/// `instrument` and `take-instruments` each undo the other where it is inherited.
bool settleTakeInstruments(Diagnostics& diagnostics, const Node& node, CueSpec& cue) {
  const Node* several = node.find("take-instruments");
  const Node* one = node.find("instrument");
  if (several != nullptr && one != nullptr) {
    diagnostics.error(one->where(), "a cue has either `instrument` or `take-instruments`");
    return false;
  }
  if (one != nullptr) cue.takeInstruments.clear();
  if (several == nullptr) return true;
  cue.instrument = {cue.takeInstruments.front().value, cue.takeInstruments.front().node};
  if (node.find("takes") == nullptr) {
    cue.takes = {static_cast<int>(cue.takeInstruments.size()), several};
  }
  return true;
}

/// A `level` undoes an inherited `loudness`. Beside one, it is still what rules select by.
bool checkCue(Diagnostics& diagnostics, const Node& node, CueSpec& cue) {
  if (node.find("level") != nullptr && node.find("loudness") == nullptr) cue.loudness = {};
  return settleTakeInstruments(diagnostics, node, cue);
}

Type<CueEntries> cueEntriesType() {
  const auto keep = [](Diagnostics& /*diagnostics*/, const Node& node, void* target) {
    auto& entry = *static_cast<CueEntry*>(target);
    entry.removed = detail::isNone(node);
    if (!entry.removed) entry.layers.push_back(&node);
    return true;
  };
  return {detail::map(detail::adapt(cueType().shape, keep, {}, true), kMostCues,
                      [](void* target, const Node& key) -> void* {
                        auto& cues = *static_cast<CueEntries*>(target);
                        const auto [slot, fresh] =
                            cues.indexOf.emplace(key.text, cues.inOrder.size());
                        if (fresh) cues.inOrder.emplace_back();
                        cues.inOrder[slot->second].key = &key;
                        return &cues.inOrder[slot->second];
                      })};
}

/// Unlike every other list, a file's rules follow its parent's.
Type<std::vector<Located<Rule>>> arrangeType() {
  using Rules = std::vector<Located<Rule>>;
  const Type<Rules> own = list(located(ruleType()), 0, kMostRules);
  return {detail::adapt(own.shape, [own](Diagnostics& diagnostics, const Node& node, void* target) {
    Rules added;
    const bool good = node.kind == Node::Kind::Null || own.read(diagnostics, node, added);
    auto& rules = *static_cast<Rules*>(target);
    if (rules.size() + added.size() > kMostRules) {
      diagnostics.error(node.where(),
                        "with those it inherits, the pack has more than the limit of " +
                            withCommas(kMostRules) + " rules");
      return false;
    }
    std::ranges::move(added, std::back_inserter(rules));
    return good;
  })};
}

// clang-format off
Type<CueSpec> makeCueType() {
  const auto vary = record<Variation>("vary", {
    row("pitch", &Variation::pitch, interval(0, 12), "How far a take's pitch may stray either way."),
    row("gain", &Variation::gain, gain(0, 24), "How much quieter than the first a take may be."),
    row("decay", &Variation::decay, share(0, 0.9), "How far its decays may stray either way."),
  });
  const auto lint = record<CueLint>("cue lint", {
    row("waive", &CueLint::waive, waiversType(), "The rules that this cue may break, each with a reason."),
  });
  std::vector<Row<CueSpec>> rows{
    row("about", &CueSpec::about, text(), "What it means."),
    row("like", &CueSpec::like, located(name()), "Starts from another cue of this pack."),
    row("notes", &CueSpec::notes, gestureType(), "Its gesture."),
    row("arranged", &CueSpec::arranged, located(flag()), "Treats its notes as inherited ones, which every ancestor's rules and `key` move."),
    row("tempo", &CueSpec::tempo, tempoType(), "The tempo of its beats, in place of the pack's."),
    row("loop", &CueSpec::loop, located(optional(rangeOf(&synth::Plan::loop, musicalTime))), "Makes it a seamless loop of exactly this length."),
    row("category", &CueSpec::category, name(), "Its group, for rules, voice limits and buses."),
    row("tags", &CueSpec::tags, list(name(), 0, 32, true), "Labels for rules to select by."),
    row("opposite", &CueSpec::opposite, located(optional(name())), "The cue that undoes it."),
    row("level", &CueSpec::level, located(levelType()), "Its loudness and peak ceiling, by name."),
    row("loudness", &CueSpec::loudness, located(optional(rangeOf(&synth::Mastering::loudness, loudness))), "In place of `level`, its own loudness, under a ceiling of -1 dBTP."),
    row("instrument", &CueSpec::instrument, located(optional(name())), "Plays every note, whatever the rules chose."),
    row("transpose", &CueSpec::transpose, interval(-96, 96), "Moves its pitches, after the rules."),
    row("stretch", &CueSpec::stretch, number(0.01, 100), "Multiplies its onsets and lengths; in a loop, lengths only."),
    row("ring", &CueSpec::ring, number(0.01, 100), "Multiplies its instruments' decays."),
    row("effects", &CueSpec::effects, located(effectsType()), "Run after the instruments' effects and before the pack's."),
    row("takes", &CueSpec::takes, located(takesType()), "How many variations to render."),
    row("take-instruments", &CueSpec::takeInstruments, list(located(name()), 1, synth::kMostCueTakes), "In place of `instrument`, one for each take, such as a recording of its own. Only further `takes` vary."),
    row("vary", &CueSpec::vary, vary, "How later takes differ from the first."),
  };
  for (const Row<CueRules>& rule : cueRuleRows()) rows.push_back(within(&CueSpec::rules, rule));
  rows.push_back(row("lint", &CueSpec::lint, lint, "Its waivers."));
  // `vary` has these keys too, but moving one there would leave the first take as it was.
  const KeyHints hints{
    {"gain", "set `level` or `loudness` to make a cue louder or quieter"},
    {"pitch", "set `transpose`, or the `pitch` of its `notes`"},
    {"loudness-offset", "set `level` or `loudness`, or select the cue in a rule that has a `loudness-offset`"},
    {"motif", "a motif is played by a note, as in notes: [{motif: logo}]"},
    {"decay", "set `ring`, which multiplies the instrument's decays"},
  };
  return checked(record("cue", std::move(rows), hints), checkCue);
}

Type<decltype(PackSpec::levels)> levelsType() {
  const auto loud = located(as<std::optional<Lufs>>(rangeOf(&synth::Mastering::loudness, loudness)));
  const Type<LevelSpec> loudnessAlone{detail::adapt(loud.shape, [loud](Diagnostics& diagnostics, const Node& node, void* level) {
    return loud.read(diagnostics, node, static_cast<LevelSpec*>(level)->loudness);
  })};
  const auto both = record<LevelSpec>("level", {
    row("loudness", &LevelSpec::loudness, loud, "What its cues are mastered to."),
    row("ceiling", &LevelSpec::ceiling, located(as<std::optional<Decibels>>(rangeOf(&synth::Mastering::ceiling, gain))), "Their highest true peak."),
  });
  const auto level = either(loudnessAlone, both, [](const Node& node) { return node.kind == Node::Kind::Map; });
  std::vector<Row<decltype(PackSpec::levels)>> rows;
  rows.reserve(kLevels.size());
  for (const Level& each : kLevels) {
    rows.push_back({{.key = each.name,
                     .help = "Its loudness, or that and its ceiling.",
                     .shape = level.shape,
                     .fallback = formatQuantity(each.mastering.loudness.value, Unit::Loudness),
                     .offset = rows.size() * sizeof(LevelSpec)}});
  }
  return record("levels", std::move(rows));
}

std::vector<Row<PackSpec>> catalogRows() {
  return {
    row("key", &PackSpec::key, located(noteLetterType()), "The key that this file's notes are written in. Inherited notes move into it, by the shortest way."),
    row("tempo", &PackSpec::tempo, tempoType(), "The tempo of every time that is written in beats, inherited ones too."),
    row("motifs", &PackSpec::motifs, mapOf(gestureType(), kMostMotifs), "Phrases for notes to quote. Each replaces an inherited one of the same name."),
    row("cues", &PackSpec::cues, cueEntriesType(), "New cues, and changes to inherited ones; `none` leaves one out."),
    row("categories", &PackSpec::categories, mapOf(located(categoryType()), mostOf(&MixRules::categories)), "Playback rules for each category."),
    row("buses", &PackSpec::buses, mapOf(located(busType()), mostOf(&MixRules::buses)), "The mix graph."),
    row("format", &PackSpec::format, integer(kRecipeFormat, kRecipeFormat), "The version of the recipe language."),
  };
}

Type<PackSpec> makePackType() {
  const auto lint = record<PackLint>("pack lint", {
    row("thresholds", &PackLint::thresholds, thresholdsType(), "A measure above its threshold is a finding."),
    row("speaker", &PackLint::speaker, frequency(kLowestSpeaker.value, kHighestSpeaker.value), "The cutoff of the speaker that `phone-loss` is measured on."),
  });
  std::vector<Row<PackSpec>> rows = catalogRows();
  rows.insert(rows.begin(), {
    row("pack", &PackSpec::name, located(name()), "Its name. Unset: the file's."),
    row("about", &PackSpec::about, text(), "Its character, in a line."),
    row("extends", &PackSpec::extends, text(), "The pack to start from: a name, or a path relative to this file."),
    row("catalog", &PackSpec::catalog, text(), "The path of the catalog to use, or `none` to start with no cues."),
    row("include", &PackSpec::include, list(text(), 0, kMostIncludes, true), "Files that count as part of this one and are read before it: paths relative to this file."),
    row("loudness-offset", &PackSpec::loudnessOffset, located(loudnessOffsetType()), "Makes every cue louder or quieter. It adds to the inherited ones."),
    row("levels", &PackSpec::levels, levelsType(), "Redefines the five levels."),
    row("instruments", &PackSpec::instruments, instrumentsType(), "Each replaces an inherited one of the same name, and may be `like` it."),
    row("arrange", &PackSpec::arrange, arrangeType(), "Rules, applied in order after the inherited ones."),
    row("effects", &PackSpec::effects, located(effectsType()), "Run last, on every cue."),
  });
  rows.push_back(row("lint", &PackSpec::lint, lint, "The linter's thresholds and speaker."));
  return record("pack", std::move(rows));
}
// clang-format on

}  // namespace

Type<const Level*> levelType() {
  std::vector<std::pair<std::string, const Level*>> options;
  options.reserve(kLevels.size());
  for (const Level& level : kLevels) options.emplace_back(level.name, &level);
  return choice(std::move(options));
}

Type<int> takesType() { return integer(1, synth::kMostCueTakes); }

const Type<CueSpec>& cueType() {
  static const Type<CueSpec> type = makeCueType();
  return type;
}

const Type<PackSpec>& packType() {
  static const Type<PackSpec> type = makePackType();
  return type;
}

const Type<PackSpec>& catalogType() {
  static const Type<PackSpec> type = record("catalog", catalogRows());
  return type;
}

const Shape& packShape() { return *packType().shape; }
const Shape& catalogShape() { return *catalogType().shape; }

}  // namespace uisfx::recipe
