#include "meanings.hpp"

namespace uisfx::importing {
namespace {

std::string withoutJoiners(std::string_view name) {
  std::string letters(name);
  std::erase_if(letters, [](char letter) { return letter == '-' || letter == '_'; });
  return letters;
}

document::Document catalogFor(const std::filesystem::path& folder) {
  std::filesystem::path file = recipe::builtInPacksFolder() / "catalog.yaml";
  for (const char* name : {"catalog.yml", "catalog.yaml"}) {
    if (std::filesystem::exists(folder / name)) file = folder / name;
  }
  document::Diagnostics diagnostics;
  document::Document catalog = document::Document::load(file, diagnostics);
  if (diagnostics.failed()) throw document::InvalidFile(diagnostics.sorted());
  return catalog;
}

}  // namespace

Meanings::Meanings(const recipe::Compiler& compiler, const std::filesystem::path& folder,
                   const std::string& parent)
    : catalog_(catalogFor(folder)) {
  if (!parent.empty()) {
    parent_ = compiler.compile(parent);
    for (const recipe::Cue& cue : parent_->cues) {
      byLetters_.emplace(withoutJoiners(cue.name), Meaning{cue.name, &cue, nullptr, cue.isLoop()});
    }
  }
  const document::Node* cues = catalog().find("cues");
  if (cues == nullptr) return;
  for (const auto& [key, cue] : cues->entries) {
    byLetters_.emplace(withoutJoiners(key->text),
                       Meaning{std::string(key->text), nullptr, cue, cue->find("loop") != nullptr});
  }
}

const Meaning* Meanings::find(std::string_view name) const {
  const auto found = byLetters_.find(withoutJoiners(name));
  return found == byLetters_.end() ? nullptr : &found->second;
}

}  // namespace uisfx::importing
