#pragma once

#include <uisfx/synth/plan.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::fit {

/// A note as a recipe writes it.
struct Stroke {
  std::size_t instrument = 0;  ///< An index into Sketch::instruments.
  synth::Note note;
  int repeat = 1;
  Seconds every;
  Decibels fade;
  bool operator==(const Stroke&) const = default;
};

/// One cue with the instruments that it plays. Pitched layers follow the note, so another pitch
/// gives the same instrument higher or lower.
struct Sketch {
  std::vector<synth::Instrument> instruments;
  std::vector<Stroke> strokes;
  std::vector<synth::Effect> effects;  ///< The room and the colour, which all notes share.
  std::uint64_t seed = 0;
  bool operator==(const Sketch&) const = default;
};

/// Whether any of its layers has a pitch.
bool isPitched(const synth::Instrument& instrument);

/// Gives each note the seed that the compiler would in a cue of this name.
void seedAs(Sketch& sketch, std::string_view cue);

synth::Plan planOf(const Sketch& sketch);

}  // namespace uisfx::fit
