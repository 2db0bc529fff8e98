#include <uisfx/document/document.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/recipe/listing.hpp>

#include <unordered_set>

#include "distinct_cues.hpp"
#include "recipe_files.hpp"
#include "vocabulary.hpp"

namespace uisfx::recipe {

std::vector<const Cue*> distinctCues(std::span<const Pack> packs) {
  std::vector<const Cue*> cues;
  std::unordered_set<std::string_view> seen;
  for (const Pack& pack : packs) {
    for (const Cue& cue : pack.cues) {
      if (seen.insert(cue.name).second) cues.push_back(&cue);
    }
  }
  return cues;
}

std::string packNameIn(const std::filesystem::path& file) {
  Diagnostics ignored;
  const Document document = Document::load(file, ignored);
  const Node& root = document.root();
  if (root.find("events") != nullptr) return {};
  const Node* declared = root.find("pack");
  if (declared != nullptr && !declared->text.empty()) return std::string(declared->text);
  const bool isPack = root.kind == Node::Kind::Broken || declared != nullptr ||
                      root.find("extends") != nullptr || root.find("instruments") != nullptr;
  return isPack ? file.stem().string() : "";
}

bool isProjectFile(const std::filesystem::path& file) {
  if ((file.filename() != "uisfx.yaml" && file.filename() != "uisfx.yml") || !isFile(file))
    return false;
  Diagnostics ignored;
  const Document document = Document::load(file, ignored);
  return document.root().find("extends") == nullptr &&
         document.root().find("instruments") == nullptr;
}

std::string listAsText(std::span<const Pack> packs) {
  std::vector<TextRow> packRows;
  for (const Pack& pack : packs) {
    packRows.push_back({pack.name, pack.builtIn ? "built in" : pack.file.string(),
                        pack.key.empty() ? "" : "in " + pack.key, pack.about});
  }
  std::vector<TextRow> cueRows;
  for (const Cue* cue : distinctCues(packs)) {
    const double loudness = cue->takes.front().mastering.loudness.value;
    cueRows.push_back(
        {cue->name, cue->category,
         cue->explicitLoudness ? formatQuantity(loudness, Unit::Loudness) : cue->level,
         cue->isLoop() ? "loop" : "", cue->about});
  }
  return "packs\n" + aligned(packRows) + "\ncues\n" + aligned(cueRows);
}

}  // namespace uisfx::recipe
