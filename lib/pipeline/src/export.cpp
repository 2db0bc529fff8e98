#include <uisfx/core/parallel.hpp>
#include <uisfx/pipeline/export.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "output_folder.hpp"
#include "pack_job.hpp"

#include <fmt/format.h>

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

void checkSoundLength(const recipe::Pack& pack, const recipe::Cue& cue,
                      const ExportOptions& options) {
  const std::optional<Seconds> limit = options.target->soundsUnder;
  for (const synth::Plan& plan : cue.takes) {
    if (!limit || plan.loop.value_or(synth::durationOf(plan)) < *limit - Seconds{1}) continue;
    // Only rendering tells how much of the tail is trimmed.
    for (const synth::Sound& sound : synth::renderTakes(cue.takes, options.settings)) {
      if (sound.pcm.seconds() < limit->value) continue;
      throw Error(fmt::format("cue '{}' of {} lasts {:.1f} s, but the {} target needs under {} s",
                              cue.name, pack.name, sound.pcm.seconds(), options.target->name,
                              limit->value));
    }
    return;
  }
}

/// The selected cues, once it is known that the target can take their lengths.
exporting::PackContent checkedContent(const recipe::Pack& pack, const ExportOptions& options) {
  exporting::PackContent content = contentOf(pack, options);
  Seconds bundled;
  for (const recipe::Cue& cue : pack.cues) {
    if (!isSelected(options.cues, cue.name)) continue;
    content.cues.push_back(contentOf(cue));
    checkSoundLength(pack, cue, options);
    if (!options.target->bundles()) continue;
    for (const synth::Plan& plan : cue.takes) {
      bundled = bundled + plan.loop.value_or(synth::durationOf(plan));
    }
  }
  if (bundled > exporting::kLongestBundle) {
    throw Error(fmt::format(
        "{} has {:.0f} s of sound, but the {} target puts at most {} s into "
        "one file; choose cues with --cue",
        pack.name, bundled.value, options.target->name, exporting::kLongestBundle.value));
  }
  return content;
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

/// All packs share one queue of cues, and whoever delivers a pack's last cue finishes the pack.
std::vector<PackReport> runJobs(std::vector<std::unique_ptr<PackJob>> jobs,
                                std::span<const PackToExport* const> packs,
                                const ExportOptions& options) {
  std::vector<PackReport> reports(jobs.size());
  const auto finish = [&](std::size_t job) {
    reports[job] = jobs[job]->finish(jobs.size() == 1 ? options.jobs : 1);
    jobs[job].reset();
  };

  std::vector<SelectedCue> cues;
  std::vector<std::pair<std::size_t, std::size_t>> places;
  for (std::size_t job = 0; job < jobs.size(); ++job) {
    const std::vector<std::size_t> pending = jobs[job]->pending();
    for (const std::size_t slot : pending) {
      cues.push_back({packs[job]->pack, &jobs[job]->cueAt(slot)});
      places.emplace_back(job, slot);
    }
    if (pending.empty()) finish(job);
  }

  std::atomic<std::size_t> done = 0;
  renderCues(cues, options.settings, options.jobs,
             [&](std::size_t index, std::vector<synth::Sound>&& takes) {
               const auto [job, slot] = places[index];
               const bool last = jobs[job]->deliver(slot, std::move(takes));
               if (options.onProgress)
                 options.onProgress(++done, cues.size(), cues[index].pack->name);
               if (last) finish(job);
             });
  return reports;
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
    exporting::PackContent content = checkedContent(*each.pack, options);
    if (content.cues.empty()) continue;
    chosen.push_back(&each);
    contents.push_back(std::move(content));
  }
  if (chosen.empty()) return {};
  if (target.checkNames != nullptr) target.checkNames(contents);
  protectRecordings(packs, options);

  OutputFolder folder(options.folder, options.onWaiting);
  if (target.flat) folder.checkEarlierNames(target, contents, options.prune);
  contents.clear();
  std::vector<std::unique_ptr<PackJob>> jobs(chosen.size());
  parallelFor(jobs.size(), options.jobs, [&](std::size_t job) {
    jobs[job] = std::make_unique<PackJob>(*chosen[job], options, folder);
  });
  return runJobs(std::move(jobs), chosen, options);
}

}  // namespace

std::vector<PackReport> exportPacks(std::span<const PackToExport> packs,
                                    const ExportOptions& options) {
  return exportResolved(packs, resolved(options));
}

}  // namespace uisfx::pipeline
