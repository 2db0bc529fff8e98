#include "arrange.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/document/note_names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/file_names.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace uisfx::recipe {
namespace {

constexpr std::size_t kStepsForAPattern = 4;
constexpr std::size_t kStepsForSnapping = 16;

template <class Matches>
bool matchesAny(const std::vector<Name>& words, Matches matches) {
  return words.empty() || std::ranges::any_of(words, matches, &Name::value);
}

bool isPattern(const std::string& word) { return word.find_first_of("*?[") != std::string::npos; }

/// The interval from a pitch to the nearest note of the scale.
Semitones toScale(const Snap& snap, Hertz pitch, Semitones shift) {
  // Rounding error must not decide between two equally near notes.
  constexpr double kTowardsLower = 1e-6;
  const double aboveRoot =
      maths::toSemitones(pitch / kA4).value + shift.value + kAAboveC - snap.root;
  double nearest = 12;
  for (const int degree : snap.scale) {
    const double move =
        degree + 12 * std::round((aboveRoot - degree - kTowardsLower) / 12) - aboveRoot;
    if (std::abs(move + kTowardsLower) < std::abs(nearest + kTowardsLower)) nearest = move;
  }
  return {std::abs(nearest) < kTowardsLower ? 0 : nearest};
}

void movePan(synth::Note& note, double by) {
  note.pan = std::clamp(note.pan + by, -1.0, 1.0);
  if (note.panTo) note.panTo = std::clamp(*note.panTo + by, -1.0, 1.0);
}

/// Such a copy is part of its note's tone, and adds no pitch or onset.
bool isUnison(const Doubling& doubling) {
  return doubling.transpose.value == 0 && doubling.delay.amount == 0;
}

class Arranger {
 public:
  Arranger(const Recipe& recipe, const ResolvedCue& cue, Budget& budget)
      : recipe_(recipe),
        cue_(cue),
        spec_(cue.spec),
        name_(cue.name()),
        budget_(budget),
        result_{.metronome = Metronome(spec_.tempo.value ? spec_.tempo : recipe.spec.tempo)} {}

  Arrangement run() && {
    result_.packEffects = &recipe_.spec.effects;
    for (const Located<Decibels>& offset : recipe_.loudnessOffsets) {
      result_.loudnessOffset = result_.loudnessOffset + offset.value;
    }
    expand();
    for (; generation_ < recipe_.generations.size(); ++generation_) {
      const Generation& generation = recipe_.generations[generation_];
      if (generation.key != nullptr) moveToKey(generation);
      for (const Located<Rule>& rule : generation.rules) {
        if (select(rule.value)) apply(rule);
      }
    }
    if (spec_.takes.node != nullptr) result_.takes = spec_.takes.value;
    for (ArrangedNote& each : result_.notes) {
      each.shift = each.shift + spec_.transpose;
      stretch(each.note, spec_.stretch);
      each.note.ring *= spec_.ring;
      if (spec_.instrument.value) each.chosenBy = spec_.instrument.node;
    }
    return std::move(result_);
  }

 private:
  Seconds secondsOf(const MusicalTime& time) const { return result_.metronome.secondsOf(time); }

  void expand() {
    ExpandedGesture gesture = expandGesture(recipe_, cue_, result_.metronome, budget_);
    result_.notes = std::move(gesture.notes);
    result_.quotations = std::move(gesture.quotations);
    if (!spec_.loop.value) return;
    const Seconds loop = result_.loop.emplace(secondsOf(*spec_.loop.value));
    // Thirds of a beat that fill a loop may add up to a hair less than it.
    const Seconds end = spec_.loop.value->inBeats != nullptr ? loop - Seconds{1e-9} : loop;
    for (const ArrangedNote& each : result_.notes) {
      if (each.note.at < end) continue;
      throw Unplannable{{.message = "this note starts at " +
                                    formatQuantity(each.note.at.value, Unit::Time) +
                                    ", when the loop has ended",
                         .where = each.written->node->where(),
                         .notes = {{"the loop's length is set here", spec_.loop.node->where()}}}};
    }
  }

  void moveToKey(const Generation& generation) {
    budget_.spendSteps(result_.notes.size(), cue_);
    bool any = false;
    for (ArrangedNote& each : result_.notes) {
      if (each.firstToMove >= generation_) continue;
      each.shift = each.shift + generation.toKey.value_or(Semitones{});
      any = true;
    }
    if (any) result_.keys.push_back(&generation);
  }

  bool mayMove(const ArrangedNote& each) const {
    return each.selected && each.firstToMove <= generation_;
  }

  bool matchesCue(const Selector& selector) {
    budget_.spendSteps(1 + selector.tags.size() * (1 + spec_.tags.size()) +
                           selector.categories.size() + selector.names.size(),
                       cue_);
    const auto named = [&](const std::string& word) {
      if (!isPattern(word)) return word == name_;
      budget_.spendSteps(kStepsForAPattern * (word.size() + 1), cue_);
      return matchesGlob(word, name_);
    };
    const auto tagged = [&](const std::string& tag) {
      return std::ranges::count(spec_.tags, tag) > 0;
    };
    return matchesAny(selector.categories, [&](auto& word) { return word == spec_.category; }) &&
           (selector.levels.empty() ||
            std::ranges::count(selector.levels, spec_.level.value) > 0) &&
           matchesAny(selector.tags, tagged) && matchesAny(selector.names, named);
  }

  /// Marks the notes that the rule applies to, and returns whether there are any.
  bool select(const Rule& rule) {
    if (!matchesCue(rule.when)) return false;
    const Selector& unless = rule.unless.value;
    const bool excluding = rule.unless.node != nullptr && matchesCue(unless);
    budget_.spendSteps(result_.notes.size() * (1 + rule.when.roles.size() + unless.roles.size() +
                                               (rule.snap ? kStepsForSnapping : 0)),
                       cue_);
    for (ArrangedNote& each : result_.notes) {
      const auto hasRole = [&](const std::string& role) { return role == each.role; };
      each.selected =
          matchesAny(rule.when.roles, hasRole) && !(excluding && matchesAny(unless.roles, hasRole));
    }
    return std::ranges::any_of(result_.notes, &ArrangedNote::selected);
  }

  void stretch(synth::Note& note, double factor) const {
    if (!result_.loop) note.at = note.at * factor;
    note.length = note.length * factor;
  }

  void apply(const Located<Rule>& located) {
    const Rule& rule = located.value;
    result_.rules.push_back(&located);
    if (rule.takes) result_.takes = *rule.takes;
    if (rule.effects.node != nullptr) result_.packEffects = &rule.effects;
    result_.loudnessOffset = result_.loudnessOffset + rule.loudnessOffset;
    const auto movable = [&](const ArrangedNote& each) { return mayMove(each); };
    if (std::ranges::none_of(result_.notes, movable)) result_.heldBack.push_back(&located);
    if (!std::ranges::all_of(result_.notes, &ArrangedNote::selected)) {
      result_.partial.push_back(&located);
    }
    if (rule.mute) std::erase_if(result_.notes, movable);
    if (result_.notes.empty()) {
      throw Unplannable{{.message = "this rule mutes the last notes of " + quote(name_),
                         .where = located.node->where(),
                         .help = "exclude the cue with `unless`, or leave it out with `" + name_ +
                                 ": none` under `cues`"}};
    }
    const bool spreads = std::ranges::count_if(result_.notes, &ArrangedNote::selected) > 1;
    double side = -rule.spread;
    for (ArrangedNote& each : result_.notes) {
      if (!each.selected) continue;
      if (mayMove(each)) move(each, rule);
      voice(each, rule);
      if (spreads) movePan(each.note, std::exchange(side, -side));
    }
    if (rule.doubling && !rule.mute) addDoubles(*rule.doubling, *located.node);
  }

  void move(ArrangedNote& each, const Rule& rule) const {
    synth::Note& note = each.note;
    each.shift = each.shift + rule.transpose;
    if (rule.snap) each.shift = each.shift + toScale(*rule.snap, note.pitch, each.shift);
    stretch(note, rule.stretch);
    if (rule.quantise && !result_.loop) {
      const Seconds grid = secondsOf(*rule.quantise);
      note.at = grid * std::round(note.at / grid);
    }
    note.length = note.length * rule.gate;
    note.glide = note.glide * rule.glideScale;
  }

  static void voice(ArrangedNote& each, const Rule& rule) {
    each.note.ring *= rule.ring;
    each.note.gain = each.note.gain + rule.gain;
    if (rule.instrument.node != nullptr && !each.keepsInstrument)
      each.chosenBy = rule.instrument.node;
  }

  void addDoubles(const Doubling& doubling, const Node& rule) {
    ++doublings_;
    for (std::size_t at = 0, end = result_.notes.size(); at < end; ++at) {
      const ArrangedNote& original = result_.notes[at];
      if (!(isUnison(doubling) ? original.selected : mayMove(original))) continue;
      budget_.makeRoom(result_.notes.size(), cue_, rule);
      ArrangedNote copy = original;
      synth::Note& note = copy.note;
      copy.shift = copy.shift + doubling.transpose;
      note.gain = note.gain + doubling.gain;
      note.at = note.at + secondsOf(doubling.delay);
      if (result_.loop) note.at = {std::fmod(note.at.value, result_.loop->value)};
      movePan(note, doubling.pan);
      note.ring *= doubling.ring;
      note.seed = deriveSeed(note.seed, doublings_);
      if (doubling.instrument.node != nullptr) {
        copy.chosenBy = doubling.instrument.node;
        copy.keepsInstrument = true;
      }
      result_.notes.push_back(copy);
    }
  }

  const Recipe& recipe_;
  const ResolvedCue& cue_;
  const CueSpec& spec_;
  std::string name_;
  Budget& budget_;
  Arrangement result_;
  std::size_t generation_ = 0;
  std::uint64_t doublings_ = 0;
};

}  // namespace

bool movesNotes(const Rule& rule, std::string_view key) {
  constexpr auto kMoves = std::to_array<std::string_view>(
      {"mute", "transpose", "snap", "stretch", "quantise", "gate", "glide-scale"});
  if (key == "double") return rule.doubling && !isUnison(*rule.doubling);
  return std::ranges::count(kMoves, key) > 0;
}

Arrangement arrange(const Recipe& recipe, const ResolvedCue& cue, Budget& budget) {
  return Arranger(recipe, cue, budget).run();
}

}  // namespace uisfx::recipe
