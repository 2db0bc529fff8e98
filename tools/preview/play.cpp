#include <uisfx/audition/drills.hpp>
#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/device/output.hpp>
#include <uisfx/document/text_file.hpp>
#include <uisfx/platform/terminal.hpp>
#include <uisfx/recipe/starter.hpp>

#include <memory>

#include "commands.hpp"
#include "console.hpp"
#include "performance.hpp"

namespace uisfx::preview {
namespace {

struct PlayFlags {
  std::string pack = kDefaultPack;
  std::vector<std::string> cues;
  PerformanceFlags performance;
};

int playFromKeyboard(const PlayFlags& flags) {
  const PerformanceFlags& performance = flags.performance;
  audition::OpenPacks packs = performance.makeOpenPacks();
  packs.open(flags.pack);
  if (performance.reports()) {
    throw Error("name the cues to play, or '*' for all of them");
  }
  if (!isTerminal(stdin) || !isTerminal(stdout)) {
    throw Error("the interactive player needs a terminal; name the cues to play, or '*' for all");
  }
  cli::printDiagnostics(packs.takeWarnings());
  try {
    runConsole(packs, flags.pack, performance.watch);
  } catch (const device::Unavailable& cause) {
    throw Error(std::string(cause.what()) +
                "; name some cues and add --out mix.wav to render them to a file instead");
  }
  return cli::kExitFine;
}

}  // namespace

void addPlay(CLI::App& program) {
  CLI::App& command = cli::addCommand(
      program, {"play", "Play cues one after another or, with none, from the keyboard",
                "uisfx-preview play --pack glass success error\n"
                "uisfx-preview play --pack acme.yaml success --watch\n"
                "uisfx-preview play --pack dist/soft 'toggle-*' --out toggles.wav\n"
                "uisfx-preview play --pack zen"});
  const auto flags = std::make_shared<PlayFlags>();
  command.add_option("cues,--cue", flags->cues, "Names or globs")->type_name("CUE")->delimiter(',');
  cli::addPackFlag(command, flags->pack)
      ->description("A pack's name, recipe, bank or rendered folder (default minimal)");
  flags->performance.addTo(command);
  cli::onRun(command, [flags] {
    if (flags->cues.empty()) return playFromKeyboard(*flags);
    for (const std::string& cue : flags->cues) {
      if (!isValidName(cue)) recipe::refuseRecording(cue, "a cue");
    }
    const auto compose = [&](audition::OpenPacks& packs) {
      return audition::cuesInTurn(packs, flags->pack, flags->cues);
    };
    return perform(flags->performance, {.compose = compose, .withStatistics = false});
  });
}

}  // namespace uisfx::preview
