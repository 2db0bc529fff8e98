#include <uisfx/cli/terminal.hpp>
#include <uisfx/document/json_report.hpp>
#include <uisfx/pipeline/strays.hpp>

#include "render.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace uisfx::render {
namespace {

using cli::counted;
using pipeline::PackReport;

constexpr std::size_t kMostCuesNamed = 3;

PackReport totalOf(std::span<const PackReport> reports) {
  PackReport total;
  for (const PackReport& report : reports) {
    total.cues.insert(total.cues.end(), report.cues.begin(), report.cues.end());
    total.dropped.insert(total.dropped.end(), report.dropped.begin(), report.dropped.end());
    total.sounds += report.sounds;
    total.duration = total.duration + report.duration;
    total.files.written += report.files.written;
    total.files.unchanged += report.files.unchanged;
    total.files.bytes += report.files.bytes;
    total.files.removed += report.files.removed;
    total.files.stale += report.files.stale;
    total.notes.insert(total.notes.end(), report.notes.begin(), report.notes.end());
  }
  return total;
}

std::vector<document::Diagnostic> warningsOf(std::span<const PackReport> reports) {
  document::Diagnostics ofRecipes;
  for (const PackReport& report : reports) {
    for (const document::Diagnostic& warning : report.pack->warnings) ofRecipes.add(warning);
  }
  // Each of these names a sound that is not as meant, so none is left out.
  std::vector<document::Diagnostic> warnings = ofRecipes.sorted();
  for (const PackReport& report : reports) {
    warnings.insert(warnings.end(), report.warnings.begin(), report.warnings.end());
  }
  return warnings;
}

bool hasLoopsAsMp3(const Request& request, std::span<const PackReport> reports) {
  if (std::ranges::count(request.output.formats, codec::Format::Mp3) == 0) return false;
  return std::ranges::any_of(reports, [](const PackReport& report) {
    const std::set<std::string> rendered(report.cues.begin(), report.cues.end());
    return std::ranges::any_of(report.pack->cues, [&](const recipe::Cue& cue) {
      return cue.isLoop() && rendered.contains(cue.name);
    });
  });
}

void addAdvice(const Request& request, std::span<const PackReport> reports, PackReport& total) {
  for (const PackReport& report : reports) {
    if (report.dropped.empty()) continue;
    total.notes.push_back(fmt::format(
        "--cue dropped {} from {}: {}; render without --cue for the whole pack",
        counted(report.dropped.size(), "cue"),
        (request.output.folder / request.output.target->indexPath(report.pack->name)).string(),
        fmt::join(report.dropped, ", ")));
  }
  if (total.files.stale > 0) {
    total.notes.push_back(counted(total.files.stale, "file") +
                          " from earlier runs can be removed with --prune");
  }
  if (hasLoopsAsMp3(request, reports)) {
    total.notes.emplace_back(
        "players that ignore MP3's gapless header put a gap in loops; prefer ogg, opus or wav for "
        "them");
  }
}

std::string sizeText(std::size_t size) {
  const auto bytes = static_cast<double>(size);
  if (bytes < 1e3) return counted(size, "byte");
  return bytes < 1e6 ? fmt::format("{:.0f} kB", bytes / 1e3)
                     : fmt::format("{:.1f} MB", bytes / 1e6);
}

std::string summaryLine(const Request& request, std::span<const PackReport> reports,
                        const PackReport& total, double elapsedMs) {
  std::string files = counted(total.files.written, "file") + " written";
  if (total.files.unchanged > 0) files += fmt::format(", {} unchanged", total.files.unchanged);
  if (total.files.removed > 0) files += fmt::format(", {} removed", total.files.removed);

  std::string cues = counted(total.cues.size(), "cue");
  if (reports.size() == 1 && !total.cues.empty() && total.cues.size() <= kMostCuesNamed) {
    cues = fmt::format("{}", fmt::join(total.cues, ", "));
  }
  const bool inOwnFolder = reports.size() == 1 && request.output.target->hasManifest;
  const std::string subject =
      reports.size() == 1 ? reports.front().pack->name : counted(reports.size(), "pack");
  std::string sounds = counted(total.sounds, "sound");
  if (!request.output.target->holdsPlans) sounds += fmt::format(", {:.1f} s", total.duration.value);
  return fmt::format(
      "{}: {} ({}) to {}: {}, {} in {:.0f} ms{}\n", cli::styled(stdout, cli::Style::Bold, subject),
      cues, sounds,
      (inOwnFolder ? request.output.folder / subject : request.output.folder).string(), files,
      sizeText(total.files.bytes), elapsedMs,
      total.dropped.empty() ? ""
                            : fmt::format("; {} dropped", counted(total.dropped.size(), "cue")));
}

json::Object countsAsJson(const PackReport& report) {
  return {{"cues", report.cues.size()},
          {"sounds", report.sounds},
          {"seconds", json::fixed(report.duration.value, 3)},
          {"written", report.files.written},
          {"unchanged", report.files.unchanged},
          {"removed", report.files.removed},
          {"stale", report.files.stale},
          {"bytes", report.files.bytes}};
}

json::Object packAsJson(const PackReport& report) {
  const auto pathAsJson = [](const std::filesystem::path& path) { return path.string(); };
  return json::Object{{"pack", report.pack->name}}
      .addAll(countsAsJson(report))
      .add("dropped", json::listOf(report.dropped))
      .add("sources", json::listOf(report.pack->files, pathAsJson));
}

void printJson(const Request& request, std::span<const PackReport> reports, const PackReport& total,
               std::span<const document::Diagnostic> warnings, double elapsedMs) {
  cli::printJsonLine(json::Object{{"ok", true}, {"out", request.output.folder.string()}}
                         .addAll(countsAsJson(total))
                         .add("output", json::textOrNull(request.name))
                         .add("elapsedMs", json::fixed(elapsedMs, 1))
                         .add("packs", json::listOf(reports, packAsJson))
                         .add("notes", json::listOf(total.notes))
                         .add("diagnostics", json::listOf(warnings, document::diagnosticAsJson)));
}

}  // namespace

std::vector<PackReport> exportAndReport(const Request& request,
                                        std::span<const pipeline::PackToExport> packs,
                                        Clock::time_point started) {
  cli::Progress progress;
  pipeline::ExportOptions options = request.output;
  options.onProgress = [&](auto done, auto total, const auto& pack) {
    progress.show(done, total, pack);
  };
  options.onWaiting = [&] {
    cli::printNote("waiting for another render into " + options.folder.string());
  };
  std::vector<PackReport> reports = exportPacks(packs, options);
  // An output is passed over if it holds none of the selected cues.
  if (reports.empty() && !request.name.empty()) return reports;
  const std::size_t strays =
      request.packsOfFolder ? sweepOtherPacks(*request.packsOfFolder, packs, options).size() : 0;
  const std::chrono::duration<double, std::milli> elapsed = Clock::now() - started;
  progress.erase();

  PackReport total = totalOf(reports);
  (options.prune ? total.files.removed : total.files.stale) += strays;
  addAdvice(request, reports, total);
  const std::vector<document::Diagnostic> warnings = warningsOf(reports);
  cli::printDiagnostics(warnings);
  for (const std::string& note : total.notes) cli::printNote(note);
  if (request.json) {
    printJson(request, reports, total, warnings, elapsed.count());
  } else {
    cli::print(summaryLine(request, reports, total, elapsed.count()));
  }
  return reports;
}

}  // namespace uisfx::render
