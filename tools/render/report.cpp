#include <uisfx/cli/terminal.hpp>
#include <uisfx/export/text.hpp>

#include "render.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace uisfx::render {
namespace {

using cli::counted;
using exporting::jsonString;
using pipeline::PackReport;

constexpr std::size_t kMostCuesNamed = 3;

PackReport totalOf(std::span<const PackReport> reports) {
  PackReport total;
  for (const PackReport& report : reports) {
    total.cues.insert(total.cues.end(), report.cues.begin(), report.cues.end());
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

std::vector<recipe::Diagnostic> warningsOf(std::span<const PackReport> reports) {
  recipe::Diagnostics warnings;
  for (const PackReport& report : reports) {
    for (const recipe::Diagnostic& warning : report.pack->warnings) warnings.add(warning);
    for (const recipe::Diagnostic& warning : report.warnings) warnings.add(warning);
  }
  return warnings.sorted();
}

bool hasLoopsAsMp3(const Request& request, std::span<const PackReport> reports) {
  const auto& formats = request.output.formats;
  if (std::count(formats.begin(), formats.end(), exporting::Format::Mp3) == 0) return false;
  return std::any_of(reports.begin(), reports.end(), [](const PackReport& report) {
    return std::any_of(report.pack->cues.begin(), report.pack->cues.end(), [&](const auto& cue) {
      return cue.isLoop() && std::count(report.cues.begin(), report.cues.end(), cue.name) > 0;
    });
  });
}

std::string summaryLine(const Request& request, std::span<const PackReport> reports,
                        const PackReport& total, double elapsedMs) {
  const auto bytes = static_cast<double>(total.files.bytes);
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
  return fmt::format(
      "{}: {} ({}, {:.1f} s) to {}: {}, {} in {:.0f} ms\n",
      cli::styled(stdout, cli::Style::Bold, subject), cues, counted(total.sounds, "sound"),
      total.duration.value,
      (inOwnFolder ? request.output.folder / subject : request.output.folder).string(), files,
      bytes < 1e6 ? fmt::format("{:.0f} kB", bytes / 1e3) : fmt::format("{:.1f} MB", bytes / 1e6),
      elapsedMs);
}

std::string countsAsJson(const PackReport& report) {
  return fmt::format(R"("cues": {}, "sounds": {}, "seconds": {:.3f}, "written": {}, )"
                     R"("unchanged": {}, "removed": {}, "stale": {}, "bytes": {})",
                     report.cues.size(), report.sounds, report.duration.value, report.files.written,
                     report.files.unchanged, report.files.removed, report.files.stale,
                     report.files.bytes);
}

void printJson(const Request& request, std::span<const PackReport> reports, const PackReport& total,
               std::span<const recipe::Diagnostic> warnings, double elapsedMs) {
  std::vector<std::string> packs;
  for (const PackReport& report : reports) {
    std::vector<std::string> sources;
    sources.reserve(report.pack->files.size());
    for (const auto& file : report.pack->files) sources.push_back(jsonString(file.string()));
    packs.push_back(fmt::format(R"({{"pack": "{}", {}, "sources": [{}]}})", report.pack->name,
                                countsAsJson(report), fmt::join(sources, ", ")));
  }
  cli::printJsonLine(fmt::format(
      R"({{"ok": true, "out": {}, {}, "elapsedMs": {:.1f}, "packs": [{}], "diagnostics": {}}})",
      jsonString(request.output.folder.string()), countsAsJson(total), elapsedMs,
      fmt::join(packs, ", "), recipe::toJson(warnings)));
}

}  // namespace

void exportAndReport(const Request& request, std::span<const pipeline::PackToExport> packs,
                     Clock::time_point started) {
  cli::Progress progress;
  pipeline::ExportOptions options = request.output;
  options.onProgress = [&](auto done, auto total, const auto& pack) {
    progress.show(done, total, pack);
  };
  options.onWaiting = [&] {
    cli::printNote("waiting for another render into " + options.folder.string());
  };
  const std::vector<PackReport> reports = exportPacks(packs, options);
  const std::chrono::duration<double, std::milli> elapsed = Clock::now() - started;
  progress.erase();

  const PackReport total = totalOf(reports);
  const std::vector<recipe::Diagnostic> warnings = warningsOf(reports);
  cli::printDiagnostics(warnings);
  for (const std::string& note : total.notes) cli::printNote(note);
  if (total.files.stale > 0) {
    cli::printNote(counted(total.files.stale, "file") +
                   " from earlier runs can be removed with --prune");
  }
  if (hasLoopsAsMp3(request, reports)) {
    cli::printNote(
        "players that ignore MP3's gapless header put a gap in loops; prefer ogg, opus or wav for "
        "them");
  }
  if (request.json) return printJson(request, reports, total, warnings, elapsed.count());
  cli::print(summaryLine(request, reports, total, elapsed.count()));
}

}  // namespace uisfx::render
