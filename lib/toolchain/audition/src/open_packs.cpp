#include <uisfx/audition/open_packs.hpp>
#include <uisfx/export/bank_file.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/packs.hpp>

#include <utility>

namespace uisfx::audition {
namespace {

std::vector<std::string> cuesChangedIn(const bank::Bank& now, const bank::Bank& before) {
  std::map<std::string, std::size_t> placeBefore;
  for (const engine::CueInfo& cue : before.info.cues)
    placeBefore.emplace(cue.name, placeBefore.size());
  std::vector<std::string> changed;
  for (std::size_t cue = 0; cue < now.takes.size(); ++cue) {
    const std::string& name = now.info.cues[cue].name;
    const auto old = placeBefore.find(name);
    if (old == placeBefore.end() || before.takes[old->second] != now.takes[cue])
      changed.push_back(name);
  }
  return changed;
}

}  // namespace

OpenPacks::OpenPacks(recipe::CompilerOptions options, Speaker speaker)
    : options_(std::move(options)), speaker_(speaker) {}

std::vector<std::string> OpenPacks::packNames() const {
  std::vector<std::string> names;
  for (const recipe::PackFile& file : recipe::Compiler(options_).list()) names.push_back(file.name);
  return names;
}

void OpenPacks::add(const std::string& pack, loader::Source source,
                    const std::optional<std::vector<std::string>>& changedCues) {
  source.info.name = pack;
  cache_->add(heardOn(speaker_, std::move(source)), changedCues);
}

std::vector<std::string> OpenPacks::readOutput(const std::string& pack, Opened& opened) {
  std::vector<std::string> changed;
  if (!opened.bank) {
    loader::Source source = loader::openFolder(opened.path);
    for (const engine::CueInfo& cue : source.info.cues) changed.push_back(cue.name);
    add(pack, std::move(source));
    return changed;
  }
  bank::Bank bank = exporting::readBankFile(opened.path);
  changed = cuesChangedIn(bank, *opened.bank);
  add(pack, loader::sourceOf(bank), changed);
  opened.bank = std::move(bank);
  return changed;
}

engine::PackInfo OpenPacks::open(const std::string& pack, const std::filesystem::path& base) {
  if (opened_.contains(pack)) return cache_->source(pack)->info;
  const std::optional<std::filesystem::path> path =
      pack.ends_with(bank::kExtension) ? base / pack : pipeline::pathMeantBy(pack, base);
  Opened opened;
  std::error_code ignored;
  if (path && std::filesystem::is_directory(*path, ignored)) {
    opened = {.path = *path, .index = FileWatch(*path / exporting::kManifestName)};
    readOutput(pack, opened);
  } else if (path && exporting::isBankFile(*path)) {
    opened = {.path = *path, .index = FileWatch(*path), .bank = bank::Bank{}};
    readOutput(pack, opened);
  } else {
    opened.watcher =
        std::make_unique<pipeline::Watcher>(std::vector{path ? path->string() : pack}, options_);
    const pipeline::PackUpdate first = opened.watcher->wait({}).at(0);
    if (first.broken) throw document::InvalidFile(first.diagnostics);
    warnings_.insert(warnings_.end(), first.diagnostics.begin(), first.diagnostics.end());
    opened.recipe = first.pack;
    add(pack, sourceOf(first.pack));
  }
  opened_[pack] = std::move(opened);
  return cache_->source(pack)->info;
}

std::shared_ptr<const recipe::Pack> OpenPacks::recipeOf(const std::string& pack) const {
  return opened_.at(pack).recipe;
}

void OpenPacks::refuseToOverwriteSources(const std::filesystem::path& output) const {
  for (const auto& [pack, opened] : opened_) {
    if (opened.recipe) pipeline::refuseToOverwriteSource(*opened.recipe, output);
  }
}

std::vector<document::Diagnostic> OpenPacks::takeWarnings() { return std::exchange(warnings_, {}); }

std::vector<std::string> OpenPacks::replace(const std::string& pack,
                                            std::shared_ptr<const recipe::Pack> recipe) {
  auto& playing = opened_.at(pack).recipe;
  pipeline::PackUpdate update;
  pipeline::compareCues(playing.get(), *recipe, update);
  add(pack, sourceOf(recipe), update.changedCues);
  playing = std::move(recipe);
  return update.changedCues;
}

std::vector<Reload> OpenPacks::reloadSaved() {
  std::vector<Reload> reloads;
  for (auto& [pack, opened] : opened_) {
    if (opened.watcher) {
      for (const pipeline::PackUpdate& update : opened.watcher->wait({})) {
        reloads.push_back({pack, update.broken, update.diagnostics});
        if (!update.broken) reloads.back().changedCues = replace(pack, update.pack);
      }
    } else if (opened.index.saved()) {
      Reload& reload = reloads.emplace_back(Reload{pack});
      try {
        reload.changedCues = readOutput(pack, opened);
      } catch (const Error& error) {
        reload = {pack, true, {{document::Severity::Error, error.what()}}};
      }
    }
  }
  return reloads;
}

}  // namespace uisfx::audition
