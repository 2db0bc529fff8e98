#pragma once

#include <uisfx/synth/plan.hpp>

#include <cstddef>
#include <string>
#include <vector>

#include "recipe.hpp"

namespace uisfx::recipe {

/// A note on its way through the rules.
struct ArrangedNote {
  synth::Note note;  ///< Its seed is its place in the gesture, and its pitch lacks `shift`.
  Semitones shift;
  const Located<NoteSpec>* written = nullptr;
  const Node* chosenBy = nullptr;  ///< The scalar that names its instrument, if any does.
  bool keepsInstrument = false;
  bool selected = false;
};

struct Arrangement {
  std::vector<ArrangedNote> notes;
  std::vector<const Located<Rule>*> rules;  ///< Those that matched.
  const Effects* packEffects = nullptr;
  int takes = 1;
};

/// Stops the planning of a cue that passes a limit or cannot sound.
struct Unplannable {
  Diagnostic diagnostic;
  bool wholePack = false;
};

/// Bounds what a pack makes the compiler do, which `repeat`, `double`, `like` and `takes` multiply.
class Budget {
 public:
  /// Each throws Unplannable.
  void spendNotes(std::size_t notes, const ResolvedCue& cue);
  void spendSteps(std::size_t steps, const ResolvedCue& cue);

 private:
  std::size_t notes_ = 0;
  std::size_t steps_ = 0;
};

/// Expands a cue's gesture, then applies the pack's rules and the cue's own keys. Throws
/// Unplannable.
Arrangement arrange(const Recipe& recipe, const ResolvedCue& cue, Budget& budget);

}  // namespace uisfx::recipe
