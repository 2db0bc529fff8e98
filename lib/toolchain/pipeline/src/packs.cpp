#include <uisfx/core/names.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/parallel.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

namespace uisfx::pipeline {
namespace {

std::vector<recipe::Pack> withoutRepeats(std::vector<recipe::Compilation> compilations) {
  std::vector<recipe::Pack> packs;
  std::map<std::string, std::filesystem::path> fileOfName;
  for (recipe::Compilation& compilation : compilations) {
    if (!compilation.pack) continue;
    recipe::Pack& pack = *compilation.pack;
    const auto [first, isNew] = fileOfName.emplace(pack.name, pack.file);
    if (isNew) {
      packs.push_back(std::move(pack));
    } else if (!std::filesystem::equivalent(first->second, pack.file)) {
      throw Error(first->second.string() + " and " + pack.file.string() + " are both named '" +
                  pack.name + "'; change the `pack` key in one of them");
    }
  }
  return packs;
}

Error noSuchCue(const std::string& glob, std::span<const recipe::Pack> packs) {
  std::set<std::string> names;
  for (const recipe::Pack& pack : packs) {
    for (const recipe::Cue& cue : pack.cues) names.insert(cue.name);
  }
  return Error("no cue " + (packs.size() == 1 ? "of " + packs.front().name + " " : "") +
               "matches " + document::quote(glob) +
               didYouMean(glob, std::vector(names.begin(), names.end())));
}

}  // namespace

recipe::CompilerOptions compilerOptions(const std::filesystem::path& packsFolder) {
  recipe::CompilerOptions options;
  if (!packsFolder.empty()) options.packsFolder = packsFolder;
  return options;
}

std::optional<std::filesystem::path> pathMeantBy(const std::string& pack,
                                                 const std::filesystem::path& base) {
  std::error_code missing;
  // A folder has no extension to go by, and a recipe that is found by name may have dots too.
  const bool isDotted = pack.find('.') != std::string::npos;
  if (recipe::looksLikePath(pack) || (isDotted && exists(base / pack, missing))) return base / pack;
  return std::nullopt;
}

std::vector<std::string> choosePacks(const recipe::Compiler& compiler, const PackChoice& choice) {
  std::vector<std::string> packs = choice.named;
  const bool asked = !packs.empty() || choice.also != PackSet::None;
  const PackSet set = asked ? choice.also : choice.byDefault;
  if (set == PackSet::None) return packs;
  const auto listed = pathsOf(set == PackSet::All ? compiler.list() : compiler.listFolder());
  packs.insert(packs.end(), listed.begin(), listed.end());
  return packs;
}

std::vector<std::string> pathsOf(std::span<const recipe::PackFile> files) {
  std::vector<std::string> paths;
  paths.reserve(files.size());
  for (const recipe::PackFile& file : files) paths.push_back(file.path.string());
  return paths;
}

std::vector<recipe::Pack> compilePacks(const recipe::Compiler& compiler,
                                       std::span<const std::string> packs, int jobs) {
  for (const std::string& pack : packs) compiler.find(pack);
  std::vector<recipe::Compilation> compilations(packs.size());
  parallelFor(packs.size(), jobs,
              [&](std::size_t index) { compilations[index] = compiler.tryCompile(packs[index]); });

  document::Diagnostics problems;
  for (const recipe::Compilation& compilation : compilations) {
    if (compilation.pack) continue;
    for (const document::Diagnostic& diagnostic : compilation.diagnostics) problems.add(diagnostic);
  }
  if (problems.failed()) throw document::InvalidFile(problems.sorted());
  return withoutRepeats(std::move(compilations));
}

std::vector<document::Diagnostic> warningsOf(std::span<const recipe::Pack> packs) {
  document::Diagnostics all;
  for (const recipe::Pack& pack : packs) {
    for (const document::Diagnostic& warning : pack.warnings) all.add(warning);
  }
  return all.sorted();
}

void refuseToOverwriteSource(const recipe::Pack& pack, const std::filesystem::path& output) {
  for (const std::filesystem::path& source : pack.files) {
    std::error_code missing;
    if (!std::filesystem::equivalent(source, output, missing)) continue;
    throw Error("this would overwrite " + output.string() + ", which pack '" + pack.name +
                "' is made from; move that file, or write somewhere else");
  }
}

bool isSelected(std::span<const std::string> globs, const std::string& cue) {
  return globs.empty() || std::any_of(globs.begin(), globs.end(),
                                      [&](const auto& glob) { return matchesGlob(glob, cue); });
}

std::vector<SelectedCue> selectCues(std::span<const recipe::Pack> packs,
                                    std::span<const std::string> globs) {
  std::vector<SelectedCue> selected;
  for (const recipe::Pack& pack : packs) {
    for (const recipe::Cue& cue : pack.cues) {
      if (isSelected(globs, cue.name)) selected.push_back({&pack, &cue});
    }
  }
  for (const std::string& glob : globs) {
    const auto matches = [&](const SelectedCue& each) { return matchesGlob(glob, each.cue->name); };
    if (std::none_of(selected.begin(), selected.end(), matches)) throw noSuchCue(glob, packs);
  }
  return selected;
}

}  // namespace uisfx::pipeline
