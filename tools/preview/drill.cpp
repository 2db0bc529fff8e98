#include <uisfx/audition/drills.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/core/names.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <memory>

#include "commands.hpp"
#include "performance.hpp"

namespace uisfx::preview {
namespace {

struct DrillFlags {
  std::string drill;
  std::vector<std::string> packs;
  std::vector<std::string> cues;
  bool print = false;
  PerformanceFlags performance;
};

audition::Drill drillNamed(const std::string& name) {
  const std::vector<std::string> names{"frequent", "loops", "packs", "opposites"};
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<audition::Drill>(found - names.begin());
  throw Error(fmt::format("there is no drill {}{}\nThe drills are: {}.", document::quote(name),
                          didYouMean(name, names), fmt::join(names, ", ")));
}

int runDrill(DrillFlags& flags) {
  if (flags.packs.empty()) flags.packs.emplace_back(kDefaultPack);
  const audition::Drill drill = drillNamed(flags.drill);
  const auto compose = [&](audition::OpenPacks& packs) {
    return audition::makeDrill(packs, drill, flags.packs, flags.cues);
  };
  if (!flags.print) return perform(flags.performance, {compose});
  if (flags.performance.watch || flags.performance.reports()) {
    throw Error("--print plays nothing, so it takes no --out, --trace, --json or --watch");
  }
  audition::OpenPacks packs = flags.performance.makeOpenPacks();
  cli::print(scenario::toYaml(compose(packs)));
  return cli::kExitFine;
}

}  // namespace

void addDrill(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"drill", "Put a pack through a ready-made listening exercise",
                "uisfx-preview drill frequent --pack acme.yaml --speaker phone\n"
                "uisfx-preview drill loops --pack soft --pack glass\n"
                "uisfx-preview drill packs --cue success --out success.wav\n"
                "uisfx-preview drill opposites --pack zen --print > pairs.scenario.yaml"});
  const auto flags = std::make_shared<DrillFlags>();
  command
      .add_option("drill", flags->drill,
                  "frequent: each frequent cue 30 times, at its natural pace\n"
                  "loops: each loop through a pack change\n"
                  "packs: the cues chosen with --cue, through all packs\n"
                  "opposites: each pair of opposites")
      ->type_name("NAME")
      ->required();
  cli::addPackFlag(command, flags->packs)
      ->description("A pack's name, recipe, bank or rendered folder (default minimal); repeatable");
  cli::addCueFlag(command, flags->cues);
  flags->performance.addTo(command);
  command.add_flag("--print", flags->print, "Print the drill as a scenario, and play nothing");
  cli::onRun(command, [flags] { return runDrill(*flags); });
}

}  // namespace uisfx::preview
