#include "selected_packs.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/pipeline/packs.hpp>

#include <fmt/format.h>

#include <set>
#include <utility>

namespace uisfx::golden {
namespace {

std::set<std::string> goldenNames(const std::filesystem::path& folder) {
  std::set<std::string> names;
  if (!std::filesystem::is_directory(folder)) return names;
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    const std::string name = file.path().stem().string();
    if (file.path().extension() == ".json" && isValidName(name)) names.insert(name);
  }
  return names;
}

}  // namespace

SelectedPacks::SelectedPacks(const Selection& selection) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(selection.packsFolder);
  const recipe::Compiler compiler(options);
  if (!selection.packs.empty()) {
    packs = pipeline::compilePacks(compiler, selection.packs, selection.jobs);
    return;
  }

  packs =
      pipeline::compilePacks(compiler, pipeline::pathsOf(compiler.listFolder()), selection.jobs);
  std::set<std::string> unclaimed = goldenNames(selection.goldenFolder);
  for (const recipe::Pack& pack : packs) unclaimed.erase(pack.name);
  std::vector<std::string> builtIn;
  for (const recipe::PackFile& file : compiler.list()) {
    if (file.builtIn && unclaimed.erase(file.name) > 0) builtIn.push_back(file.name);
  }
  for (recipe::Pack& pack : pipeline::compilePacks(compiler, builtIn, selection.jobs)) {
    packs.push_back(std::move(pack));
  }
  orphans.assign(unclaimed.begin(), unclaimed.end());
  if (packs.empty() && orphans.empty()) {
    throw Error(fmt::format(
        "there are no packs in {} and no golden files in {}; name a pack with --pack, or other "
        "folders with --packs and --golden",
        options.packsFolder.string(), selection.goldenFolder.string()));
  }
}

void SelectedPacks::requireMatch(const std::string& glob) const {
  pipeline::selectCues(packs, std::span(&glob, 1));
}

}  // namespace uisfx::golden
