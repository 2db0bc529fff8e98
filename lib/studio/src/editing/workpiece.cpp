#include "editing/workpiece.hpp"

#include <uisfx/core/files.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

#include "editing/spelling.hpp"
#include "editing/yaml_edit.hpp"

namespace uisfx::studio {
namespace {

std::optional<std::string_view> textAt(const recipe::Document& document, const std::string& path) {
  const recipe::Node* node = nodeAt(document.root(), path);
  return node != nullptr ? std::optional(node->text) : std::nullopt;
}

/// An edit finds its item by number, which another item takes when a list grows or shrinks.
bool listsMatch(const recipe::Document& one, const recipe::Document& other,
                const std::string& path) {
  for (auto at = path.find('['); at != std::string::npos; at = path.find('[', at + 1)) {
    const auto sizeIn = [&](const recipe::Document& document) {
      const recipe::Node* list = nodeAt(document.root(), path.substr(0, at));
      return list != nullptr ? list->items.size() : 0;
    };
    if (sizeIn(one) != sizeIn(other)) return false;
  }
  return true;
}

}  // namespace

Workpiece::Workpiece(recipe::PackFile file, recipe::CompilerOptions options)
    : file_(std::move(file)), options_(std::move(options)) {}

bool Workpiece::overtaken() const {
  return !edits_.empty() && saved_->where.source->text() != base_->where.source->text();
}

recipe::CompilerOptions Workpiece::optionsWith(const std::string& text) const {
  recipe::CompilerOptions options = options_;
  options.replacements[file_.path] = text;
  return options;
}

PackPtr Workpiece::compiled(const std::string& text) const {
  return std::make_shared<const recipe::Pack>(
      recipe::Compiler(optionsWith(text)).compile(file_.path.string()));
}

void Workpiece::keepAsSaved(PackPtr pack) {
  pipeline::PackUpdate difference;
  pipeline::compareCues(saved_.get(), *pack, difference);
  if (!difference.changedCues.empty()) previous_ = saved_;
  saved_ = std::move(pack);
}

void Workpiece::startFromSaved() {
  base_ = saved_;
  edits_.clear();
  explainedFor_.clear();
}

void Workpiece::take(const pipeline::PackUpdate& update) {
  broken_ = update.broken;
  diagnostics_ = update.diagnostics;
  if (broken_) return;
  keepAsSaved(update.pack);
  if (edits_.empty()) return startFromSaved();
  if (overtaken()) return;

  // A file that this one depends on has changed.
  base_ = saved_;
  explainedFor_.clear();
  recipe::Compilation again =
      recipe::Compiler(optionsWith(edits_.back().fileAfter)).tryCompile(file_.path.string());
  diagnostics_ = std::move(again.diagnostics);
  if (again.pack) edited_ = std::make_shared<const recipe::Pack>(*std::move(again.pack));
}

std::vector<ControlGroup> Workpiece::controlsIn(const recipe::Pack& pack,
                                                const std::string& cue) const {
  if (pack.find(cue) == nullptr) return {};
  const std::string& text = pack.where.source->text();
  return controlsOf(recipe::Compiler(optionsWith(text)).explain(file_.path.string(), cue), pack,
                    parseYaml(file_.path, text).root());
}

std::vector<ControlGroup> Workpiece::controls(const std::string& cue) const {
  return heard() ? controlsIn(*heard(), cue) : std::vector<ControlGroup>{};
}

const std::vector<ControlGroup>& Workpiece::uneditedControls(const std::string& cue) {
  // These edits can bring in instruments and rules that the saved cue does not use.
  std::vector<const Edit*> steering;
  std::string subject = cue;
  for (const Edit& edit : edits_) {
    if (edit.path.ends_with(".instrument") || edit.path.ends_with(".level")) {
      steering.push_back(&edit);
      subject += " " + edit.path + ":" + edit.text;
    }
  }
  if (!base_ || explainedFor_ == subject) return explained_;

  std::vector<ControlGroup> groups = controlsIn(*base_, cue);
  if (!steering.empty()) {
    std::string text = baseText();
    for (const Edit* edit : steering) text = applied(text, *edit);
    std::ranges::move(controlsIn(*compiled(text), cue), std::back_inserter(groups));
  }
  explained_ = std::move(groups);
  explainedFor_ = subject;
  return explained_;
}

std::string Workpiece::applied(const std::string& text, const Edit& edit) const {
  recipe::Document document = parseYaml(file_.path, text);
  if (edit.copy && nodeAt(document.root(), edit.copy->path) == nullptr) {
    const recipe::Document parent = parseYaml(edit.copy->source->path(), edit.copy->source->text());
    const recipe::Node* original = nodeAt(parent.root(), edit.copy->sourcePath);
    if (original == nullptr) throw Error("cannot find " + edit.copy->sourcePath + " to copy");
    document = parseYaml(file_.path, withCopy(document.root(), edit.copy->path, *original));
  }
  if (edit.path.ends_with(".loudness")) {
    // A cue takes one or the other.
    const std::string level = edit.path.substr(0, edit.path.rfind('.')) + ".level";
    if (textAt(document, level) && !textAt(document, edit.path)) {
      document = parseYaml(file_.path, withKeyRenamed(document.root(), level, "loudness"));
    }
  }
  std::string after = withScalar(document.root(), edit.path, edit.text);
  if (textAt(parseYaml(file_.path, after), edit.path) != edit.text) {
    throw Error("cannot set " + edit.path + " in this layout; change it in an editor");
  }
  return after;
}

void Workpiece::change(const std::string& path, std::optional<Edit> edit) {
  if (broken_) throw Error("mend the recipe's errors first");
  const recipe::Document base = parseYaml(file_.path, baseText());
  const recipe::Node* target = nodeAt(base.root(), path);
  std::vector<Edit> edits = edits_;
  auto stale = std::ranges::find_if(edits, [&](const Edit& each) {
    return each.path == path || (target != nullptr && nodeAt(base.root(), each.path) == target);
  });
  const auto kept = static_cast<std::size_t>(stale - edits.begin());
  if (stale != edits.end()) edits.erase(stale);
  if (edit) edits.push_back(*std::move(edit));
  if (edits.empty()) return revert();

  for (std::size_t at = kept; at < edits.size(); ++at) {
    edits[at].fileAfter = applied(at == 0 ? baseText() : edits[at - 1].fileAfter, edits[at]);
  }
  edited_ = compiled(edits.back().fileAfter);
  edits_ = std::move(edits);
}

std::string Workpiece::set(const std::string& cue, const std::string& path,
                           const std::variant<double, std::string>& value) {
  const Control* control = findControl(uneditedControls(cue), path);
  if (control == nullptr) {
    throw Error(recipe::quote(cue) + " has no value to move at " + recipe::quote(path));
  }
  Edit edit{path,
            value.index() == 0 ? spellNumber(*control, std::get<double>(value))
                               : spellTyped(*control, std::get<std::string>(value)),
            control->copy};
  const bool same = control->number
                        ? parseQuantity(edit.text, control->shape->unit) == control->number
                        : edit.text == control->text;
  if (same) {
    edit.text = control->text;
    reset(path);
  } else {
    change(path, edit);
  }
  return edit.text;
}

void Workpiece::reset(const std::string& path) { change(path, std::nullopt); }

void Workpiece::revert() {
  if (base_ != saved_) startFromSaved();
  if (!broken_) diagnostics_ = saved_->warnings;
  edits_.clear();
}

std::vector<Edit> Workpiece::reapply() {
  if (broken_) throw Error("mend the recipe's errors first");
  const recipe::Document before = parseYaml(file_.path, baseText());
  const recipe::Document now = parseYaml(file_.path, saved_->where.source->text());
  std::vector<Edit> waiting = std::exchange(edits_, {});
  startFromSaved();
  std::vector<Edit> dropped;
  for (Edit& edit : waiting) {
    try {
      if (textAt(before, edit.path) == textAt(now, edit.path) &&
          listsMatch(before, now, edit.path)) {
        change(edit.path, edit);
        continue;
      }
    } catch (const Error&) {
      // It no longer compiles, and is reported with the rest.
    }
    dropped.push_back(std::move(edit));
  }
  return dropped;
}

void Workpiece::save() {
  if (edits_.empty()) return;
  const std::string path = file_.path.string();
  const std::string text = edits_.back().fileAfter;
  if (recipe::Compiler(options_).find(path).builtIn) {
    throw Error(file_.name + " is built in and is never written; `uisfx-recipe new NAME --from " +
                file_.name + "` starts a pack of your own");
  }
  PackPtr pack = compiled(text);
  const recipe::Source onDisk(file_.path, readFile(file_.path, recipe::kLargestFile));
  if (!onDisk.whole() || onDisk.text() != baseText()) {
    throw Error(path + " has changed since these values were moved, so nothing was saved");
  }
  writeFile(file_.path, onDisk.encode(text));
  keepAsSaved(std::move(pack));
  startFromSaved();
}

}  // namespace uisfx::studio
