#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editing/controls.hpp"

namespace uisfx::studio {

using PackPtr = std::shared_ptr<const recipe::Pack>;

/// One unsaved value, and what it was made on.
struct Edit {
  std::string cue;  ///< The one that was selected.
  std::string path;
  std::string text;
  std::optional<Inherited> copy;
  std::string overrides;  ///< For a key of the cue itself: what the recipes gave it.
  /// If `copy` took in unsaved values, through `like`: its content without them.
  std::optional<std::string> savedCopy;
  std::string fileAfter;  ///< The recipe's text with this edit and those before it.
  /// For a value of an instrument: its control, as it was without any edits.
  std::optional<Control> ofInstrument;
};

/// One save of a pack, and the edits made to it. Whatever throws Error has changed nothing.
class UnsavedEdits {
 public:
  /// With a null `base`, it has no controls and takes no edits.
  UnsavedEdits(recipe::CompilerOptions options, PackPtr base);

  const PackPtr& base() const { return base_; }
  const PackPtr& heard() const { return edits_.empty() ? base_ : edited_; }
  const std::vector<Edit>& edits() const { return edits_; }

  std::vector<ControlGroup> controls(const std::string& cue) const;
  /// The same without the edits; empty if the cue is not in that version.
  const std::vector<ControlGroup>& uneditedControls(const std::string& cue);

  /// Takes a slider's number or typed text, and returns it as the file will spell it.
  std::string set(const std::string& cue, const std::string& path,
                  const std::variant<double, std::string>& value);
  void reset(const std::string& path);

  /// Takes the edits of another save of the pack, each onto what it was made on. Returns the
  /// clashes: those whose item cannot be found for sure, or whose value has changed too.
  std::vector<Edit> carryFrom(const UnsavedEdits& older);

 private:
  std::vector<ControlGroup> controlsIn(const recipe::Pack& pack, const std::string& cue) const;
  std::string overriddenBy(const std::string& cue, const std::string& path);
  const Edit* sharingCopy(const std::string& path) const;
  std::string savedContentOf(const std::string& cue, const Inherited& copy);
  Inherited soundingTheSame(Inherited copy) const;
  std::optional<Inherited> inheritedAt(const std::string& cue, const std::string& path) const;
  std::optional<Edit> traced(Edit edit, const document::Node& before, const document::Node& now);
  std::optional<std::string> tracedInInstrument(Edit& edit, const document::Node& before,
                                                const document::Node& now);
  bool carry(const Edit& edit, const document::Node& before, const document::Node& now);
  void change(const std::string& path, std::optional<Edit> edit);

  recipe::CompilerOptions options_;
  PackPtr base_;
  PackPtr edited_;
  std::vector<Edit> edits_;
  std::string explainedFor_;
  std::vector<ControlGroup> explained_;
};

/// The text of the pack's own file.
const std::string& textOf(const recipe::Pack& pack);

/// Compiles `text` in place of the pack's own file, with its other files as they are on disk.
PackPtr recompiled(const recipe::Pack& pack, const std::string& text,
                   recipe::CompilerOptions options);

}  // namespace uisfx::studio
