#pragma once

#include "subject.hpp"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace uisfx::mutate {

struct InstrumentEdit {
  std::map<std::string, std::string>
      values;                       ///< By their paths from `layers`: "0.envelope.attack".
  std::vector<std::string> layers;  ///< To add.
};

/// What one variation changes, before it has a place in the file.
struct Edit {
  std::vector<std::string> words;
  /// A rule's entries, by the role that they are for; an empty one means every note.
  std::map<std::string, std::vector<std::string>> actions;
  std::vector<std::string> effects;
  std::map<std::string, InstrumentEdit> instruments;
};

/// Writes edits where they reach one cue alone. Making one tries each place and compares the plans.
class Editor {
 public:
  explicit Editor(const Subject& subject);

  bool canEdit(const std::string& instrument) const { return places_.contains(instrument); }
  /// All of the pack's file. Throws Error.
  std::string write(const Edit& edit) const;

 private:
  /// Where changes to one instrument go.
  struct Place {
    std::vector<std::string> names;  ///< Several for `take-instruments`.
    bool copied = false;             ///< Other cues play it, so this one gets its own.
  };

  bool reachesOnlyTheCue(const Edit& edit) const;
  void findPlace(const std::string& instrument);
  void findCopies();

  std::string withRule(const std::string& text, const std::set<std::string>& roles,
                       const std::vector<std::string>& actions) const;
  std::string withEffects(std::string text, const std::vector<std::string>& effects) const;
  std::string withCopyPlayed(std::string text, const std::string& model,
                             const std::string& copy) const;
  /// `name` is the played `instrument`, its copy, or that of a later take.
  std::string withInstrument(std::string text, const std::string& instrument,
                             const std::string& name, const InstrumentEdit& edit) const;
  std::string withOldEffects(const std::string& text, const std::string& cue) const;
  std::string freeNameFor(const std::string& instrument) const;

  const Subject& subject_;
  std::map<std::string, Place> places_;
  /// By a key of the cue: the cues that are `like` it, and take that key from it.
  std::map<std::string, std::vector<std::string>> heirs_;
};

}  // namespace uisfx::mutate
