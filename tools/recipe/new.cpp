#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/grow/grow.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/recipe/starter.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "commands.hpp"
#include "new_pack.hpp"

namespace uisfx::cli {
namespace {

struct NewArguments {
  std::string pack;
  std::string parent = "minimal";
  std::vector<std::filesystem::path> recordings;
  std::filesystem::path packsFolder;
};

int growNew(const grow::Request& request) {
  recipe::requireNewPack(request.recipe);
  const grow::GrownPack grown = grow::growPack(request);
  const recipe::StartedPack started = recipe::createPack(request.recipe, grown.text);
  for (const std::string& use : grown.uses) print(use + "\n");
  print("wrote " + request.recipe.string() + " (" + counted(grown.cues, "cue") + " in " +
        grown.key + ")\n");
  reportSchema(started);
  for (const std::string& note : grown.notes) printNote(note);
  for (const std::string& finding : grown.findings) printWarning(finding);
  return kExitFine;
}

int runNew(const NewArguments& arguments) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(arguments.packsFolder);
  const std::filesystem::path file = newPackFile(arguments.pack, options);
  if (!arguments.recordings.empty()) return growNew({arguments.recordings, file, options});
  const recipe::StartedPack started = startPack(recipe::Compiler(options), file, arguments.parent);
  print("wrote " + file.string() + "\n");
  reportSchema(started);
  return kExitFine;
}

}  // namespace

void addNewCommand(CLI::App& program) {
  CLI::App& command =
      addCommand(program, {"new", "Writes a short commented pack to start from. Never overwrites.",
                           "uisfx-recipe new acme --from soft\n"
                           "uisfx-recipe new mug --from-sound mug.wav\n"
                           "uisfx-recipe new brand/night.yaml --from brand/day.yaml"});
  const auto arguments = std::make_shared<NewArguments>();
  command.add_option("name", arguments->pack, "A name, for a file in the packs folder, or a path")
      ->required();
  command.add_option("--from", arguments->parent, "The pack to extend: a name or a file")
      ->capture_default_str();
  command
      .add_option("--from-sound", arguments->recordings,
                  "Grow every cue from a few recordings of something struck or tonal")
      ->type_name("FILE")
      ->excludes("--from");
  addPacksFolderFlag(command, arguments->packsFolder);
  onRun(command, [arguments] { return runNew(*arguments); });
}

}  // namespace uisfx::cli
