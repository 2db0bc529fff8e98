#include "git_snapshot.hpp"

#include <uisfx/core/error.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <sstream>
#include <utility>

namespace uisfx::golden {
namespace {

namespace fs = std::filesystem;

std::vector<std::string> recordsOf(const std::string& text) {
  std::vector<std::string> records;
  std::istringstream stream(text);
  for (std::string record; std::getline(stream, record, '\0');) records.push_back(record);
  return records;
}

bool isYaml(const fs::path& path) {
  return matchesGlob("*.[yY][aA][mM][lL]", path) || matchesGlob("*.[yY][mM][lL]", path);
}

}  // namespace

GitSnapshot::GitSnapshot(const Path& inside, const std::string& revision) : revision_(revision) {
  Checkout checkout;
  try {
    checkout.repository = git_.repositoryOf(inside);
    checkout.commit = git_.run(checkout.repository, "index",
                               {"rev-parse", "--verify", "--end-of-options", revision + "^{tree}"});
  } catch (const Error& error) {
    throw Error("'" + revision + "' is neither a folder nor a git revision (" + error.what() + ")");
  }
  root_ = checkout.repository.top;
  checkout.place = top();
  add(std::move(checkout));
}

fs::path GitSnapshot::locate(const Path& path) const {
  // A link in the repository may have led elsewhere then, so it is followed in the snapshot.
  const Path typed = fs::absolute(path).lexically_normal();
  const Path place =
      covers(typed) && sameFile(typed, path) ? typed : fs::weakly_canonical(fs::absolute(path));
  return mirrored(place.has_filename() ? place : place.parent_path());
}

bool GitSnapshot::fetch(std::span<const Path> paths) {
  std::vector<Path> missing;
  std::map<std::size_t, std::set<Path>> wanted;
  for (const Path& path : paths) {
    std::error_code unreachable;
    if (!isInside(tree(), path) || fs::exists(path, unreachable)) continue;
    missing.push_back(path);
    if (const auto file = waiting_.extract(reach(path))) wanted[file.mapped()].insert(file.key());
  }
  for (const auto& [checkout, files] : wanted) checkOut(checkout, files);
  return std::ranges::any_of(missing, [](const Path& path) {
    std::error_code unreachable;
    return fs::exists(path, unreachable);
  });
}

bool GitSnapshot::borrowIgnored(std::span<const Path> paths) {
  bool any = false;
  for (const Path& path : paths) {
    std::error_code missing;
    if (!isInside(tree(), path) || fs::exists(path, missing)) continue;
    const Path file = reach(path);
    if (file.empty() || !fs::exists(original(file), missing)) continue;
    // The whole ignored folder comes, since a recipe's catalog is found beside it.
    Path at = top();
    for (const Path& step : file.lexically_relative(top())) {
      at /= step;
      if (fs::exists(fs::symlink_status(at, missing)) || !ignores(original(at))) continue;
      createFolders(at.parent_path());
      fs::create_symlink(original(at), at);
      borrowed_.insert(original(file));
      any = true;
      break;
    }
  }
  return any;
}

void GitSnapshot::fetchFolder(const Path& folder) {
  std::set<Path> seen;
  for (std::vector<Path> folders{folder}; !folders.empty();) {
    const Path place = reach(folders.back());
    folders.pop_back();
    if (place.empty() || !seen.insert(place).second) continue;
    for (const auto& submodule : submodules_) {
      if (isInside(place, submodule.first)) folders.push_back(submodule.first);
    }
    for (const Path& link : std::set(links_)) {
      if (!isInside(place, link)) continue;
      if (isYaml(link)) fetch({&link, 1});
      if (!link.has_extension()) folders.push_back(link);
    }
  }
}

std::vector<fs::path> GitSnapshot::departedYaml() {
  std::error_code missing;
  for (const auto& submodule : std::map(submodules_)) {
    if (fs::exists(original(submodule.first), missing)) continue;
    try {
      addSubmodule(submodule.first);
    } catch (const Error&) {
      continue;  // It may have nothing to do with sounds.
    }
  }
  std::vector<Path> departed;
  for (const Path& file : yaml_) {
    if (!fs::exists(original(file), missing)) departed.push_back(file);
  }
  return departed;
}

std::string GitSnapshot::respell(std::string text) const {
  for (const auto& [prefix, spelling] :
       {std::pair{top().string() + "/", revision_ + ":"}, {tree().string(), ""}}) {
    for (std::size_t at = 0; (at = text.find(prefix, at)) != std::string::npos;) {
      text.replace(at, prefix.size(), spelling);
      at += spelling.size();
    }
  }
  return text;
}

std::string GitSnapshot::git(std::size_t checkout, const std::vector<std::string>& arguments,
                             const std::string& input) const {
  return git_.run(checkouts_[checkout].repository, "index-" + std::to_string(checkout), arguments,
                  input);
}

bool GitSnapshot::ignores(const Path& path) const {
  try {
    git(0, {"check-ignore", "--no-index", "--", path.string()});
    return true;
  } catch (const Error&) {
    return false;
  }
}

void GitSnapshot::add(Checkout checkout) {
  const std::size_t index = checkouts_.size();
  const Path place = checkout.place;
  checkouts_.push_back(std::move(checkout));
  createFolders(place);
  git(index, {"read-tree", "--no-sparse-checkout", checkouts_[index].commit});
  std::set<Path> atOnce;
  // Each record is "<mode> <object> <stage>\t<path>".
  for (const std::string& record : recordsOf(git(index, {"ls-files", "-z", "--stage"}))) {
    const Path path = place / record.substr(record.find('\t') + 1);
    if (record.starts_with("160000")) {
      submodules_[path] = {index, record.substr(7, record.find(' ', 7) - 7)};
    } else if (record.starts_with("120000")) {
      links_.insert(path);
      atOnce.insert(path);
    } else if (isYaml(path)) {
      yaml_.push_back(path);
      atOnce.insert(path);
    } else {
      waiting_[path] = index;
    }
  }
  checkOut(index, atOnce);

  // An absolute link would lead back to the present.
  for (const Path& link : atOnce) {
    std::error_code notALink;
    const Path target = fs::read_symlink(link, notALink);
    if (!target.is_absolute()) continue;
    fs::remove(link);
    fs::create_symlink(locate(target), link);
  }
}

void GitSnapshot::addSubmodule(const Path& place) {
  const auto [parent, commit] = submodules_.at(place);
  const std::string path = place.lexically_relative(checkouts_[parent].place).generic_string();
  // Git keeps a submodule under its name, even after it is moved or removed.
  std::vector<Path> gitFolders{original(place) / ".git"};
  if (const Path listing = checkouts_[parent].place / ".gitmodules";
      fetch({&listing, 1}) || fs::exists(listing)) {
    const Path modules = checkouts_[parent].repository.gitFolder / "modules";
    constexpr std::string_view kSection = "submodule.";
    const std::string ending = ".path\n" + path;
    for (const std::string& record :
         recordsOf(git(parent, {"config", "-z", "--list", "--file", listing.string()}))) {
      if (!record.starts_with(kSection) || !record.ends_with(ending)) continue;
      const std::string key = record.substr(0, record.size() - ending.size());
      gitFolders.push_back(modules / key.substr(std::min(kSection.size(), key.size())));
    }
  }
  createFolders(place);
  for (const Path& gitFolder : gitFolders) {
    const Repository repository{fs::is_directory(original(place)) ? original(place) : place,
                                gitFolder};
    try {
      git_.run(repository, "index", {"cat-file", "-e", commit + "^{commit}"});
    } catch (const Error&) {
      continue;
    }
    submodules_.erase(place);
    return add({repository, place, commit});
  }
  throw Error(revision_ + " needs commit " + commit.substr(0, 12) + " of the submodule " + path +
              ", which is not here; run `git submodule update --init`, and `git fetch` in it");
}

void GitSnapshot::checkOut(std::size_t checkout, const std::set<Path>& files) const {
  const Path& place = checkouts_[checkout].place;
  std::string names;
  for (const Path& file : files) names += file.lexically_relative(place).generic_string() + '\0';
  git(checkout, {"checkout-index", "--force", "-z", "--stdin", "--prefix=" + place.string() + "/"},
      names);
}

fs::path GitSnapshot::reach(const Path& path, int linksLeft) {
  Path at = tree();
  const std::vector<Path> steps(std::next(path.begin(), std::distance(at.begin(), at.end())),
                                path.end());
  for (auto step = steps.begin(); step != steps.end(); ++step) {
    if (step->empty() || *step == ".") continue;
    if (*step == "..") {
      // The way back out of a folder needs the folder, though nothing in it may be wanted.
      std::error_code notAFolder;
      fs::create_directories(at, notAFolder);
      if (at != tree()) at = at.parent_path();
      continue;
    }
    at /= *step;
    if (submodules_.contains(at)) addSubmodule(at);
    Path rest;
    for (auto later = std::next(step); later != steps.end(); ++later) rest /= *later;
    if (links_.contains(at) && fs::is_symlink(at)) {
      if (linksLeft == 0) return {};
      const Path target = at.parent_path() / fs::read_symlink(at);
      return reach(rest.empty() ? target : target / rest, linksLeft - 1);
    }
    // git-annex keeps every version of a file under .git, by its hash.
    const bool annexed = *step == ".git";
    if (annexed || (!isInside(top(), at) && !isInside(at, top()))) {
      std::error_code missing;
      const Path present = rest.empty() ? original(at) : original(at) / rest;
      if (!fs::exists(present, missing)) return {};
      if (!annexed) borrowed_.insert(present);
      if (!fs::is_symlink(at)) fs::create_symlink(original(at), at);
      return {};
    }
  }
  return at;
}

}  // namespace uisfx::golden
