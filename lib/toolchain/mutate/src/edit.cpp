#include "edit.hpp"

#include <uisfx/document/text.hpp>
#include <uisfx/document/yaml_edit.hpp>
#include <uisfx/document/yaml_lists.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace uisfx::mutate {
namespace {

using document::yamlScalar;

/// Each try at a place compiles the pack.
constexpr std::size_t kMostEditedInstruments = 6;
/// An edit that had to mention more cues would not be small.
constexpr std::size_t kMostHeirs = 12;
constexpr std::size_t kLongestCopyName = 58;

document::Document parsed(const std::string& text) { return document::parseYaml("pack", text); }

bool isWritten(const std::string& text, const std::string& path) {
  return nodeAt(parsed(text).root(), path) != nullptr;
}

std::string withValue(const std::string& text, const std::string& path, const std::string& value) {
  return withScalar(parsed(text).root(), path, value);
}

/// The roles whose notes play an instrument. None if a rule that selects them would also take
/// notes from another instrument, or would leave some behind, as it does a `double` with its own.
std::set<std::string> rolesPlaying(const Subject& subject, const std::string& instrument) {
  const auto doubles = subject.settingsLike("arrange.*.double.instrument");
  const auto isDouble = [&](const recipe::ExplainedNote& note) {
    return note.instrumentFrom && std::ranges::any_of(doubles, [&](const recipe::Setting* each) {
             return each->where.begin == note.instrumentFrom.begin &&
                    each->where.file() == note.instrumentFrom.file();
           });
  };
  std::set<std::string> roles;
  for (const recipe::ExplainedNote& note : subject.explanation.notes) {
    if (note.instrument != instrument) continue;
    if (isDouble(note)) return {};
    roles.insert(note.role);
  }
  const bool mixed = std::ranges::any_of(subject.explanation.notes, [&](const auto& note) {
    return note.instrument != instrument && roles.contains(note.role) && !isDouble(note);
  });
  return mixed ? std::set<std::string>{} : roles;
}

/// Where a layer of a played instrument stands in `written`, which may be `like` another.
std::string layerPath(const Subject& subject, const document::Node& written,
                      const std::string& instrument, std::size_t layer) {
  if (written.find("like") == nullptr) return fmt::format("layers.{}", layer);
  const std::string layers = "instruments." + instrument + ".layers.";
  const document::Node* own = written.find("layers");
  const std::size_t inherited =
      subject.played(instrument).layers.size() - (own != nullptr ? own->items.size() : 0);
  if (layer >= inherited) return fmt::format("layers.{}", layer - inherited);
  for (const recipe::Setting* name :
       subject.settingsLike(fmt::format("{}{}.name", layers, layer))) {
    if (nodeAt(written, "change." + name->text) != nullptr) return "change." + name->text;
  }
  return fmt::format("change.{}", layer);
}

bool namesItsInstrument(const Subject& subject) {
  return std::ranges::any_of(subject.settingsLike("cues.*.instrument"), [](const auto* setting) {
    return setting->where && setting->text != "none" &&
           dotted(setting->path).find(".notes.") == std::string::npos;
  });
}

}  // namespace

Editor::Editor(const Subject& subject) : subject_(subject) {
  findCopies();
  const auto& played = subject.cue().origin.instruments;
  for (std::size_t at = 0; at < std::min(played.size(), kMostEditedInstruments); ++at) {
    findPlace(played[at].name);
  }
}

void Editor::findCopies() {
  const std::string& name = subject_.cue().name;
  std::set<std::string> copies;
  for (const std::filesystem::path& file : subject_.pack.files) {
    if (file.extension() != ".yaml" && file.extension() != ".yml") continue;
    document::Diagnostics ignored;
    const auto replaced = subject_.options.replacements.find(file);
    const auto recipe = replaced == subject_.options.replacements.end()
                            ? document::Document::load(file, ignored)
                            : parsed(replaced->second);
    const document::Node* cues = recipe.root().find("cues");
    if (cues == nullptr) continue;
    for (const auto& [key, cue] : cues->entries) {
      const document::Node* like = cue->find("like");
      if (like != nullptr && like->text == name) copies.emplace(key->text);
    }
  }
  if (copies.size() > kMostHeirs) return;
  const recipe::Compiler compiler(subject_.options);
  for (const std::string& copy : copies) {
    if (subject_.pack.find(copy) == nullptr) continue;
    const auto sections = compiler.explain(subject_.pack.file.string(), copy).sections;
    if (sections.size() < 2 || sections[1].title != "like " + name) continue;
    for (const char* key : {"effects", "instrument"}) {
      const auto isOwn = [&](const recipe::Setting& setting) {
        return setting.where && document::stepsOf(setting.path).at(2) == key;
      };
      if (std::ranges::none_of(sections[0].settings, isOwn)) heirs_[key].push_back(copy);
    }
  }
}

bool Editor::reachesOnlyTheCue(const Edit& edit) const {
  try {
    const recipe::Pack pack = subject_.compiledWith(write(edit));
    return subject_.othersChangedIn(pack).empty() &&
           pack.at(subject_.cue().name).takes != subject_.cue().takes;
  } catch (const Error&) {
    return false;
  }
}

void Editor::findPlace(const std::string& instrument) {
  Edit trial;
  trial.instruments[instrument].values["0.gain"] = "-99.5dB";
  Place& place = places_[instrument];
  for (const recipe::Setting* take : subject_.settingsLike("cues.*.take-instruments.*")) {
    if (std::ranges::count(place.names, take->text) == 0) place.names.push_back(take->text);
  }
  const bool oneForEachTake = !place.names.empty();
  if (!oneForEachTake) place.names = {instrument};
  if (reachesOnlyTheCue(trial)) return;
  place = {{freeNameFor(instrument)}, true};
  const bool choosable =
      namesItsInstrument(subject_) || !rolesPlaying(subject_, instrument).empty();
  if (oneForEachTake || !choosable || !reachesOnlyTheCue(trial)) places_.erase(instrument);
}

std::string Editor::freeNameFor(const std::string& instrument) const {
  const std::string stem = (subject_.cue().name + "-" + instrument).substr(0, kLongestCopyName);
  std::string name = stem;
  for (int number = 2; std::ranges::count(subject_.explanation.instruments, name) > 0; ++number) {
    name = fmt::format("{}-{}", stem, number);
  }
  return name;
}

/// A rule that names a cue does not reach those that are `like` it, as the cue's own keys would.
/// As the last of the pack's own rules, it moves the notes whichever file wrote them.
std::string Editor::withRule(const std::string& text, const std::set<std::string>& roles,
                             const std::vector<std::string>& actions) const {
  std::vector<std::string> words;
  for (const std::string& role : roles) {
    if (!role.empty()) words.push_back(yamlScalar(role));
  }
  std::string when = "name: " + yamlScalar(subject_.cue().name);
  if (words.size() == 1) when += ", role: " + words.front();
  if (words.size() > 1) when += fmt::format(", role: [{}]", fmt::join(words, ", "));
  return withItem(parsed(text).root(), "arrange",
                  fmt::format("{{when: {{{}}}, {}}}", when, fmt::join(actions, ", ")));
}

/// Gives a cue the list of effects that the varied one has now.
std::string Editor::withOldEffects(const std::string& text, const std::string& cue) const {
  const std::string path = "cues." + cue + ".effects";
  const auto settings = subject_.settingsLike("cues.*.effects.*");
  if (settings.empty()) return withValue(text, path, "[]");
  const document::TextFile& source = *subject_.cue().origin.effects.source;
  const document::Document owner = document::parseYaml(source.path(), source.text());
  const std::string& item = settings.front()->path;
  const document::Node* effects = nodeAt(owner.root(), item.substr(0, item.find('[')));
  if (effects == nullptr) throw Error("the cue's effects are not where they were");
  return withCopy(parsed(text).root(), path, *effects);
}

std::string Editor::withEffects(std::string text, const std::vector<std::string>& effects) const {
  const std::string& cue = subject_.cue().name;
  const std::string path = "cues." + cue + ".effects";
  if (const auto heirs = heirs_.find("effects"); heirs != heirs_.end()) {
    for (const std::string& heir : heirs->second) text = withOldEffects(text, heir);
  }
  if (!isWritten(text, path)) text = withOldEffects(text, cue);
  for (const std::string& effect : effects) text = withItem(parsed(text).root(), path, effect);
  return text;
}

std::string Editor::withCopyPlayed(std::string text, const std::string& model,
                                   const std::string& copy) const {
  text = withValue(text, "instruments." + copy, "{like: " + yamlScalar(model) + "}");
  if (!namesItsInstrument(subject_)) {
    return withRule(text, rolesPlaying(subject_, model), {"instrument: " + yamlScalar(copy)});
  }
  if (const auto heirs = heirs_.find("instrument"); heirs != heirs_.end()) {
    for (const std::string& heir : heirs->second) {
      text = withValue(text, fmt::format("cues.{}.instrument", heir), yamlScalar(model));
    }
  }
  return withValue(text, "cues." + subject_.cue().name + ".instrument", yamlScalar(copy));
}

std::string Editor::withInstrument(std::string text, const std::string& instrument,
                                   const std::string& name, const InstrumentEdit& edit) const {
  const std::string path = "instruments." + name;
  if (!isWritten(text, path)) text = withValue(text, path, "{like: " + yamlScalar(name) + "}");
  const document::Document before = parsed(text);
  for (const auto& [key, value] : edit.values) {
    const std::size_t dot = key.find('.');
    const std::string layer =
        layerPath(subject_, *nodeAt(before.root(), path), instrument, std::stoul(key));
    text = withValue(text, fmt::format("{}.{}{}", path, layer, key.substr(dot)), value);
  }
  const std::string layers = path + ".layers";
  for (const std::string& layer : edit.layers) {
    text = withItem(parsed(text).root(), layers, layer);
  }
  return text;
}

std::string Editor::write(const Edit& edit) const {
  std::string text = subject_.text();
  for (const auto& [instrument, changes] : edit.instruments) {
    const Place& place = places_.at(instrument);
    if (place.copied) text = withCopyPlayed(text, instrument, place.names.front());
    for (const std::string& name : place.names)
      text = withInstrument(text, instrument, name, changes);
  }
  for (const auto& [role, actions] : edit.actions) text = withRule(text, {role}, actions);
  return edit.effects.empty() ? text : withEffects(text, edit.effects);
}

}  // namespace uisfx::mutate
