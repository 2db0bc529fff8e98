#include <uisfx/core/names.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <algorithm>
#include <set>
#include <utility>

#include "explain.hpp"
#include "idle_keys.hpp"
#include "planning.hpp"
#include "recipe.hpp"
#include "recipe_files.hpp"

namespace uisfx::recipe {
namespace {

/// One pack's way from its files to its plans.
class PackCompiler {
 public:
  explicit PackCompiler(RecipeFiles& recipeFiles) : recipeFiles_(recipeFiles) {}

  Compilation run(const PackFile& file) {
    Pack pack{.file = file.path, .builtIn = file.builtIn};
    if (auto lineage = traceLineage(recipeFiles_, file.path, files_, diagnostics_)) {
      recipe_.lineage = *std::move(lineage);
      recipe_.arrangesEveryCue = recipeFiles_.arrangesEveryCue();
      mergeFiles(recipe_, diagnostics_);
      identify(pack);
      loadInstruments(recipe_, files_, diagnostics_);
      resolveCues(recipe_, diagnostics_);
      checkReferences(recipe_, diagnostics_);
      pack.mix = checkMix(recipe_, diagnostics_);
      for (const auto& [name, bus] : recipe_.spec.buses) {
        if (bus.node != nullptr) pack.busOrigins[name] = bus.node->where();
      }
      if (recipe_.valid) plan(pack);
    }
    Compilation result{std::nullopt, diagnostics_.sorted(), absoluteFiles()};
    if (!diagnostics_.failed()) {
      pack.files = result.files;
      pack.warnings = result.diagnostics;
      result.pack = std::move(pack);
    }
    return result;
  }

  const Recipe& recipe() const { return recipe_; }

 private:
  void identify(Pack& pack) {
    const PackSpec& spec = recipe_.spec;
    const std::vector<const Node*>& files = recipe_.lineage.packs;
    pack.name = spec.name.node != nullptr ? spec.name.value : pack.file.stem().string();
    pack.where = (spec.name.node != nullptr ? spec.name.node : files[0])->where();
    pack.about = spec.about;
    pack.root = identityOf(recipe_.lineage.root->source->path());
    pack.key = recipe_.key;
    for (const Node* file : files) pack.lineage.push_back(identityOf(file->source->path()));
    if (!isValidName(pack.name) && recipe_.valid) {
      diagnostics_.error(pack.where,
                         "the file's name, " + quote(pack.name) + ", cannot be a pack's",
                         "add `pack:` with a name of lower-case letters, digits, - and _");
    }
    for (std::size_t rule = 0; rule < kLintRules.size(); ++rule) {
      if (const auto& threshold = spec.lint.thresholds.values[rule]) {
        pack.thresholds.emplace(kLintRules[rule].name, *threshold);
      }
    }
  }

  void plan(Pack& pack) {
    Budget budget;
    IdleKeys idleKeys(recipe_, diagnostics_);
    pack.cues.reserve(recipe_.cues.size());
    for (const ResolvedCue& cue : recipe_.cues) {
      if (cue.state != ResolvedCue::State::Good || !cue.shipped() || diagnostics_.full()) continue;
      try {
        const Arrangement arrangement = arrange(recipe_, cue, budget);
        pack.cues.push_back(planCue(recipe_, cue, arrangement, budget));
        idleKeys.see(cue, arrangement);
      } catch (Unplannable& problem) {
        diagnostics_.add(std::move(problem.diagnostic));
        if (problem.wholePack) return;
      }
    }
    if (!diagnostics_.failed()) idleKeys.finish();
    if (pack.cues.empty() && !diagnostics_.failed()) {
      diagnostics_.error(pack.where, "the pack has no cues", "add some under `cues`");
    }
  }

  std::vector<std::filesystem::path> absoluteFiles() const {
    std::vector<std::filesystem::path> absolute;
    std::set<std::filesystem::path> seen;
    for (const std::filesystem::path& file : files_) {
      if (seen.insert(file).second) absolute.push_back(std::filesystem::absolute(file));
    }
    return absolute;
  }

  RecipeFiles& recipeFiles_;
  Diagnostics diagnostics_;
  std::vector<std::filesystem::path> files_;
  Recipe recipe_;
};

Pack orThrow(Compilation compilation) {
  if (!compilation.pack) throw InvalidFile(std::move(compilation.diagnostics));
  return *std::move(compilation.pack);
}

}  // namespace

const Cue* Pack::find(std::string_view cue) const {
  const auto found = std::ranges::find(cues, cue, &Cue::name);
  return found == cues.end() ? nullptr : &*found;
}

const Cue& Pack::at(std::string_view cue) const {
  if (const Cue* found = find(cue)) return *found;
  std::vector<std::string> names;
  names.reserve(cues.size());
  for (const Cue& each : cues) names.push_back(each.name);
  throw Error("pack " + quote(name) + " has no cue " + quote(cue) + didYouMean(cue, names));
}

Compiler::Compiler(CompilerOptions options)
    : recipeFiles_(std::make_unique<RecipeFiles>(std::move(options))) {}
Compiler::~Compiler() = default;

PackFile Compiler::find(const std::string& pack) const { return recipeFiles_->find(pack); }
std::vector<PackFile> Compiler::listFolder() const { return recipeFiles_->listFolder(); }
std::vector<PackFile> Compiler::list() const { return recipeFiles_->list(); }

Pack Compiler::compile(const std::string& pack) const {
  return orThrow(PackCompiler(*recipeFiles_).run(find(pack)));
}

Compilation Compiler::tryCompile(const std::string& pack) const {
  try {
    return PackCompiler(*recipeFiles_).run(find(pack));
  } catch (const Error& error) {
    const std::filesystem::path expected = looksLikePath(pack)
                                               ? std::filesystem::path(pack)
                                               : recipeFiles_->packsFolder() / (pack + ".yaml");
    return {std::nullopt, {{.message = error.what()}}, {std::filesystem::absolute(expected)}};
  }
}

Explanation Compiler::explain(const std::string& pack, const std::string& cue) const {
  PackCompiler compiler(*recipeFiles_);
  const Pack compiled = orThrow(compiler.run(find(pack)));
  Explanation explanation{compiled.name, compiled.at(cue), {}, {}, compiled.warnings};
  explainCue(compiler.recipe(), *compiler.recipe().findCue(cue), explanation);
  return explanation;
}

}  // namespace uisfx::recipe
