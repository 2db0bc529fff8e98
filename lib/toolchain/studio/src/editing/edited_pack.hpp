#pragma once

#include <uisfx/pipeline/watcher.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "editing/unsaved_edits.hpp"

namespace uisfx::studio {

/// One pack as it is on disk, as it was before that, and with its unsaved edits. Whatever throws
/// Error has lost no edit and written nothing.
class EditedPack {
 public:
  EditedPack(recipe::PackFile file, recipe::CompilerOptions options);

  const recipe::PackFile& file() const { return file_; }
  /// With the edits. Each of these is null while there is no such version.
  const PackPtr& heard() const { return draft_.heard(); }
  const PackPtr& saved() const { return saved_; }
  /// The last save that sounded different.
  const PackPtr& previous() const { return previous_; }

  const std::vector<Edit>& edits() const { return draft_.edits(); }
  const std::vector<document::Diagnostic>& diagnostics() const;
  bool broken() const { return broken_; }
  /// Whether the file has changed under the edits, or a file that it builds on clashes with them.
  bool overtaken() const { return draft_.base() != saved_; }
  /// Goes up whenever a path may have come to name another item of its list.
  int numbering() const { return numbering_; }

  /// Takes what the watcher found on disk.
  void take(const pipeline::PackUpdate& update);

  std::vector<ControlGroup> controls(const std::string& cue) const { return draft_.controls(cue); }
  const std::vector<ControlGroup>& uneditedControls(const std::string& cue) {
    return draft_.uneditedControls(cue);
  }

  /// As Draft's.
  std::string set(const std::string& cue, const std::string& path,
                  const std::variant<double, std::string>& value);
  void reset(const std::string& path);
  void revert();
  /// Moves the edits onto the files as they are now. Returns the clashes, which it drops.
  std::vector<Edit> reapply();
  void save();

 private:
  void requireGoodRecipe() const;
  std::optional<document::TextFile> onDiskAs(const recipe::Pack& pack) const;
  void keepAsSaved(PackPtr pack);
  void followSave(PackPtr pack);
  void adopt(UnsavedEdits draft);

  recipe::PackFile file_;
  recipe::CompilerOptions options_;
  PackPtr saved_;
  PackPtr previous_;
  UnsavedEdits draft_;
  bool broken_ = false;
  std::vector<document::Diagnostic> errors_;
  int numbering_ = 0;
};

}  // namespace uisfx::studio
