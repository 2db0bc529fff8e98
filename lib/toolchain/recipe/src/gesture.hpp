#pragma once

#include <uisfx/synth/plan.hpp>

#include <cstddef>
#include <string_view>
#include <vector>

#include "budget.hpp"

namespace uisfx::recipe {

/// A note on its way through the rules.
struct ArrangedNote {
  synth::Note note;  ///< Its seed is its place in the gesture, and its pitch lacks `shift`.
  Semitones shift;
  const Located<NoteSpec>* written = nullptr;
  const Node* chosenBy = nullptr;  ///< The scalar that names its instrument, if any does.
  std::string_view role;
  std::size_t firstToMove = 0;  ///< Earlier generations leave its pitch, timing and glide alone.
  bool keepsInstrument = false;
  bool selected = false;
};

struct ExpandedGesture {
  std::vector<ArrangedNote> notes;
  std::vector<const Located<NoteSpec>*> quotations;  ///< The first of each motif.
};

/// Spells out a cue's repeats, chords and motifs, in the order written. Throws Unplannable.
ExpandedGesture expandGesture(const Recipe& recipe, const ResolvedCue& cue,
                              const Metronome& metronome, Budget& budget);

}  // namespace uisfx::recipe
