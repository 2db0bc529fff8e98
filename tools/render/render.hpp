#pragma once

#include <uisfx/pipeline/export.hpp>
#include <uisfx/project/project.hpp>
#include <uisfx/recipe/compiler.hpp>

#include <chrono>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace uisfx::render {

using Clock = std::chrono::steady_clock;

/// One output folder's job: from the flags alone, or from an output of the project.
struct Request {
  std::string name;  ///< The output's; empty if the flags alone describe it.
  std::vector<std::string> packs;
  std::vector<project::Mention> cues;  ///< The output holds no others. Empty: every cue.
  recipe::CompilerOptions compiler;
  pipeline::ExportOptions output;
  /// Set if the project tells of every pack that belongs in the folder.
  std::optional<std::set<std::string>> packsOfFolder;
  bool json = false;
};

struct Job {
  std::vector<Request> requests;
  std::filesystem::path projectFile;  ///< Empty if there is none.
};

/// The pack with only the cues that the request's output holds.
recipe::Pack withHeldCues(recipe::Pack pack, const Request& request);

/// Each request's packs. Throws InvalidFile, or Error if a glob matches no cue.
std::vector<std::vector<recipe::Pack>> compileJob(const Job& job);

std::vector<pipeline::PackToExport> wholeExportOf(std::span<const recipe::Pack> packs);

/// Exports with a progress line, then prints the warnings and the summary.
std::vector<pipeline::PackReport> exportAndReport(const Request& request,
                                                  std::span<const pipeline::PackToExport> packs,
                                                  Clock::time_point started);

/// Writes nothing, prints what is out of date, and returns the exit status. `command` is the run
/// that would write.
int check(const Job& job, const std::string& command);

/// Exports after every save, until interrupted. `plan` is called again when the project is saved.
void watch(const std::function<Job()>& plan, Clock::time_point started);

}  // namespace uisfx::render
