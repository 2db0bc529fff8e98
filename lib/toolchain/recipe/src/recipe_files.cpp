#include "recipe_files.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/process.hpp>
#include <uisfx/recipe/listing.hpp>
#include <uisfx/recipe/starter.hpp>

#include <algorithm>
#include <set>
#include <system_error>
#include <utility>

#include "includes.hpp"
#include "sound_tables.hpp"

namespace uisfx::recipe {

namespace fs = std::filesystem;

namespace {

bool hasYamlExtension(const fs::path& path) {
  const std::string extension = lowerCase(path.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

std::vector<std::string> yamlFilesBeside(const fs::path& file) {
  std::vector<std::string> names;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(fs::path(".") / file.parent_path(), missing)) {
    if (hasYamlExtension(entry.path())) names.push_back(entry.path().filename().string());
  }
  std::ranges::sort(names);
  return names;
}

/// At any depth, behind links too, and each once.
std::vector<fs::path> subFoldersOf(const fs::path& top, const fs::path& except) {
  std::vector<fs::path> folders{top};
  std::set<fs::path> seen{identityOf(top), identityOf(except)};
  for (std::size_t next = 0; next < folders.size(); ++next) {
    std::error_code unreadable;
    const std::set<fs::directory_entry> entries(fs::directory_iterator(folders[next], unreadable),
                                                {});
    for (const fs::directory_entry& entry : entries) {
      const std::string name = entry.path().filename().string();
      if (name.starts_with('.') || name == "node_modules") continue;
      if (entry.is_directory(unreadable) && seen.insert(identityOf(entry)).second) {
        folders.push_back(entry);
      }
    }
  }
  folders.erase(folders.begin());
  return folders;
}

Error sameName(const PackFile& a, const PackFile& b, const std::string& name,
               const std::string& remedy) {
  const auto describe = [](const PackFile& file) {
    return file.builtIn ? "a built-in pack" : file.path.string();
  };
  return Error(describe(a) + " and " + describe(b) + " are both named " + quote(name) + "; " +
               remedy);
}

std::vector<PackFile> sortedWithoutClashes(std::vector<PackFile> packs) {
  std::ranges::stable_sort(packs, {}, &PackFile::name);
  const auto clash = std::ranges::adjacent_find(packs, {}, &PackFile::name);
  if (clash == packs.end()) return packs;
  throw sameName(clash[0], clash[1], clash->name,
                 "give the one in a sub-folder another name with its `pack` key");
}

}  // namespace

fs::path builtInPacksFolder() {
  return executablePath().parent_path().parent_path() / "share/uisfx/packs";
}

fs::path identityOf(const fs::path& path) {
  std::error_code problem;
  const fs::path absolute = fs::absolute(path, problem);
  const fs::path canonical = fs::weakly_canonical(absolute, problem);
  return problem ? absolute : canonical;
}

bool isFile(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing);
}

void requireFile(const fs::path& path) {
  if (isFile(path)) return;
  throw Error("there is no file " + path.string() +
              (contains(path.string(), "\\") ? "; write paths with /" : ""));
}

bool looksLikePath(const std::string& pack) {
  return contains(pack, "/") || hasYamlExtension(pack);
}

std::optional<fs::path> recipeIn(const fs::path& folder, const std::string& name) {
  const fs::path yaml = folder / (name + ".yaml");
  const fs::path yml = folder / (name + ".yml");
  if (!isFile(yml)) return isFile(yaml) ? std::optional(yaml) : std::nullopt;
  if (!isFile(yaml)) return yml;
  throw Error("both " + yaml.string() + " and " + yml.string() + " exist; remove or rename one");
}

RecipeFiles::RecipeFiles(CompilerOptions options) : options_(std::move(options)) {
  for (auto& [path, text] : std::exchange(options_.replacements, {})) {
    options_.replacements[identityOf(path)] = std::move(text);
  }
}

bool RecipeFiles::isBuiltIn(const fs::path& file) const {
  std::error_code missing;
  return fs::equivalent(identityOf(file).parent_path(), builtInFolder(), missing);
}

PackFile RecipeFiles::find(const std::string& pack) const {
  const auto found = [&](const fs::path& path) {
    if (isProjectFile(path)) throw Error(path.string() + " is a project file, not a pack");
    return PackFile{path.stem().string(), path, isBuiltIn(path)};
  };
  if (!isValidName(pack)) refuseRecording(pack, "a recipe");
  if (looksLikePath(pack)) {
    std::error_code missing;
    if (fs::is_directory(pack, missing)) throw Error(pack + " is a folder, not a recipe file");
    if (fs::exists(pack, missing) || options_.replacements.contains(identityOf(pack))) {
      return found(pack);
    }
    throw Error("there is no recipe file " + pack +
                didYouMean(fs::path(pack).filename().string(), yamlFilesBeside(pack)));
  }
  if (pack == "catalog") throw Error("the catalog is not a pack: it has cues but no instruments");
  for (const fs::path& folder : {packsFolder(), builtInFolder()}) {
    if (const auto path = recipeIn(folder, pack)) return found(*path);
  }
  if (const auto declaring = declaringName(pack)) return *declaring;
  std::vector<std::string> names;
  std::string all;
  for (const PackFile& file : allPacks()) {
    names.push_back(file.name);
    all += (all.empty() ? "; the packs are " : ", ") + file.name;
  }
  std::string help = didYouMean(pack, names);
  if (const auto here = recipeIn(".", pack)) help = "; for the file here, write " + here->string();
  if (isFile(pack)) help = "; for the file here, write ./" + pack;
  if (names.empty())
    all = "; none is in " + packsFolder().string() + " or " + builtInFolder().string();
  throw Error("unknown pack " + quote(pack) + (help.empty() ? all : help));
}

/// Output folders, reports and `list` go by a pack's `pack` key, which need not be its file's name.
std::optional<PackFile> RecipeFiles::declaringName(const std::string& name) const {
  std::optional<PackFile> found;
  for (const PackFile& file : folderPacks()) {
    if (file.name != name) {
      Diagnostics ignored;
      const Document document = Document::load(file.path, ignored);
      const Node* declared = document.root().find("pack");
      if (declared == nullptr || declared->text != name) continue;
    }
    if (found) throw sameName(*found, file, name, "give one of them by its path");
    found = file;
  }
  return found;
}

std::vector<PackFile> RecipeFiles::packsIn(const fs::path& folder) const {
  std::vector<PackFile> packs;
  for (const fs::path file : yamlFilesBeside(folder / "any")) {
    const std::string name = file.stem().string();
    if (name == "catalog" || name.starts_with('.') || name.ends_with(".scenario")) continue;
    if (!isFile(folder / file) || isProjectFile(folder / file)) continue;
    const fs::path path = recipeIn(folder, name).value_or(folder / file);
    packs.push_back({name, path, isBuiltIn(path)});
  }
  std::ranges::sort(packs, {}, &PackFile::name);
  return packs;
}

const std::vector<PackFile>& RecipeFiles::nestedPacks() const {
  const std::scoped_lock lock(mutex_);
  if (nested_) return *nested_;
  std::vector<PackFile> packs;
  std::set<fs::path> seen;
  for (const PackFile& file : packsIn(packsFolder())) seen.insert(identityOf(file.path));
  for (const fs::path& folder : subFoldersOf(packsFolder(), builtInFolder())) {
    for (const PackFile& file : packsIn(folder)) {
      if (!seen.insert(identityOf(file.path)).second) continue;
      // Other YAML is common here, and brands may share a file's name.
      const std::string name = packNameIn(file.path);
      if (!name.empty()) packs.push_back({name, file.path, file.builtIn});
    }
  }
  return nested_.emplace(std::move(packs));
}

std::vector<PackFile> RecipeFiles::folderPacks() const {
  std::vector<PackFile> packs = packsIn(packsFolder());
  packs.insert(packs.end(), nestedPacks().begin(), nestedPacks().end());
  return withoutIncluded(packs);
}

std::vector<PackFile> RecipeFiles::allPacks() const {
  std::vector<PackFile> packs = folderPacks();
  for (PackFile& builtIn : packsIn(builtInFolder())) {
    if (!recipeIn(packsFolder(), builtIn.name)) packs.push_back(std::move(builtIn));
  }
  std::ranges::stable_sort(packs, {}, &PackFile::name);
  return packs;
}

std::vector<PackFile> RecipeFiles::listFolder() const {
  return sortedWithoutClashes(folderPacks());
}

std::vector<PackFile> RecipeFiles::list() const { return sortedWithoutClashes(allPacks()); }

RecipeFiles::CachedFile& RecipeFiles::cached(const fs::path& path) {
  // A link keeps its own entry, since the paths inside a recipe are relative to where it is seen.
  std::error_code problem;
  const fs::path key = identityOf(fs::absolute(path, problem).parent_path()) / path.filename();
  const std::scoped_lock lock(mutex_);
  return files_[key];
}

const Node& RecipeFiles::document(const fs::path& path, Diagnostics& diagnostics) {
  CachedFile& file = cached(path);
  const std::scoped_lock lock(file.mutex);
  if (!file.document) {
    refuseRecording(path, "a recipe");
    const auto replaced = options_.replacements.find(identityOf(path));
    file.document = replaced == options_.replacements.end()
                        ? Document::load(path, file.problems)
                        : Document::parse(path, replaced->second, file.problems);
  }
  for (Diagnostic& problem : file.problems.sorted()) diagnostics.add(std::move(problem));
  return file.document->root();
}

}  // namespace uisfx::recipe
