#include "arrange.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/document/note_names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/file_names.hpp>

#include <algorithm>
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

class Arranger {
 public:
  Arranger(const Recipe& recipe, const ResolvedCue& cue, Budget& budget)
      : recipe_(recipe), cue_(cue), spec_(cue.spec), name_(cue.name()), budget_(budget) {}

  Arrangement run() && {
    result_.packEffects = &recipe_.spec.effects;
    for (const Located<NoteSpec>& written : *spec_.notes.value) expand(written);
    for (const Located<Rule>& rule : recipe_.spec.arrange) {
      if (select(rule.value)) apply(rule);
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
  void makeRoom(std::size_t more, const Node& cause) {
    if (result_.notes.size() + more > kMostCueNotes) {
      throw Unplannable{{.message = "this gives " + quote(name_) + " more than the limit of " +
                                    withCommas(kMostCueNotes) + " notes",
                         .where = cause.where()}};
    }
    budget_.spendSteps(more, cue_);
  }

  void expand(const Located<NoteSpec>& written) {
    const NoteSpec& spec = written.value;
    makeRoom(static_cast<std::size_t>(spec.repeat), *written.node);
    const auto place = static_cast<std::uint64_t>(&written - spec_.notes.value->data());
    for (int count = 0; count < spec.repeat; ++count) {
      const synth::Note note{spec.at + spec.every * count,
                             spec.pitch,
                             spec.length,
                             spec.glide,
                             spec.gain + spec.fade * count,
                             spec.pan,
                             spec.panTo,
                             spec.ring,
                             deriveSeed(deriveSeed(0, place), static_cast<std::uint64_t>(count))};
      if (spec_.loop.value && note.at >= *spec_.loop.value) {
        throw Unplannable{{.message = "this note starts at " +
                                      formatQuantity(note.at.value, Unit::Time) +
                                      ", when the loop has ended",
                           .where = written.node->where(),
                           .notes = {{"the loop's length is set here", spec_.loop.node->where()}}}};
      }
      result_.notes.push_back({note, spec.step * count, &written, spec.instrument.node});
    }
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
      const auto hasRole = [&](const std::string& role) {
        return role == each.written->value.role;
      };
      each.selected =
          matchesAny(rule.when.roles, hasRole) && !(excluding && matchesAny(unless.roles, hasRole));
    }
    return std::ranges::any_of(result_.notes, &ArrangedNote::selected);
  }

  void stretch(synth::Note& note, double factor) const {
    if (!spec_.loop.value) note.at = note.at * factor;
    note.length = note.length * factor;
  }

  void apply(const Located<Rule>& located) {
    const Rule& rule = located.value;
    result_.rules.push_back(&located);
    if (rule.takes) result_.takes = *rule.takes;
    if (rule.effects.node != nullptr) result_.packEffects = &rule.effects;
    if (rule.mute) {
      std::erase_if(result_.notes, [](const ArrangedNote& each) { return each.selected; });
      if (!result_.notes.empty()) return;
      throw Unplannable{{.message = "this rule mutes the last notes of " + quote(name_),
                         .where = located.node->where(),
                         .help = "exclude the cue with `unless`, or leave it out with `" + name_ +
                                 ": none` under `cues`"}};
    }
    const bool spreads = std::ranges::count_if(result_.notes, &ArrangedNote::selected) > 1;
    double side = -rule.spread;
    for (ArrangedNote& each : result_.notes) {
      if (!each.selected) continue;
      change(each, rule);
      if (spreads) movePan(each.note, std::exchange(side, -side));
    }
    if (rule.doubling) addDoubles(*rule.doubling, *located.node);
  }

  void change(ArrangedNote& each, const Rule& rule) const {
    synth::Note& note = each.note;
    each.shift = each.shift + rule.transpose;
    if (rule.snap) each.shift = each.shift + toScale(*rule.snap, note.pitch, each.shift);
    stretch(note, rule.stretch);
    if (rule.quantise && !spec_.loop.value) {
      note.at = *rule.quantise * std::round(note.at / *rule.quantise);
    }
    note.length = note.length * rule.gate;
    note.ring *= rule.ring;
    note.gain = note.gain + rule.gain;
    note.glide = note.glide * rule.glideScale;
    if (rule.instrument.node != nullptr && !each.keepsInstrument)
      each.chosenBy = rule.instrument.node;
  }

  void addDoubles(const Doubling& doubling, const Node& rule) {
    ++doublings_;
    for (std::size_t at = 0, end = result_.notes.size(); at < end; ++at) {
      if (!result_.notes[at].selected) continue;
      makeRoom(1, rule);
      ArrangedNote copy = result_.notes[at];
      synth::Note& note = copy.note;
      copy.shift = copy.shift + doubling.transpose;
      note.gain = note.gain + doubling.gain;
      note.at = note.at + doubling.delay;
      if (spec_.loop.value) note.at = {std::fmod(note.at.value, spec_.loop.value->value)};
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
  std::uint64_t doublings_ = 0;
};

}  // namespace

void Budget::spendNotes(std::size_t notes, const ResolvedCue& cue) {
  notes_ += notes;
  if (notes_ <= kMostPackNotes) return;
  throw Unplannable{{.message = "by this cue the pack has more than the limit of " +
                                withCommas(kMostPackNotes) + " notes, counting every take",
                     .where = cue.entry->key->where()},
                    true};
}

void Budget::spendSteps(std::size_t steps, const ResolvedCue& cue) {
  steps_ += steps;
  if (steps_ <= synth::kMostPackSteps) return;
  throw Unplannable{{.message = "by this cue, planning the pack takes more than the limit of " +
                                withCommas(synth::kMostPackSteps) + " steps",
                     .where = cue.entry->key->where(),
                     .help = "use fewer rules, notes or partials, or split the pack"},
                    true};
}

Arrangement arrange(const Recipe& recipe, const ResolvedCue& cue, Budget& budget) {
  return Arranger(recipe, cue, budget).run();
}

}  // namespace uisfx::recipe
