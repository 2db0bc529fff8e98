#include <uisfx/pipeline/strays.hpp>

#include "folder_survey.hpp"
#include "ledger.hpp"
#include "output_folder.hpp"

#include <algorithm>

namespace uisfx::pipeline {

std::vector<std::filesystem::path> sweepOtherPacks(const std::set<std::string>& kept,
                                                   std::span<const PackToExport> packs,
                                                   const ExportOptions& options) {
  const exporting::Target& target = *options.target;
  const OutputFolder folder(options);
  std::vector<std::string> others = packsRenderedIn(folder.path(), target);
  for (const std::string& pack : kept) {
    std::erase_if(others, [&](const std::string& other) {
      return target.indexPath(other) == target.indexPath(pack);
    });
  }
  if (others.empty()) return {};
  // Some files serve every pack in the folder.
  std::set<std::string> seen;
  for (const std::string& pack : kept) seen.merge(ownFilesOf(folder.path(), pack, target));

  std::set<std::filesystem::path> sources;
  for (const PackToExport& each : packs) {
    for (const std::filesystem::path& file : each.pack->files)
      sources.insert(weakly_canonical(file));
  }

  std::vector<std::filesystem::path> strays;
  for (const std::string& pack : others) {
    const std::set<std::string> own = ownFilesOf(folder.path(), pack, target);
    std::vector<std::string> paths(own.begin(), own.end());
    // The index goes last, so that a killed run leaves what vouches for the rest.
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const std::string& path) { return path != target.indexPath(pack); });
    const bool removes = options.prune && !options.dryRun;
    for (const std::string& path : paths) {
      if (!seen.insert(path).second || sources.contains(weakly_canonical(folder.path() / path)))
        continue;
      strays.push_back(folder.path() / path);
      if (!removes) continue;
      removeFile(strays.back());
      if (path.find('/') != std::string::npos) removeFolderIfEmpty(strays.back().parent_path());
    }
    if (removes) Ledger(folder.path(), pack, target.name).replace({});
  }
  return strays;
}

}  // namespace uisfx::pipeline
