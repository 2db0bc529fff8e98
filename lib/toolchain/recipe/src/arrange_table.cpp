#include <uisfx/document/note_names.hpp>
#include <uisfx/document/reading.hpp>

#include <algorithm>
#include <utility>

#include "sound_tables.hpp"
#include "specs.hpp"

namespace uisfx::recipe {
namespace {

Type<std::vector<int>> scaleType() {
  const auto named = choice<std::vector<int>>({
      {"major", {0, 2, 4, 5, 7, 9, 11}},
      {"minor", {0, 2, 3, 5, 7, 8, 10}},
      {"harmonic-minor", {0, 2, 3, 5, 7, 8, 11}},
      {"dorian", {0, 2, 3, 5, 7, 9, 10}},
      {"phrygian", {0, 1, 3, 5, 7, 8, 10}},
      {"lydian", {0, 2, 4, 6, 7, 9, 11}},
      {"mixolydian", {0, 2, 4, 5, 7, 9, 10}},
      {"major-pentatonic", {0, 2, 4, 7, 9}},
      {"minor-pentatonic", {0, 3, 5, 7, 10}},
      {"hirajoshi", {0, 2, 3, 7, 8}},
      {"yo", {0, 2, 5, 7, 9}},
      {"blues", {0, 3, 5, 6, 7, 10}},
      {"whole-tone", {0, 2, 4, 6, 8, 10}},
      {"chromatic", {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}},
  });
  return either(named, list(integer(0, 11), 1, 12));
}

/// An empty `unless` would exclude everything, and an empty `when` is usually a slip of
/// indentation.
bool checkSelector(Diagnostics& diagnostics, const Node& node, const Selector& /*selector*/) {
  if (!node.entries.empty()) return true;
  diagnostics.error(node.where(), "this selector is empty",
                    "give it a tag, category, name, level or role");
  return false;
}

bool checkRule(Diagnostics& diagnostics, const Node& node, const Rule& /*rule*/) {
  const auto acts = [](const Entry& entry) {
    return entry.key->text != "when" && entry.key->text != "unless";
  };
  if (std::ranges::any_of(node.entries, acts)) return true;
  diagnostics.error(node.where(), "this rule does nothing",
                    "its actions go beside `when`, with no dash of their own");
  return false;
}

}  // namespace

Type<int> noteLetterType() {
  return {withReader({.kind = Shape::Kind::Choice,
                      .words = {"C", "C#", "Db", "D", "D#", "Eb", "E", "F", "F#", "Gb", "G", "G#",
                                "Ab", "A", "A#", "Bb", "B"}},
                     [](const Shape& self, Diagnostics& diagnostics, const Node& node, void* root) {
                       const std::optional<int> aboveC = parseNoteLetter(node.text);
                       if (!aboveC) return mismatch(diagnostics, node, self);
                       *static_cast<int*>(root) = *aboveC;
                       return true;
                     })};
}

Type<Decibels> loudnessOffsetType() { return gain(-40, 24); }

// clang-format off
Type<Rule> ruleType() {
  const auto names = list(located(name()), 1, 256, true);
  const auto selector = checked(record<Selector>("selector", {
    row("tag", &Selector::tags, names, "Cues with any of these tags."),
    row("category", &Selector::categories, names, "Cues in any of these categories."),
    row("name", &Selector::names, list(located(text()), 1, 256, true), "Cues with any of these names, where `*` and `?` are wildcards."),
    row("level", &Selector::levels, list(levelType(), 1, 5, true), "Cues at any of these levels."),
    row("role", &Selector::roles, names, "Only the notes with any of these roles."),
  }), checkSelector);
  const auto snap = record<Snap>("snap", {
    row("root", &Snap::root, noteLetterType(), "The scale's first note.").required(),
    row("scale", &Snap::scale, scaleType(), "A name, or semitones above the root.").required(),
  });
  const auto factor = number(0.01, 100);
  const auto doubling = record<Doubling>("double", {
    row("transpose", &Doubling::transpose, interval(-96, 96), "The copy's interval from its note."),
    row("gain", &Doubling::gain, gain(-120, 36), "Its level against its note."),
    row("delay", &Doubling::delay, musicalTime(0, 10), "How much later it starts."),
    row("pan", &Doubling::pan, share(-1, 1), "Adds to its pan."),
    row("ring", &Doubling::ring, factor, "Multiplies its decays."),
    row("instrument", &Doubling::instrument, located(name()), "Its instrument, which later rules leave alone."),
  });

  return checked(record<Rule>("rule", {
    row("when", &Rule::when, selector, "What the rule applies to. Unset: everything."),
    row("unless", &Rule::unless, located(selector), "What it leaves out."),
    row("mute", &Rule::mute, flag(), "Removes the notes."),
    row("transpose", &Rule::transpose, interval(-96, 96), "Moves pitches."),
    row("snap", &Rule::snap, optional(snap), "Moves each pitch to the nearest in a scale, the lower of two equally near."),
    row("stretch", &Rule::stretch, factor, "Multiplies onsets and lengths; in a loop, lengths only."),
    row("quantise", &Rule::quantise, optional(musicalTime(0.001, 10)), "Rounds onsets to multiples of this, except in loops."),
    row("gate", &Rule::gate, factor, "Multiplies lengths."),
    row("ring", &Rule::ring, factor, "Multiplies the instrument's decays."),
    row("gain", &Rule::gain, gain(-120, 36), "Changes the notes' level against the cue's other notes."),
    row("loudness-offset", &Rule::loudnessOffset, loudnessOffsetType(), "Makes these cues louder or quieter, whole."),
    row("glide-scale", &Rule::glideScale, number(-16, 16), "Multiplies glides."),
    row("spread", &Rule::spread, share(-1, 1), "Pans successive notes left and right by this much. A lone note stays put."),
    row("instrument", &Rule::instrument, located(name()), "Chooses the instrument."),
    row("double", &Rule::doubling, optional(doubling), "Adds a copy of each note."),
    row("takes", &Rule::takes, optional(takesType()), "The number of takes, for cues that set none."),
    row("effects", &Rule::effects, located(effectsType()), "Replaces the pack's effects for these cues; `[]` clears them."),
  }), checkRule);
}
// clang-format on

}  // namespace uisfx::recipe
