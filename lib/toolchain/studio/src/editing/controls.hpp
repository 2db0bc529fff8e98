#pragma once

#include <uisfx/recipe/explanation.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace uisfx::studio {

/// A list, which a pack can only replace whole, and so must copy to change.
struct Inherited {
  std::string path;  ///< Where the copy goes.
  std::shared_ptr<const document::TextFile> source;
  std::string sourcePath;
  bool arranged = false;  ///< These notes sound the same only with `arranged: true` beside them.
};

/// A value that an edit writes first, unless the file has one there.
struct Companion {
  std::string path;
  std::string text;
};

/// One of a cue's values. Its `path` is where a change goes in the pack's own file.
struct Control : recipe::Setting {
  std::string label;  ///< The path within its group.
  std::vector<std::string> choices;
  bool movable = false;
  bool aliased = false;  ///< An alias makes it the value of other places too.
  std::optional<Inherited> copy;
  std::vector<Companion> needs;
  /// For a value of an instrument: its name, and all of it as it sounds.
  std::string instrument;
  std::optional<document::Document> definition;
};

struct ControlGroup {
  enum class Kind { Cue, Notes, Instrument, Effects, Pack, Rule, Model };

  Kind kind = Kind::Cue;
  std::string title;
  document::Location where;
  std::vector<std::string> sharedWith;  ///< For an instrument or the pack's effects: other cues.
  std::vector<Control> controls;
};

/// `root` is the pack's own file, as it was compiled.
std::vector<ControlGroup> controlsOf(const recipe::Explanation& explanation,
                                     const recipe::Pack& pack, const document::Node& root);

/// Null if no movable control has that path.
const Control* findControl(const std::vector<ControlGroup>& groups, const std::string& path);

}  // namespace uisfx::studio
