#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/document/document.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/starter.hpp>

#include <memory>

#include "commands.hpp"
#include "performance.hpp"

namespace uisfx::preview {
namespace {

struct RunFlags {
  std::string file;
  std::string pack;
  PerformanceFlags performance;
};

scenario::Scenario readScenario(const RunFlags& flags, audition::OpenPacks& packs) {
  const std::filesystem::path path = flags.file;
  recipe::refuseRecording(path, "a scenario");
  document::Diagnostics diagnostics;
  auto scenario =
      scenario::parseScenario(path, readFile(path, document::kLargestFile), diagnostics);
  if (!flags.pack.empty()) {
    // Absolute, because the scenario's own paths start from its folder.
    scenario.pack = pipeline::pathMeantBy(flags.pack)
                        ? std::filesystem::absolute(flags.pack).string()
                        : flags.pack;
    packs.open(scenario.pack);
  }
  scenario::checkNames(
      scenario, [&](const std::string& pack) { return packs.open(pack, path.parent_path()); },
      diagnostics);
  if (diagnostics.failed()) throw document::InvalidFile(diagnostics.sorted());
  cli::printDiagnostics(diagnostics.sorted());
  return scenario;
}

}  // namespace

void addRun(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"run", "Play or render a scenario: a YAML list of timed events",
                "uisfx-preview run busy.scenario.yaml\n"
                "uisfx-preview run busy.scenario.yaml --pack acme.yaml --watch\n"
                "uisfx-preview run busy.scenario.yaml --out mix.wav --trace trace.jsonl"});
  const auto flags = std::make_shared<RunFlags>();
  command.add_option("scenario", flags->file, "The scenario")->type_name("FILE")->required();
  cli::addPackFlag(command, flags->pack)->description("Start in this pack, not the scenario's own");
  flags->performance.addTo(command);
  cli::onRun(command, [flags] {
    const auto compose = [&](audition::OpenPacks& packs) { return readScenario(*flags, packs); };
    return perform(flags->performance, {compose, flags->file});
  });
}

}  // namespace uisfx::preview
