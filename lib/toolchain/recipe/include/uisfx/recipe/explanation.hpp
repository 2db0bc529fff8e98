#pragma once

#include <uisfx/document/shape.hpp>
#include <uisfx/recipe/pack.hpp>

#include <optional>
#include <string>
#include <vector>

namespace uisfx::recipe {

/// One scalar that goes into a cue.
struct Setting {
  std::string path;  ///< From the top of a recipe: "instruments.bell.layers[0].envelope.decay".
  const document::Field* row = nullptr;  ///< Its key and help. Tables live as long as the program.
  const document::Shape* shape = nullptr;  ///< Its unit and range, or its choices.
  std::string text;                        ///< As written, or the default.
  std::optional<double> number;            ///< In the unit's base: seconds, Hz, dB, semitones.
  document::Location where;                ///< The span that holds it; nowhere for a default.
  bool inherited = false;                  ///< Written in a file other than the pack's own.
  bool heldBack = false;  ///< An ancestor's rule would move these notes, had it inherited them.
};

/// The cue's own keys, a motif, the pack's keys, an arrange rule that matches it, an instrument, or
/// the pack's effects.
struct Section {
  std::string title;
  document::Location where;
  std::vector<Setting> settings;
  std::string definition;  ///< An instrument's YAML on one line, with what it is `like` folded in.
};

/// A note of the first take, after every rule.
struct ExplainedNote {
  synth::Note note;
  std::string role;
  std::string instrument;
  document::Location where;
  document::Location instrumentFrom;  ///< What chose the instrument; nowhere for `default`.
};

struct Explanation {
  std::string pack;
  Cue cue;
  std::vector<ExplainedNote> notes;
  std::vector<Section> sections;
  std::vector<document::Diagnostic> warnings;  ///< The pack's.
  std::vector<std::string>
      instruments;  ///< All that the pack has, whether or not the cue plays them.
};

/// Defaults are left out unless asked for.
std::string toText(const Explanation& explanation, bool withDefaults);
std::string toJson(const Explanation& explanation);

}  // namespace uisfx::recipe
