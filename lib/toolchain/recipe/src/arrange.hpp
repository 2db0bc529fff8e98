#pragma once

#include <optional>
#include <vector>

#include "budget.hpp"
#include "gesture.hpp"

namespace uisfx::recipe {

struct Arrangement {
  std::vector<ArrangedNote> notes;
  std::vector<const Located<Rule>*> rules;           ///< Those that matched.
  std::vector<const Located<Rule>*> partial;         ///< Of those, the ones that left notes out.
  std::vector<const Located<Rule>*> heldBack;        ///< Of those, the ones too early to move any.
  std::vector<const Generation*> keys;               ///< Those whose `key` found notes to move.
  std::vector<const Located<NoteSpec>*> quotations;  ///< The first of each motif.
  std::optional<Seconds> loop;
  Metronome metronome;
  const Effects* packEffects = nullptr;
  int takes = 1;
  Decibels loudnessOffset;
};

/// Whether a rule's key acts only on notes that the rule may move.
bool movesNotes(const Rule& rule, std::string_view key);

/// Expands a cue's gesture, then applies the pack's rules and the cue's own keys. Throws
/// Unplannable.
Arrangement arrange(const Recipe& recipe, const ResolvedCue& cue, Budget& budget);

}  // namespace uisfx::recipe
