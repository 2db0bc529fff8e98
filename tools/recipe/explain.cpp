#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>

#include <filesystem>
#include <memory>
#include <string>

#include "commands.hpp"

namespace uisfx::cli {
namespace {

struct ExplainArguments {
  std::string pack;
  std::string cue;
  std::filesystem::path packsFolder;
  bool defaults = false;
  bool json = false;
};

}  // namespace

void addExplainCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"explain", "Prints a cue as it is rendered, and where each value came from.",
                "uisfx-recipe explain glass success\n"
                "uisfx-recipe explain brand/acme.yaml typing --defaults"});
  const auto arguments = std::make_shared<ExplainArguments>();
  command.add_option("pack,-p,--pack", arguments->pack, "A pack's name or file")->required();
  command.add_option("cue,--cue", arguments->cue, "One of its cues")->required();
  command.add_flag("--defaults", arguments->defaults, "Also show the values that no file sets");
  addPacksFolderFlag(command, arguments->packsFolder);
  addJsonFlag(command, arguments->json);
  onRun(command, [arguments] {
    const recipe::Compiler compiler(pipeline::compilerOptions(arguments->packsFolder));
    const recipe::Explanation explanation = compiler.explain(arguments->pack, arguments->cue);
    print(arguments->json ? toJson(explanation) + "\n" : toText(explanation, arguments->defaults));
    printDiagnostics(explanation.warnings);
    return kExitFine;
  });
}

}  // namespace uisfx::cli
