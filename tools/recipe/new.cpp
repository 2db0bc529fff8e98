#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/recipe/starter.hpp>

#include <filesystem>
#include <memory>
#include <string>

#include "commands.hpp"

namespace uisfx::cli {
namespace {

struct NewArguments {
  std::string pack;
  std::string parent = "minimal";
  std::filesystem::path packsFolder;
};

int runNew(const NewArguments& arguments) {
  const recipe::CompilerOptions options = pipeline::compilerOptions(arguments.packsFolder);
  std::filesystem::path file = arguments.pack;
  if (!recipe::looksLikePath(arguments.pack)) file = options.packsFolder / file;
  if (file.extension() != ".yaml" && file.extension() != ".yml") file += ".yaml";

  const recipe::Compiler compiler(options);
  if (!recipe::looksLikePath(arguments.pack)) {
    for (const recipe::PackFile& other : compiler.listFolder()) {
      if (other.name != arguments.pack) continue;
      throw Error(other.path.string() + " exists already, and was left as it is");
    }
  }
  const recipe::StartedPack started = startPack(compiler, file, arguments.parent);
  print("wrote " + file.string() + "\n");
  if (started.wroteSchema) {
    print("wrote " + started.schema.string() + ", for completion in editors; commit it too\n");
  }
  if (started.staleSchema) {
    printNote(started.schema.string() +
              " is not this version's; `uisfx-recipe schema` prints the current one");
  }
  return kExitFine;
}

}  // namespace

void addNewCommand(CLI::App& program) {
  CLI::App& command =
      addCommand(program, {"new", "Writes a short commented pack to start from. Never overwrites.",
                           "uisfx-recipe new acme --from soft\n"
                           "uisfx-recipe new brand/night.yaml --from brand/day.yaml"});
  const auto arguments = std::make_shared<NewArguments>();
  command.add_option("name", arguments->pack, "A name, for a file in the packs folder, or a path")
      ->required();
  command.add_option("--from", arguments->parent, "The pack to extend: a name or a file")
      ->capture_default_str();
  addPacksFolderFlag(command, arguments->packsFolder);
  onRun(command, [arguments] { return runNew(*arguments); });
}

}  // namespace uisfx::cli
