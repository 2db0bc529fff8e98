#include <uisfx/pipeline/export.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/parallel.hpp>

#include "output_folder.hpp"
#include "pack_job.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <atomic>
#include <filesystem>
#include <map>
#include <memory>
#include <utility>

namespace uisfx::pipeline {
namespace {

ExportOptions resolved(ExportOptions options) {
  options.formats = chooseFormats(*options.target, options.formats, options.settings.sampleRate);
  if (options.formats.size() == 1) {
    options.settings.sampleRate = rateFor(options.formats.front(), options.settings.sampleRate);
  }
  return options;
}

exporting::PackContent selectedContent(const recipe::Pack& pack, const ExportOptions& options) {
  exporting::PackContent content = contentOf(pack, options);
  for (const recipe::Cue& cue : pack.cues) {
    if (isSelected(options.cues, cue.name)) content.cues.push_back(contentOf(cue));
  }
  return content;
}

/// Output is committed, and a name that one system cannot hold stops the whole checkout there.
void checkPortable(std::span<const exporting::PackContent> packs, const exporting::Target& target) {
  PortablePaths paths;
  const auto check = [&](const std::string& path, const std::string& pack, std::string_view cue) {
    if (const auto why = paths.add(path)) {
      throw Error(fmt::format("{} {} cannot be written as {}: {}; rename it",
                              cue.empty() ? "pack" : fmt::format("cue '{}' of", cue), pack, path,
                              *why));
    }
  };
  for (const exporting::PackContent& pack : packs) {
    check(target.indexPath(pack.name), pack.name, "");
    if (target.bundles()) continue;
    for (const exporting::CueContent& cue : pack.cues) {
      for (int take = 1; take <= cue.takes; ++take) {
        check(target.soundPath({pack.name, cue.name, take}, pack.formats.front()), pack.name,
              cue.name);
      }
    }
  }
}

/// A designer may keep recordings where the sounds go, under the names of their cues. Every cue
/// counts, because a repair renders more than the selected ones.
void protectRecordings(std::span<const PackToExport> packs, const ExportOptions& options) {
  std::map<std::filesystem::path, const recipe::Pack*> userOf;
  std::error_code missing;
  for (const PackToExport& each : packs) {
    for (const std::filesystem::path& file : each.pack->files) {
      if (file.extension() == ".yaml") continue;
      userOf.emplace(std::filesystem::weakly_canonical(file, missing), each.pack);
    }
  }
  if (userOf.empty()) return;
  for (const PackToExport& each : packs) {
    for (const recipe::Cue& cue : each.pack->cues) {
      for (const std::string& path : soundPathsOf(*each.pack, cue, options)) {
        const std::filesystem::path output = options.folder / path;
        const auto user = userOf.find(std::filesystem::canonical(output, missing));
        if (user != userOf.end()) refuseToOverwriteSource(*user->second, output);
      }
    }
  }
}

using PackJobs = std::vector<std::unique_ptr<PackJob>>;

/// All packs share one queue of cues, and whoever renders a pack's last cue drafts its other files.
void draftAll(const PackJobs& jobs, std::span<const PackToExport* const> packs,
              const ExportOptions& options) {
  const int jobsAPack = jobs.size() == 1 ? options.jobs : 1;
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    const std::vector<std::size_t> pending = jobs[job]->pending();
    for (const std::size_t slot : pending) places.emplace_back(job, slot);
    if (pending.empty()) jobs[job]->draftPackFiles(jobsAPack);
  }

  std::atomic<std::size_t> done = 0;
  parallelFor(places.size(), options.jobs, [&](std::size_t index) {
    const auto [job, slot] = places[index];
    const bool last = jobs[job]->render(slot);
    if (options.onProgress) options.onProgress(++done, places.size(), packs[job]->pack->name);
    if (last) jobs[job]->draftPackFiles(jobsAPack);
  });
}

void refuseObstacles(const PackJobs& jobs, const ExportOptions& options) {
  std::vector<Obstacles> found(jobs.size());
  parallelFor(jobs.size(), options.jobs, [&](std::size_t job) { found[job] = jobs[job]->check(); });
  std::set<std::string> files;
  for (const Obstacles& each : found) {
    for (const std::string& file : each.foreign)
      files.insert(file + ", which is not known to be from uisfx-render");
    for (const std::string& file : each.edited)
      files.insert(file + ", which has changed since uisfx-render wrote it");
  }
  if (files.size() == 1) {
    throw Error(
        fmt::format("this would overwrite {}; move that file, write somewhere else, or "
                    "replace it with --force",
                    *files.begin()));
  }
  if (!files.empty()) {
    throw Error(
        fmt::format("this would overwrite {} files; move them, write somewhere else, or "
                    "replace them with --force:\n  {}",
                    files.size(), fmt::join(files, "\n  ")));
  }
}

std::vector<PackReport> exportResolved(std::span<const PackToExport> packs,
                                       const ExportOptions& options) {
  const exporting::Target& target = *options.target;
  std::vector<const PackToExport*> chosen;
  std::vector<exporting::PackContent> contents;
  std::set<std::string> names;
  for (const PackToExport& each : packs) {
    if (!names.insert(each.pack->name).second) {
      throw Error("two packs are named '" + each.pack->name + "'");
    }
    exporting::PackContent content = selectedContent(*each.pack, options);
    if (content.cues.empty()) continue;
    chosen.push_back(&each);
    contents.push_back(std::move(content));
  }
  if (chosen.empty()) return {};
  if (target.checkNames != nullptr) target.checkNames(contents);
  checkPortable(contents, target);
  protectRecordings(packs, options);

  OutputFolder folder(options);
  if (target.flat) folder.checkOtherPacks(target, contents);
  contents.clear();
  PackJobs jobs(chosen.size());
  parallelFor(jobs.size(), options.jobs, [&](std::size_t job) {
    jobs[job] = std::make_unique<PackJob>(*chosen[job], options, folder);
  });
  draftAll(jobs, chosen, options);
  if (!options.dryRun) refuseObstacles(jobs, options);
  std::vector<PackReport> reports(jobs.size());
  parallelFor(jobs.size(), options.jobs, [&](std::size_t job) {
    reports[job] = options.dryRun ? jobs[job]->compare() : jobs[job]->commit();
  });
  return reports;
}

}  // namespace

std::vector<PackReport> exportPacks(std::span<const PackToExport> packs,
                                    const ExportOptions& options) {
  return exportResolved(packs, resolved(options));
}

}  // namespace uisfx::pipeline
