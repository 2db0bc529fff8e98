#include "editing/edited_pack.hpp"

#include <uisfx/platform/files.hpp>

#include <utility>

namespace uisfx::studio {
namespace {

bool soundsDiffer(const PackPtr& before, const recipe::Pack& after) {
  pipeline::PackUpdate difference;
  pipeline::compareCues(before.get(), after, difference);
  return !difference.changedCues.empty();
}

}  // namespace

EditedPack::EditedPack(recipe::PackFile file, recipe::CompilerOptions options)
    : file_(std::move(file)), options_(std::move(options)), draft_(options_, nullptr) {}

const std::vector<document::Diagnostic>& EditedPack::diagnostics() const {
  return broken_ || !saved_ ? errors_ : saved_->warnings;
}

void EditedPack::requireGoodRecipe() const {
  if (broken_ || !saved_) throw Error("mend the recipe's errors first");
}

/// The file, if it holds the text that `pack` was compiled from.
std::optional<document::TextFile> EditedPack::onDiskAs(const recipe::Pack& pack) const {
  try {
    document::TextFile onDisk(file_.path, readFile(file_.path, document::kLargestFile));
    if (onDisk.whole() && onDisk.text() == textOf(pack)) return onDisk;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

void EditedPack::keepAsSaved(PackPtr pack) {
  if (soundsDiffer(saved_, *pack)) previous_ = saved_;
  saved_ = std::move(pack);
}

void EditedPack::adopt(UnsavedEdits draft) {
  const PackPtr& old = draft_.base();
  if (old && (textOf(*old) != textOf(*saved_) || soundsDiffer(old, *saved_))) ++numbering_;
  draft_ = std::move(draft);
}

/// A change to the pack's own text waits for reapply(), and so does any clash.
void EditedPack::followSave(PackPtr pack) {
  keepAsSaved(std::move(pack));
  if (edits().empty()) return revert();
  if (textOf(*saved_) != textOf(*draft_.base())) return;
  UnsavedEdits carried(options_, saved_);
  if (carried.carryFrom(draft_).empty()) adopt(std::move(carried));
}

void EditedPack::take(const pipeline::PackUpdate& update) {
  // A report that a later save has outrun is followed by another.
  if (!update.broken && saved_ && !onDiskAs(*update.pack)) return;
  broken_ = update.broken;
  errors_ = update.diagnostics;
  if (!broken_) followSave(update.pack);
}

std::string EditedPack::set(const std::string& cue, const std::string& path,
                            const std::variant<double, std::string>& value) {
  requireGoodRecipe();
  std::string text = draft_.set(cue, path, value);
  if (edits().empty() && overtaken()) revert();
  return text;
}

void EditedPack::reset(const std::string& path) {
  requireGoodRecipe();
  draft_.reset(path);
  if (edits().empty() && overtaken()) revert();
}

void EditedPack::revert() { adopt({options_, saved_}); }

std::vector<Edit> EditedPack::reapply() {
  requireGoodRecipe();
  UnsavedEdits carried(options_, saved_);
  std::vector<Edit> clashes = carried.carryFrom(draft_);
  adopt(std::move(carried));
  return clashes;
}

void EditedPack::save() {
  if (edits().empty()) return;
  const std::string path = file_.path.string();
  if (recipe::Compiler(options_).find(path).builtIn) {
    throw Error(file_.name + " is built in and is never written; `uisfx-recipe new NAME --from " +
                file_.name + "` starts a pack of your own");
  }
  const std::string refusal = " has changed since these values were moved, so nothing was saved";
  if (!onDiskAs(*draft_.base())) throw Error(path + refusal);
  // The watcher may have yet to report a change to another of the pack's files.
  followSave(recompiled(*saved_, textOf(*draft_.base()), options_));
  if (overtaken()) throw Error("a file that " + path + " builds on" + refusal);

  const std::optional<document::TextFile> onDisk = onDiskAs(*saved_);
  if (!onDisk) throw Error(path + refusal);
  writeFile(file_.path, onDisk->encode(textOf(*heard())));
  keepAsSaved(heard());
  draft_ = {options_, saved_};
}

}  // namespace uisfx::studio
