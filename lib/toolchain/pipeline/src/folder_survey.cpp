#include "folder_survey.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/document/text.hpp>

#include "earlier_output.hpp"
#include "ledger.hpp"

#include <map>

namespace uisfx::pipeline {
namespace {

/// Given to a target in place of a name, to see where in a path it puts names.
constexpr std::string_view kAnyName = "zqxj";

/// What stands for kAnyName in the files or folders that match `pattern` up to that part.
std::map<std::string, std::string> matchesOf(const std::filesystem::path& folder,
                                             const std::string& pattern) {
  std::map<std::string, std::string> nameByPath;
  const std::size_t at = document::lowerCase(pattern).find(kAnyName);
  if (at == std::string::npos) return nameByPath;
  const std::string parent = pattern.substr(0, pattern.rfind('/', at) + 1);
  const std::string before = pattern.substr(0, at);
  const std::string rest = pattern.substr(at + kAnyName.size());
  const std::string after = rest.substr(0, rest.find('/'));
  std::error_code none;
  for (const auto& entry : std::filesystem::directory_iterator(folder / parent, none)) {
    const std::string path = parent + entry.path().filename().string();
    if (path.size() <= at + after.size() || !path.starts_with(before) || !path.ends_with(after))
      continue;
    nameByPath[path] = path.substr(at, path.size() - at - after.size());
  }
  return nameByPath;
}

/// `AcmeNight` gives `acme-night`.
std::string withoutCapitals(std::string_view name) {
  std::string lower;
  for (const char letter : name) {
    if (foldCase(letter) != letter && !lower.empty()) lower += '-';
    lower += foldCase(letter);
  }
  return lower;
}

/// Where a target would put this pack's sounds, in any format.
std::set<std::string> soundLikeFiles(const std::filesystem::path& folder, const std::string& pack,
                                     const exporting::Target& target) {
  std::set<std::string> paths;
  if (target.bundles()) {
    for (const exporting::PlannedFile& file :
         target.packFiles({.name = pack, .formats = target.formats})) {
      if (formatOfFile(file.path)) paths.insert(file.path);
    }
    return paths;
  }
  for (const codec::Format format : target.formats) {
    for (const int take : {1, 2}) {
      std::string pattern = target.soundPath({pack, kAnyName, take}, format);
      // Any take's number may follow the name.
      const std::size_t end = pattern.rfind(kAnyName) + kAnyName.size();
      pattern.erase(end, pattern.rfind('.') - end);
      for (const auto& [path, name] : matchesOf(folder, pattern)) {
        if (isValidName(name)) paths.insert(path);
      }
    }
  }
  return paths;
}

}  // namespace

std::vector<std::string> packsRenderedIn(const std::filesystem::path& folder,
                                         const exporting::Target& target) {
  std::vector<std::string> packs = Ledger::packsIn(folder, target.name);
  std::set<std::string> indexes;
  for (const std::string& pack : packs) indexes.insert(target.indexPath(pack));
  for (const auto& [path, spelt] : matchesOf(folder, target.indexPath(kAnyName))) {
    const std::string pack = withoutCapitals(spelt);
    std::error_code missing;
    if (isValidName(pack) &&
        std::filesystem::is_regular_file(folder / target.indexPath(pack), missing) &&
        indexes.insert(target.indexPath(pack)).second) {
      packs.push_back(pack);
    }
  }
  return packs;
}

std::set<std::string> ownFilesOf(const std::filesystem::path& folder, const std::string& pack,
                                 const exporting::Target& target) {
  const EarlierOutput earlier(folder, pack, target, true);
  std::set<std::string> paths{target.indexPath(pack)};
  for (const LedgerEntry& entry : earlier.files()) paths.insert(entry.path);
  if (target.packFiles != nullptr) {
    for (const exporting::PlannedFile& file : target.packFiles({.name = pack}))
      paths.insert(file.path);
  }
  std::erase_if(paths, [&](const std::string& path) {
    std::error_code missing;
    return std::filesystem::file_size(folder / path, missing) == 0 || missing ||
           earlier.originOf(path) != Origin::Own;
  });
  return paths;
}

std::set<std::string> unlistedSoundsOf(const std::filesystem::path& folder, const std::string& pack,
                                       const exporting::Target& target,
                                       const std::set<std::string>& known) {
  std::set<std::string> paths = soundLikeFiles(folder, pack, target);
  std::erase_if(paths, [&](const std::string& path) {
    std::error_code missing;
    const LedgerEntry entry{path, std::filesystem::file_size(folder / path, missing)};
    return missing || known.contains(path) || !entry.isUntouched(folder);
  });
  if (paths.empty()) return paths;
  for (const exporting::Target& each : exporting::targets()) {
    for (const std::string& other : packsRenderedIn(folder, each)) {
      const EarlierOutput earlier(folder, other, each, true);
      for (const LedgerEntry& entry : earlier.files()) paths.erase(entry.path);
    }
  }
  return paths;
}

}  // namespace uisfx::pipeline
