#include <uisfx/document/reading.hpp>

#include <utility>

#include "field_rows.hpp"
#include "specs.hpp"

namespace uisfx::recipe {
namespace {

constexpr std::size_t kLargestChord = 16;

bool checkRepeats(Diagnostics& diagnostics, const Node& node, const NoteSpec& note) {
  if (note.repeat > 1 && node.find("every") == nullptr) {
    diagnostics.error(node.find("repeat")->where(), "`repeat` needs `every`",
                      "add the time between repeats, like every: 60ms");
    return false;
  }
  for (const std::string key : {"every", "step", "fade"}) {
    if (const Node* value = node.find(key); value != nullptr && node.find("repeat") == nullptr) {
      diagnostics.error(value->where(), "`" + key + "` does nothing without `repeat`");
      return false;
    }
  }
  return true;
}

bool checkNote(Diagnostics& diagnostics, const Node& node, const NoteSpec& note) {
  if (const Node* strum = node.find("strum"); strum != nullptr && note.pitches.size() == 1) {
    diagnostics.error(strum->where(), "`strum` does nothing without a chord",
                      "give `pitch` a list, like [F4, A4, C5]");
    return false;
  }
  return checkRepeats(diagnostics, node, note);
}

Type<std::vector<Hertz>> chordType() {
  const ShapePtr chord = list(rangeOf(&synth::Note::pitch, pitch), 1, kLargestChord, true).shape;
  const auto read = [chord](Diagnostics& diagnostics, const Node& node, void* target) {
    return chord->read(diagnostics, node, target);
  };
  return {detail::adapt(chord, read, [](const void* target) {
    return formatQuantity(static_cast<const std::vector<Hertz>*>(target)->front().value,
                          Unit::Pitch);
  })};
}

// clang-format off
Type<NoteSpec> withRepeats(std::string_view title, std::vector<Row<NoteSpec>> rows, const KeyHints& hints) {
  rows.insert(rows.end(), {
    row("repeat", &NoteSpec::repeat, integer(1, 10000), "How many times it plays."),
    row("every", &NoteSpec::every, musicalTime(0, 60), "The time from one repeat to the next."),
    row("step", &NoteSpec::step, interval(-48, 48), "Added to the pitch at each repeat."),
    row("fade", &NoteSpec::fade, gain(-60, 24), "Added to the gain at each repeat."),
  });
  return record(title, std::move(rows), hints);
}

Type<NoteSpec> noteType() {
  return checked(withRepeats("note", {
    row("at", &NoteSpec::at, rangeOf(&synth::Note::at, musicalTime), "When it starts."),
    row("pitch", &NoteSpec::pitches, chordType(), "Its pitch, or the pitches of a chord."),
    row("strum", &NoteSpec::strum, musicalTime(0, 10), "The time from one pitch of a chord to the next, in the order written."),
    row("length", &NoteSpec::length, rangeOf(&synth::Note::length, musicalTime), "How long it is held; the release follows."),
    row("glide", &NoteSpec::glide, rangeOf(&synth::Note::glide, interval), "How far the pitch moves across `length`, evenly in semitones."),
    row("gain", &NoteSpec::gain, rangeOf(&synth::Note::gain, gain), "Its level against the cue's other notes."),
    row("pan", &NoteSpec::pan, rangeOf(&synth::Note::pan, share), "-1 is left, 1 right."),
    row("pan-to", &NoteSpec::panTo, optional(rangeOf(&synth::Note::panTo, share)), "Where the pan arrives at the end of `length`."),
    row("ring", &NoteSpec::ring, rangeOf(&synth::Note::ring, plain), "Multiplies the instrument's decays."),
    row("instrument", &NoteSpec::instrument, located(name()), "Its instrument, unless a rule or the cue chooses one."),
    row("role", &NoteSpec::role, name(), "What it is for. It plays the instrument of that name if there is one, else `default`."),
  }, {
    {"transpose", "set `pitch`; `transpose` is for a cue, a rule or a note that names a `motif`"},
    {"stretch", "set `length`; `stretch` is for a cue, a rule or a note that names a `motif`"},
  }), checkNote);
}

Type<NoteSpec> quotationType() {
  const auto place = located(optional(integer(1, kMostCueNotes)));
  return checked(withRepeats("motif note", {
    row("motif", &NoteSpec::motif, located(name()), "The motif to play.").required(),
    row("from", &NoteSpec::from, place, "The first of its entries to play, counting from 1. The part then starts at `at`."),
    row("to", &NoteSpec::to, place, "The last of its entries to play."),
    row("at", &NoteSpec::at, rangeOf(&synth::Note::at, musicalTime), "When it starts."),
    row("transpose", &NoteSpec::transpose, interval(-96, 96), "Moves its pitches."),
    row("stretch", &NoteSpec::stretch, number(0.01, 100), "Multiplies its onsets and lengths."),
    row("gain", &NoteSpec::gain, rangeOf(&synth::Note::gain, gain), "Adds to its notes' gains."),
    row("ring", &NoteSpec::ring, rangeOf(&synth::Note::ring, plain), "Multiplies its notes' `ring`."),
    row("instrument", &NoteSpec::instrument, located(name()), "Replaces its notes' `instrument`."),
    row("role", &NoteSpec::newRole, optional(name()), "Replaces its notes' `role`."),
  }, {
    {"pitch", "a motif has its own pitches; move them with `transpose`"},
    {"length", "a motif has its own lengths; multiply them with `stretch`"},
  }), checkRepeats);
}
// clang-format on

}  // namespace

Type<Located<Gesture>> gestureType() {
  const auto namesMotif = [](const Node& node) { return node.find("motif") != nullptr; };
  const Type<NoteSpec> entry = either(noteType(), quotationType(), namesMotif);
  return located(as<Gesture>(list(located(entry), 1, kMostCueNotes)));
}

}  // namespace uisfx::recipe
