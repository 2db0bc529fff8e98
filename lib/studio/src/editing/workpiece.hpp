#pragma once

#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editing/controls.hpp"

namespace uisfx::studio {

using PackPtr = std::shared_ptr<const recipe::Pack>;

/// One unsaved value.
struct Edit {
  std::string path;
  std::string text;
  std::optional<Inherited> copy;
  std::string fileAfter;  ///< The recipe's text with this edit and those before it.
};

/// One pack as it is on disk, as it was before that, and with its unsaved edits. Whatever throws
/// Error has changed nothing.
class Workpiece {
 public:
  Workpiece(recipe::PackFile file, recipe::CompilerOptions options);

  const recipe::PackFile& file() const { return file_; }
  /// With the edits. Each of these is null while there is no such version.
  const PackPtr& heard() const { return edits_.empty() ? saved_ : edited_; }
  const PackPtr& saved() const { return saved_; }
  /// The last save that sounded different.
  const PackPtr& previous() const { return previous_; }

  const std::vector<Edit>& edits() const { return edits_; }
  const std::vector<recipe::Diagnostic>& diagnostics() const { return diagnostics_; }
  bool broken() const { return broken_; }
  /// Whether the file has changed under the edits.
  bool overtaken() const;

  /// Takes what the watcher found on disk.
  void take(const pipeline::PackUpdate& update);

  std::vector<ControlGroup> controls(const std::string& cue) const;
  /// The same without the edits; empty if the cue is not in that version.
  const std::vector<ControlGroup>& uneditedControls(const std::string& cue);

  /// Takes a slider's number or typed text, and returns it as the file will spell it.
  std::string set(const std::string& cue, const std::string& path,
                  const std::variant<double, std::string>& value);
  void reset(const std::string& path);
  void revert();
  /// Moves the edits onto the file as it is now. Returns those that had to go, because the file
  /// has changed the same value or no longer has it.
  std::vector<Edit> reapply();
  void save();

 private:
  std::string baseText() const { return base_->where.source->text(); }
  recipe::CompilerOptions optionsWith(const std::string& text) const;
  PackPtr compiled(const std::string& text) const;
  std::vector<ControlGroup> controlsIn(const recipe::Pack& pack, const std::string& cue) const;
  std::string applied(const std::string& text, const Edit& edit) const;
  void change(const std::string& path, std::optional<Edit> edit);
  void keepAsSaved(PackPtr pack);
  void startFromSaved();

  recipe::PackFile file_;
  recipe::CompilerOptions options_;
  PackPtr saved_;
  PackPtr previous_;
  PackPtr base_;  ///< The save that the edits were made to.
  PackPtr edited_;
  std::vector<Edit> edits_;
  std::vector<recipe::Diagnostic> diagnostics_;
  bool broken_ = false;
  std::string explainedFor_;
  std::vector<ControlGroup> explained_;
};

}  // namespace uisfx::studio
