#include "editing/unsaved_edits.hpp"

#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/pipeline/watcher.hpp>

#include <algorithm>
#include <iterator>
#include <utility>

#include "editing/identity.hpp"
#include "editing/setting_text.hpp"

namespace uisfx::studio {
namespace {

std::optional<std::string_view> textAt(const document::Document& document,
                                       const std::string& path) {
  const document::Node* node = nodeAt(document.root(), path);
  return node != nullptr ? std::optional(node->text) : std::nullopt;
}

std::string siblingOf(const std::string& path, const std::string& key) {
  return path.substr(0, path.rfind('.') + 1) + key;
}

bool isCueKey(const std::string& path) {
  return path.starts_with("cues.") && path.find('[') == std::string::npos;
}

/// Whether a path in an instrument leads anywhere but into its own list of layers or effects.
bool isChange(const std::string& path) {
  const std::size_t afterName = path.find('.', path.find('.') + 1);
  return path[path.find_first_of(".[", afterName + 1)] != '[';
}

bool isLoudness(const std::string& path) { return isCueKey(path) && path.ends_with(".loudness"); }

document::Document documentOf(const document::TextFile& source) {
  return document::parseYaml(source.path(), source.text());
}

const document::Node& originalOf(const Inherited& copy, const document::Document& source) {
  const document::Node* original = nodeAt(source.root(), copy.sourcePath);
  if (original == nullptr) throw Error("cannot find " + copy.sourcePath + " to copy");
  return *original;
}

std::string contentCopied(const Inherited& copy) {
  return contentOf(&originalOf(copy, documentOf(*copy.source)));
}

const Inherited* findCopy(const std::vector<ControlGroup>& groups, const std::string& path) {
  for (const ControlGroup& group : groups) {
    for (const Control& control : group.controls) {
      if (control.copy && control.copy->path == path) return &*control.copy;
    }
  }
  return nullptr;
}

document::Document withInherited(const document::Document& document, const Inherited& copy) {
  const std::filesystem::path& file = document.root().source->path();
  const document::Document source = documentOf(*copy.source);
  document::Document copied =
      document::parseYaml(file, withCopy(document.root(), copy.path, originalOf(copy, source)));
  if (!copy.arranged) return copied;
  return document::parseYaml(file,
                             withScalar(copied.root(), siblingOf(copy.path, "arranged"), "true"));
}

std::string applied(const std::filesystem::path& file, const std::string& text, const Edit& edit) {
  document::Document document = document::parseYaml(file, text);
  if (edit.copy && !textAt(document, edit.copy->path)) {
    document = withInherited(document, *edit.copy);
  }
  if (edit.ofInstrument) {
    for (const auto& [path, value] : edit.ofInstrument->needs) {
      if (textAt(document, path)) continue;
      document = document::parseYaml(file, withScalar(document.root(), path, value));
    }
  }
  std::string after = withScalar(document.root(), edit.path, edit.text);
  if (textAt(document::parseYaml(file, after), edit.path) != edit.text) {
    throw Error("cannot set " + edit.path + " in this layout; change it in an editor");
  }
  return after;
}

bool holds(const Control* control, const std::string& text) {
  return control != nullptr && meaningOf(control->text) == meaningOf(text);
}

}  // namespace

const std::string& textOf(const recipe::Pack& pack) { return pack.where.source->text(); }

PackPtr recompiled(const recipe::Pack& pack, const std::string& text,
                   recipe::CompilerOptions options) {
  options.replacements[pack.file] = text;
  return std::make_shared<const recipe::Pack>(
      recipe::Compiler(std::move(options)).compile(pack.file.string()));
}

UnsavedEdits::UnsavedEdits(recipe::CompilerOptions options, PackPtr base)
    : options_(std::move(options)), base_(std::move(base)) {}

std::vector<ControlGroup> UnsavedEdits::controlsIn(const recipe::Pack& pack,
                                                   const std::string& cue) const {
  if (pack.find(cue) == nullptr) return {};
  recipe::CompilerOptions options = options_;
  options.replacements[pack.file] = textOf(pack);
  return controlsOf(recipe::Compiler(std::move(options)).explain(pack.file.string(), cue), pack,
                    documentOf(*pack.where.source).root());
}

std::vector<ControlGroup> UnsavedEdits::controls(const std::string& cue) const {
  return heard() ? controlsIn(*heard(), cue) : std::vector<ControlGroup>{};
}

const std::vector<ControlGroup>& UnsavedEdits::uneditedControls(const std::string& cue) {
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
    std::string text = textOf(*base_);
    for (const Edit* edit : steering) text = applied(base_->file, text, *edit);
    std::ranges::move(controlsIn(*recompiled(*base_, text, options_), cue),
                      std::back_inserter(groups));
  }
  explained_ = std::move(groups);
  explainedFor_ = subject;
  return explained_;
}

std::string UnsavedEdits::overriddenBy(const std::string& cue, const std::string& path) {
  if (!isCueKey(path)) return {};
  const Control* control = findControl(uneditedControls(cue), path);
  if (control == nullptr) return {};
  if (control->where) return meaningOf(control->text);
  return isLoudness(path) ? base_->at(cue).level : "the default";
}

/// The edits inside one copy share it, so that it stays while any of them does.
const Edit* UnsavedEdits::sharingCopy(const std::string& path) const {
  for (const Edit& edit : edits_) {
    if (!edit.copy) continue;
    const std::string& whole = edit.copy->path;
    if (path == whole || path.starts_with(whole + ".") || path.starts_with(whole + "[")) {
      return &edit;
    }
  }
  return nullptr;
}

/// What would be copied in its place if there were no edits; empty if nothing would.
std::string UnsavedEdits::savedContentOf(const std::string& cue, const Inherited& copy) {
  const Inherited* saved = findCopy(uneditedControls(cue), copy.path);
  return saved == nullptr ? "" : contentCopied(*saved);
}

/// Notes become the pack's own by being copied, which takes them from its ancestors' rules.
Inherited UnsavedEdits::soundingTheSame(Inherited copy) const {
  const bool motif = copy.path.starts_with("motifs.");
  if (!motif && !copy.path.ends_with(".notes")) return copy;
  // A cue must not lean on its model's `arranged`, which may be an edit that is taken back.
  const bool first =
      !motif && textAt(documentOf(*copy.source), siblingOf(copy.sourcePath, "arranged")) == "true";
  for (const bool arranged : {first, !first}) {
    if (arranged && motif) continue;
    copy.arranged = arranged;
    const document::Document trial = withInherited(documentOf(*heard()->where.source), copy);
    pipeline::PackUpdate difference;
    pipeline::compareCues(heard().get(), *recompiled(*base_, trial.root().source->text(), options_),
                          difference);
    if (difference.changedCues.empty()) return copy;
  }
  throw Error(
      "a copy of these notes would not sound the same, since other files' rules or keys "
      "move them; change them in " +
      copy.source->path().filename().string());
}

void UnsavedEdits::change(const std::string& path, std::optional<Edit> edit) {
  const document::Document document = documentOf(*heard()->where.source);
  const document::Node* target = nodeAt(document.root(), path);
  const auto replaced = [&](const Edit& each) {
    return each.path == path || (target != nullptr && nodeAt(document.root(), each.path) == target);
  };
  std::vector<Edit> edits = edits_;
  const auto kept = static_cast<std::size_t>(std::ranges::find_if(edits, replaced) - edits.begin());
  std::erase_if(edits, replaced);
  if (edit) edits.push_back(*std::move(edit));
  for (std::size_t at = kept; at < edits.size(); ++at) {
    edits[at].fileAfter =
        applied(base_->file, at == 0 ? textOf(*base_) : edits[at - 1].fileAfter, edits[at]);
  }
  edited_ = edits.empty() ? nullptr : recompiled(*base_, edits.back().fileAfter, options_);
  edits_ = std::move(edits);
}

std::string UnsavedEdits::set(const std::string& cue, const std::string& path,
                              const std::variant<double, std::string>& value) {
  const Control* unedited = findControl(uneditedControls(cue), path);
  const auto earlier = std::ranges::find(edits_, path, &Edit::path);
  // Another edit can change what this control shows, through `like` or an alias.
  const bool untouched = earlier == edits_.end() && !edits_.empty();
  const std::vector<ControlGroup> groups = untouched ? controls(cue) : std::vector<ControlGroup>{};
  const Control* control = untouched ? findControl(groups, path) : unedited;
  if (control == nullptr) {
    throw Error(document::quote(cue) + " has no value to move at " + document::quote(path));
  }
  Control shown = *control;
  if (earlier != edits_.end()) shown.text = earlier->text;
  if (shown.number) shown.number = parseQuantity(shown.text, shown.shape->unit);

  const double* number = std::get_if<double>(&value);
  const bool back = number != nullptr && unedited != nullptr && unedited->number == *number;
  std::string text = back                ? unedited->text
                     : number != nullptr ? spellNumber(shown, *number)
                                         : spellTyped(shown, std::get<std::string>(value));
  if (holds(unedited, text)) {
    UnsavedEdits without = *this;
    without.reset(path);
    if (without.edits_.empty() || holds(findControl(without.controls(cue), path), text)) {
      text = unedited->text;
      *this = std::move(without);
      return text;
    }
  }
  Edit edit{cue, path, text, shown.copy, overriddenBy(cue, path)};
  if (shown.definition) edit.ofInstrument = unedited != nullptr ? *unedited : shown;
  if (const Edit* sharing = sharingCopy(path)) {
    edit.copy = sharing->copy;
    edit.savedCopy = sharing->savedCopy;
  } else if (edit.copy) {
    edit.copy = soundingTheSame(*edit.copy);
  }
  if (edit.copy && untouched && sharingCopy(path) == nullptr) {
    std::string saved = savedContentOf(cue, *edit.copy);
    if (!saved.empty() && saved != contentCopied(*edit.copy)) edit.savedCopy = std::move(saved);
  }
  change(path, std::move(edit));
  return text;
}

void UnsavedEdits::reset(const std::string& path) { change(path, std::nullopt); }

/// Where the list at `path` comes from.
std::optional<Inherited> UnsavedEdits::inheritedAt(const std::string& cue,
                                                   const std::string& path) const {
  if (const Edit* sharing = sharingCopy(path)) return sharing->copy;
  const auto groups = controls(cue);
  const Inherited* copy = findCopy(groups, path);
  return copy == nullptr ? std::nullopt : std::optional(soundingTheSame(*copy));
}

/// A change is traced in the instrument as it sounds, whichever files that is spread over.
std::optional<std::string> UnsavedEdits::tracedInInstrument(Edit& edit,
                                                            const document::Node& before,
                                                            const document::Node& now) {
  const Control old = *edit.ofInstrument;
  const auto plays = [&](const recipe::Cue& cue) {
    return std::ranges::count(cue.origin.instruments, old.instrument,
                              &recipe::InstrumentOrigin::name) > 0;
  };
  const auto playing = std::ranges::find_if(heard()->cues, plays);
  if (playing == heard()->cues.end()) return std::nullopt;
  for (const ControlGroup& group : uneditedControls(playing->name)) {
    if (group.controls.empty() || group.controls[0].instrument != old.instrument) continue;
    const bool change = isChange(old.path);
    const auto place =
        change ? tracePath(old.definition->root(), group.controls[0].definition->root(), old.label)
               : tracePath(before, now, old.path);
    const auto found =
        std::ranges::find(group.controls, place.value_or(""),
                          [&](const Control& each) { return change ? each.label : each.path; });
    if (found == group.controls.end()) break;
    edit.ofInstrument = *found;
    return found->path;
  }
  return std::nullopt;
}

/// `before` and `now` are the pack's own file, where the edit was made and here.
std::optional<Edit> UnsavedEdits::traced(Edit edit, const document::Node& before,
                                         const document::Node& now) {
  if (overriddenBy(edit.cue, edit.path) != edit.overrides) return std::nullopt;
  // Copying again would miss the unsaved values, or take in later ones.
  if (edit.copy && edit.savedCopy) {
    const bool same = savedContentOf(edit.cue, *edit.copy) == *edit.savedCopy;
    return same ? std::optional(std::move(edit)) : std::nullopt;
  }
  std::optional<std::string> path;
  if (edit.copy) {
    const Inherited old = *std::exchange(edit.copy, std::nullopt);
    const document::Node* current = nodeAt(now, old.path);
    std::optional<document::Document> source;
    if (current == nullptr) {
      edit.copy = inheritedAt(edit.cue, old.path);
      if (!edit.copy) return std::nullopt;
      current = &originalOf(*edit.copy, source.emplace(documentOf(*edit.copy->source)));
    }
    path = tracePath(originalOf(old, documentOf(*old.source)), *current,
                     edit.path.substr(old.path.size()));
    if (path) path = old.path + (path->starts_with('[') ? "" : ".") + *path;
  } else if (edit.ofInstrument) {
    path = tracedInInstrument(edit, before, now);
  } else {
    path = tracePath(before, now, edit.path);
  }
  if (!path) return std::nullopt;
  // A new alias would take the value to places that were not edited.
  if (!edit.copy && document::Aliases(now).share(*path) &&
      !document::Aliases(before).share(edit.path)) {
    return std::nullopt;
  }
  edit.path = *std::move(path);
  return edit;
}

bool UnsavedEdits::carry(const Edit& edit, const document::Node& before,
                         const document::Node& now) {
  try {
    const std::optional<Edit> moved = traced(edit, before, now);
    if (!moved) return false;
    UnsavedEdits next = *this;
    next.change(moved->path, moved);
    if (next.edits_.size() <= edits_.size()) return false;
    *this = std::move(next);
    return true;
  } catch (const Error&) {
    return false;
  }
}

std::vector<Edit> UnsavedEdits::carryFrom(const UnsavedEdits& older) {
  const document::Document before = documentOf(*older.base_->where.source);
  const document::Document now = documentOf(*base_->where.source);
  std::vector<Edit> waiting = older.edits_;
  // One edit may compile only after another, as a late note does after a longer loop.
  for (std::size_t count = 0; std::exchange(count, waiting.size()) != waiting.size();) {
    for (Edit& edit : std::exchange(waiting, {})) {
      if (!carry(edit, before.root(), now.root())) waiting.push_back(std::move(edit));
    }
  }
  return waiting;
}

}  // namespace uisfx::studio
