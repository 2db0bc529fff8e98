#include "selected_packs.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/files.hpp>

#include "golden_folder.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

namespace uisfx::golden {
namespace {

std::optional<recipe::PackFile> findPack(const recipe::Compiler& compiler,
                                         const std::string& name) {
  try {
    return compiler.find(name);
  } catch (const Error&) {
    return std::nullopt;
  }
}

/// A name that the packs folder lacks means the recipe that its golden file was recorded from.
std::string resolved(const recipe::Compiler& compiler, const Selection& selection,
                     const std::string& pack) {
  if (!isValidName(pack)) return pack;
  if (const auto file = findPack(compiler, pack); file && !file->builtIn) return pack;
  const std::filesystem::path recorded = recordedRecipe(selection.goldenFolder, pack);
  return std::filesystem::is_regular_file(recorded) ? recorded.string() : pack;
}

}  // namespace

SelectedPacks::SelectedPacks(const Selection& selection) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(selection.packsFolder);
  const recipe::Compiler compiler(options);
  if (!selection.packs.empty()) {
    std::vector<std::string> files;
    files.reserve(selection.packs.size());
    for (const std::string& pack : selection.packs) {
      files.push_back(resolved(compiler, selection, pack));
    }
    packs = pipeline::compilePacks(compiler, files, selection.jobs);
    return;
  }

  std::set<std::string> claimed;
  const auto add = [&](const std::vector<std::string>& files) {
    for (recipe::Pack& pack : pipeline::compilePacks(compiler, files, selection.jobs)) {
      if (claimed.insert(pack.name).second) packs.push_back(std::move(pack));
    }
  };
  add(pipeline::choosePacks(compiler, {.also = pipeline::PackSet::Folder}));
  add(selection.usualPacks);
  const std::set<std::string> names = goldenNames(selection.goldenFolder);
  std::vector<std::string> elsewhere;
  for (const std::string& name : names) {
    if (claimed.contains(name)) continue;
    const std::filesystem::path recorded = recordedRecipe(selection.goldenFolder, name);
    if (std::filesystem::is_regular_file(recorded)) {
      elsewhere.push_back(recorded.string());
    } else if (const auto file = findPack(compiler, name); file && file->builtIn) {
      elsewhere.push_back(name);
    }
  }
  add(elsewhere);
  for (const std::string& name : names) {
    if (!claimed.contains(name)) orphans.push_back(name);
  }
  if (packs.empty() && orphans.empty()) {
    throw Error(fmt::format(
        "there are no packs in {} and no golden files in {}; name a pack with --pack, or other "
        "folders with --packs and --golden",
        options.packsFolder.string(), selection.goldenFolder.string()));
  }
}

void SelectedPacks::requireOwnGoldenFiles(const Selection& selection) const {
  const recipe::Compiler compiler(pipeline::compilerOptions(selection.packsFolder));
  for (const recipe::Pack& pack : packs) {
    const std::filesystem::path owner = recordedRecipe(selection.goldenFolder, pack.name);
    if (!std::filesystem::is_regular_file(owner) || sameFile(owner, pack.file)) continue;
    const std::optional<recipe::Pack> other = compiler.tryCompile(owner.string()).pack;
    if (other && other->name != pack.name) continue;
    throw Error(fmt::format(
        "{} and {} are both named '{}', and {} guards the first; change the `pack` key in one of "
        "them, or use another folder with --golden",
        owner.string(), pack.file.string(), pack.name,
        goldenPath(selection.goldenFolder, pack.name).string()));
  }
}

void SelectedPacks::requireMatch(const std::string& glob) const {
  pipeline::selectCues(packs, std::span(&glob, 1));
}

}  // namespace uisfx::golden
