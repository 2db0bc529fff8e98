#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/import/import.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/process.hpp>

#include "commands.hpp"
#include "new_pack.hpp"

#include <fmt/format.h>

#include <memory>

namespace uisfx::cli {
namespace {

struct ImportFlags {
  std::vector<std::string> sources;
  std::string name;
  std::string parent;
  std::filesystem::path packsFolder;
  bool noTakes = false;
  bool skipBad = false;
  int jobs = 0;
};

int runImport(const ImportFlags& flags) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(flags.packsFolder);
  const importing::Request request{.sources = {flags.sources.begin(), flags.sources.end()},
                                   .recipe = newPackFile(flags.name, options),
                                   .parent = flags.parent,
                                   .compiler = options,
                                   .groupTakes = !flags.noTakes,
                                   .skipBad = flags.skipBad,
                                   .jobs = flags.jobs};
  catchInterrupts();
  const importing::Report report = importing::importSounds(request);
  for (const std::string& warning : report.warnings) printWarning("skipped: " + warning);
  for (const std::string& note : report.notes) printNote(note);
  print(fmt::format("wrote {} with {}, {} known by name, and {} in {}\n", request.recipe.string(),
                    counted(report.cues, "cue"), report.knownCues,
                    counted(report.recordings, "recording"), report.folder.string()));
  reportSchema(report.schema);
  if (report.knownCues == 0) {
    printNote(
        "a file named like a cue in `uisfx-recipe list minimal`, such as success.wav, gets that "
        "cue's meaning and level");
  }
  return kExitFine;
}

}  // namespace

void addImportCommand(CLI::App& program) {
  CLI::App& command =
      addCommand(program, {"import", "Makes a pack of existing sounds. Never overwrites.",
                           "uisfx-recipe import old-sounds/ --name acme\n"
                           "uisfx-recipe import success.mp3 tap_*.wav --name acme --from soft"});
  const auto flags = std::make_shared<ImportFlags>();
  command.add_option("FILE|DIR", flags->sources, "Audio files, and folders to search for them")
      ->type_name("")
      ->required();
  command.add_option("--name", flags->name, "A name, for a file in the packs folder, or a path")
      ->type_name("NAME|FILE")
      ->required();
  command.add_option("--from", flags->parent, "The pack that supplies the other cues")
      ->type_name("NAME|FILE");
  command.add_flag("--no-takes", flags->noTakes, "Make key-1 and key-2 two cues, not two takes");
  command.add_flag("--skip-bad", flags->skipBad, "Leave out damaged, silent and overlong sounds");
  addPacksFolderFlag(command, flags->packsFolder);
  addJobsFlag(command, flags->jobs);
  onRun(command, [flags] { return runImport(*flags); });
}

}  // namespace uisfx::cli
