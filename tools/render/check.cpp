#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/document/shell_words.hpp>
#include <uisfx/pipeline/strays.hpp>

#include "render.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace uisfx::render {
namespace {

using pipeline::OutdatedFile;
using State = OutdatedFile::State;

std::string_view wordFor(State state) {
  constexpr std::array kWords{"missing", "changed", "edited", "stale", "extra"};
  return kWords.at(static_cast<std::size_t>(state));
}

/// The command that mends them, which is `command` unless there are only extra files.
std::string mendingOf(std::span<const OutdatedFile> files, const std::string& command) {
  const auto count = [&](State state) {
    return std::ranges::count(files, state, &OutdatedFile::state);
  };
  std::string removal;
  for (const OutdatedFile& file : files) {
    if (file.state == State::Extra) removal += " " + document::shellQuoted(file.path.string());
  }
  if (count(State::Extra) == std::ssize(files)) return "rm --" + removal;
  const auto flag = [&](State state, const std::string& word) {
    return count(state) > 0 && (command + " ").find(word + " ") == std::string::npos ? word : "";
  };
  return (removal.empty() ? "" : "rm --" + removal + " && ") + command +
         flag(State::Stale, " --prune") + flag(State::Edited, " --force");
}

json::Object outdatedAsJson(const OutdatedFile& file) {
  return {{"path", file.path.string()}, {"state", wordFor(file.state)}};
}

}  // namespace

int check(const Job& job, const std::string& command) {
  const std::vector<std::vector<recipe::Pack>> compiled = compileJob(job);
  std::vector<OutdatedFile> outdated;
  std::size_t current = 0;
  for (std::size_t at = 0; at < compiled.size(); ++at) {
    const Request& request = job.requests[at];
    cli::Progress progress;
    pipeline::ExportOptions options = request.output;
    options.dryRun = true;
    options.onProgress = [&](auto done, auto total, const auto& pack) {
      progress.show(done, total, pack);
    };
    const std::vector<pipeline::PackToExport> packs = wholeExportOf(compiled[at]);
    for (const pipeline::PackReport& report : exportPacks(packs, options)) {
      outdated.insert(outdated.end(), report.outdated.begin(), report.outdated.end());
      current += report.files.unchanged;
    }
    if (!request.packsOfFolder) continue;
    for (const std::filesystem::path& stray :
         sweepOtherPacks(*request.packsOfFolder, packs, options)) {
      outdated.push_back({stray, State::Stale});
    }
  }
  // Packs and outputs can share a file.
  std::ranges::stable_sort(outdated, {}, &OutdatedFile::path);
  const auto samePath = [](const auto& one, const auto& other) { return one.path == other.path; };
  outdated.erase(std::unique(outdated.begin(), outdated.end(), samePath), outdated.end());

  const std::string mending = outdated.empty() ? "" : mendingOf(outdated, command);
  if (job.requests.front().json) {
    cli::printJsonLine(json::Object{{"ok", true},
                                    {"upToDate", outdated.empty()},
                                    {"unchanged", current},
                                    {"outdated", json::listOf(outdated, outdatedAsJson)},
                                    {"mend", json::textOrNull(mending)}});
  } else if (outdated.empty()) {
    cli::print(fmt::format("{} {} up to date\n", cli::counted(current, "file"),
                           current == 1 ? "is" : "are"));
  } else {
    std::string text;
    for (const OutdatedFile& file : outdated) {
      text += fmt::format(
          "{}  {}\n",
          cli::styled(stdout, cli::Style::Yellow, fmt::format("{:7}", wordFor(file.state))),
          document::printable(file.path.string()));
    }
    cli::print(fmt::format("{}\n{} {} out of date\nTo mend: {}\n", text,
                           cli::counted(outdated.size(), "file"),
                           outdated.size() == 1 ? "is" : "are", mending));
  }
  return outdated.empty() ? cli::kExitFine : cli::kExitFound;
}

}  // namespace uisfx::render
