#include "planning.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/synth/fields.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <variant>

namespace uisfx::recipe {
namespace {

/// Rules add and multiply without bound, so what they make of a note is held to these. With
/// what takes add, they must stay within the compiled ranges of synth/fields.hpp.
struct NoteBound {
  std::string_view name;
  Unit unit;
  double min;
  double max;
  double (*of)(const synth::Note&);
};

constexpr auto kNoteBounds = std::to_array<NoteBound>({
    {"start", Unit::Time, 0, 60, [](const synth::Note& note) { return note.at.value; }},
    {"length", Unit::Time, 0, 60, [](const synth::Note& note) { return note.length.value; }},
    {"pitch", Unit::Pitch, 4, 48000, [](const synth::Note& note) { return note.pitch.value; }},
    {"glide", Unit::Interval, -96, 96, [](const synth::Note& note) { return note.glide.value; }},
    {"gain", Unit::Gain, -240, 48, [](const synth::Note& note) { return note.gain.value; }},
    {"ring", Unit::Plain, 0.001, 1000, [](const synth::Note& note) { return note.ring; }},
});

void checkBounds(const synth::Note& note, const ArrangedNote& arranged, const ResolvedCue& cue,
                 const Arrangement& arrangement) {
  for (const NoteBound& bound : kNoteBounds) {
    const double value = bound.of(note);
    if (value >= bound.min && value <= bound.max) continue;
    Diagnostic problem{
        .message = fmt::format("once arranged, this note's {} is {}, outside the limit of {} to {}",
                               bound.name, formatQuantity(value, bound.unit),
                               formatQuantity(bound.min, bound.unit),
                               formatQuantity(bound.max, bound.unit)),
        .where = arranged.written->node->where(),
        .notes = {{"in the cue " + quote(cue.name()), cue.entry->key->where()}}};
    if (!arrangement.rules.empty()) {
      problem.notes.push_back(
          {"the last rule to apply is this one", arrangement.rules.back()->node->where()});
    }
    throw Unplannable{std::move(problem)};
  }
}

/// How far a layer moves with its note.
double followOf(const synth::Layer& layer) {
  const auto* sample = std::get_if<synth::Sample>(&layer.source);
  return sample != nullptr && !sample->root ? 0 : layer.follow;
}

/// Layers of fixed pitch, which most clicks are, must vary with the take as well.
void detuneFixedLayers(synth::Part& part, Semitones by, const ResolvedCue& cue, Budget& budget) {
  const auto follows = [](const synth::Layer& layer) { return followOf(layer) == 1; };
  if (by.value == 0 || std::ranges::all_of(part.instrument->layers, follows)) return;
  budget.spendNotes(weightOf(*part.instrument), cue);
  synth::Instrument detuned = *part.instrument;
  for (synth::Layer& layer : detuned.layers) {
    layer.transpose = layer.transpose + by * (1 - followOf(layer));
  }
  part.instrument = std::move(detuned);
}

synth::Plan laterTake(synth::Plan plan, int take, const ResolvedCue& cue, Budget& budget) {
  // Steps of the golden ratio keep any number of takes well apart in pitch.
  constexpr double kGoldenStep = 0.6180339887498949;
  const Variation& vary = cue.spec.vary;
  const std::uint64_t seed = deriveSeed(seedOf(cue.name()), static_cast<std::uint64_t>(take));
  Random random(seed);
  const Semitones detune = vary.pitch * (2 * std::fmod(0.5 + take * kGoldenStep, 1.0) - 1);
  // Only downwards, since every take has the first one's mastering gain and ceiling.
  const Decibels drop = vary.gain * random.unit();
  const double ring = 1 + vary.decay * random.between(-1, 1);
  const double ratio = maths::toRatio(detune);
  for (synth::Part& part : plan.parts) {
    detuneFixedLayers(part, detune, cue, budget);
    for (synth::Note& note : part.notes) {
      note.pitch = note.pitch * ratio;
      note.gain = note.gain - drop;
      note.ring *= ring;
      note.seed = deriveSeed(seed, note.seed);
    }
  }
  return plan;
}

/// An instrument as one cue plays it.
Shared<synth::Instrument> playedBy(const NamedInstrument& named, const Arrangement& arrangement,
                                   const ResolvedCue& cue, Budget& budget) {
  const Shared<synth::Instrument>& usual = arrangement.loop ? named.instrument : named.forOneShots;
  std::vector<synth::Effect> effects =
      arrangement.metronome.inTime(usual->effects, named.definition->find("effects"));
  if (effects == usual->effects) return usual;
  budget.spendNotes(weightOf(*usual), cue);
  synth::Instrument inTime = *usual;
  inTime.effects = std::move(effects);
  return inTime;
}

/// The takes of `take-instruments` are as they were recorded, and any further ones vary them.
synth::Plan nextTake(const Recipe& recipe, std::span<const synth::Plan> takes,
                     const ResolvedCue& cue, const Arrangement& arrangement, Budget& budget) {
  const std::vector<Name>& own = cue.spec.takeInstruments;
  const std::size_t take = takes.size();
  if (take >= own.size()) {
    return laterTake(takes[own.empty() ? 0 : take % own.size()], static_cast<int>(take), cue,
                     budget);
  }
  synth::Plan plan = takes.front();
  const NamedInstrument& named = *recipe.findInstrument(own[take].value);
  plan.parts.front().instrument = playedBy(named, arrangement, cue, budget);
  return plan;
}

void checkCost(const Cue& cue, const ResolvedCue& resolved, Budget& budget) {
  double work = 0;
  for (const synth::Plan& take : cue.takes) {
    for (const synth::Part& part : take.parts) {
      budget.spendSteps(part.notes.size() * weightOf(*part.instrument), resolved);
    }
    Diagnostic problem{.where = cue.origin.cue};
    const Seconds length = synth::durationOf(take);
    work += synth::workOf(take);
    if (!(length <= synth::kLongestSound)) {
      problem.message =
          fmt::format("{} sounds for {}, longer than the limit of {} s", quote(cue.name),
                      formatQuantity(length.value, Unit::Time), synth::kLongestSound.value);
      problem.help = "its instruments' decays and its effects' tails count";
    } else if (!(work <= synth::kMostWork)) {
      problem.message = quote(cue.name) + " takes more work to render than the limit of " +
                        withCommas(static_cast<std::size_t>(synth::kMostWork)) +
                        " seconds of one sine partial";
      problem.help = "use fewer or shorter notes, layers, partials or takes";
    } else {
      continue;
    }
    for (const InstrumentOrigin& instrument : cue.origin.instruments) {
      if (problem.notes.size() == 3) break;
      problem.notes.push_back({"it plays this instrument", instrument.where});
    }
    throw Unplannable{std::move(problem)};
  }
}

CueOrigin originOf(const ResolvedCue& cue, const Arrangement& arrangement) {
  const CueSpec& spec = cue.spec;
  const Node* level = spec.loudness.value ? spec.loudness.node : spec.level.node;
  CueOrigin origin{cue.entry->key->where(), spec.notes.node->where(),
                   (level != nullptr ? level : cue.entry->key)->where()};
  for (const Effects* effects : {arrangement.packEffects, &spec.effects}) {
    if (!effects->value.empty()) origin.effects = effects->node->where();
  }
  return origin;
}

const LevelSpec& changesTo(const Level* level, const Recipe& recipe) {
  return recipe.spec.levels[static_cast<std::size_t>(level - kLevels.data())];
}

/// The ceiling moves with the offset, or a click that it holds down would not.
synth::Mastering masteringOf(const Recipe& recipe, const CueSpec& spec, const Cue& cue) {
  synth::Mastering own = spec.level.value->mastering;
  const LevelSpec& changes = changesTo(spec.level.value, recipe);
  own = {changes.loudness.value.value_or(own.loudness),
         changes.ceiling.value.value_or(own.ceiling)};
  if (spec.loudness.value) own = {*spec.loudness.value, kOwnLoudnessCeiling};

  const Range allowed = specOf(&synth::Mastering::loudness).written;
  const double loudness = own.loudness.value + cue.loudnessOffset.value;
  if (loudness < allowed.min || loudness > allowed.max) {
    throw Unplannable{
        {.message = fmt::format(
             "with a `loudness-offset` of {} in all, this is {}, outside the limit of {} to {}",
             formatQuantity(cue.loudnessOffset.value, Unit::Gain),
             formatQuantity(loudness, Unit::Loudness), formatQuantity(allowed.min, Unit::Loudness),
             formatQuantity(allowed.max, Unit::Loudness)),
         .where = cue.origin.level},
        true};
  }
  const Decibels lowest{specOf(&synth::Mastering::ceiling).written.min};
  return {{loudness},
          std::clamp(own.ceiling + cue.loudnessOffset, lowest,
                     std::max(own.ceiling, kOwnLoudnessCeiling))};
}

Cue describeCue(const Recipe& recipe, const ResolvedCue& resolved, const Arrangement& arrangement) {
  const CueSpec& spec = resolved.spec;
  Cue cue{.name = std::string(resolved.name()),
          .about = spec.about,
          .category = spec.category,
          .tags = spec.tags,
          .level = std::string(spec.level.value->name),
          .explicitLoudness = spec.loudness.value.has_value(),
          .opposite = spec.opposite.value.value_or(""),
          .rules = spec.rules,
          .origin = originOf(resolved, arrangement),
          .inherited = !recipe.ownsOrIncludes(*resolved.entry->key),
          .speaker = recipe.spec.lint.speaker,
          .loudnessOffset = arrangement.loudnessOffset};
  if (const auto& redefined = changesTo(spec.level.value, recipe).loudness.value;
      redefined && !cue.explicitLoudness) {
    cue.levelChange = {redefined->value - spec.level.value->mastering.loudness.value};
  }
  for (std::size_t rule = 0; rule < kLintRules.size(); ++rule) {
    const std::string_view reason = spec.lint.waive.values[rule];
    if (!reason.empty()) cue.waivers.emplace(kLintRules[rule].name, reason);
  }
  return cue;
}

}  // namespace

const NamedInstrument& instrumentFor(const Recipe& recipe, const ArrangedNote& note) {
  const std::string_view name = note.chosenBy != nullptr ? note.chosenBy->text : note.role;
  for (const std::string_view each : {name, std::string_view("default")}) {
    if (const NamedInstrument* found = recipe.findInstrument(each)) return *found;
  }
  const Node& own = *recipe.lineage.packs.front();
  const Node* instruments = own.find("instruments");
  throw Unplannable{{.message = "the pack has no instrument named 'default'",
                     .where = (instruments != nullptr ? instruments : &own)->where(),
                     .help = "define one, or start from another pack with `extends`",
                     .notes = {{"this note would play it", note.written->node->where()}}},
                    true};
}

synth::Note settled(const ArrangedNote& note) {
  synth::Note result = note.note;
  if (note.shift.value != 0) {
    result.pitch = result.pitch * maths::toRatio({std::clamp(note.shift.value, -1200.0, 1200.0)});
  }
  return result;
}

Cue planCue(const Recipe& recipe, const ResolvedCue& resolved, const Arrangement& arrangement,
            Budget& budget) {
  const CueSpec& spec = resolved.spec;
  Cue cue = describeCue(recipe, resolved, arrangement);
  synth::Plan plan{{}, {}, arrangement.loop, masteringOf(recipe, spec, cue)};
  for (const Effects* written : {&spec.effects, arrangement.packEffects}) {
    const auto effects = arrangement.metronome.inTime(written->value, written->node);
    plan.effects.insert(plan.effects.end(), effects.begin(), effects.end());
  }
  const auto takes = static_cast<std::size_t>(arrangement.takes);
  budget.spendNotes((arrangement.notes.size() + plan.effects.size()) * takes, resolved);

  const std::uint64_t seed = deriveSeed(seedOf(cue.name), 0);
  std::map<const NamedInstrument*, std::size_t> partOf;
  for (const ArrangedNote& arranged : arrangement.notes) {
    synth::Note note = settled(arranged);
    checkBounds(note, arranged, resolved, arrangement);
    note.seed = deriveSeed(seed, note.seed);
    const NamedInstrument& named = instrumentFor(recipe, arranged);
    const auto [slot, fresh] = partOf.emplace(&named, plan.parts.size());
    if (fresh) {
      plan.parts.push_back({playedBy(named, arrangement, resolved, budget), {}});
      cue.origin.instruments.push_back({std::string(named.name), named.key->where()});
    }
    plan.parts[slot->second].notes.push_back(note);
  }
  cue.takes.reserve(takes);
  cue.takes.push_back(std::move(plan));
  for (int take = 1; take < arrangement.takes; ++take) {
    cue.takes.push_back(nextTake(recipe, cue.takes, resolved, arrangement, budget));
  }
  checkCost(cue, resolved, budget);
  return cue;
}

}  // namespace uisfx::recipe
