#include <uisfx/cli/flags.hpp>
#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/recipe/listing.hpp>

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "commands.hpp"

namespace uisfx::cli {
namespace {

struct ListArguments {
  std::vector<std::string> packs;
  std::filesystem::path packsFolder;
  bool json = false;
};

/// One broken pack does not hide the others.
int runList(const ListArguments& arguments) {
  const recipe::Compiler compiler(pipeline::compilerOptions(arguments.packsFolder));
  const pipeline::PackChoice choice{.named = arguments.packs, .byDefault = pipeline::PackSet::All};
  std::vector<recipe::Pack> packs;
  document::Diagnostics problems;
  for (const std::string& name : pipeline::choosePacks(compiler, choice)) {
    recipe::Compilation compilation = compiler.tryCompile(name);
    for (document::Diagnostic& each : compilation.diagnostics) problems.add(std::move(each));
    if (compilation.pack) packs.push_back(*std::move(compilation.pack));
  }
  if (packs.empty() && problems.failed()) throw document::InvalidFile(problems.sorted());
  if (!packs.empty()) print(arguments.json ? listAsJson(packs) + "\n" : listAsText(packs));
  printDiagnostics(problems.sorted());
  return problems.failed() ? kExitFailed : kExitFine;
}

}  // namespace

void addListCommand(CLI::App& program) {
  CLI::App& command = addCommand(program, {"list", "Lists packs and cues, with their meanings.",
                                           "uisfx-recipe list\n"
                                           "uisfx-recipe list acme --json"});
  const auto arguments = std::make_shared<ListArguments>();
  command.add_option("pack,-p,--pack", arguments->packs, "Names or files (default: every pack)");
  addPacksFolderFlag(command, arguments->packsFolder);
  addJsonFlag(command, arguments->json);
  onRun(command, [arguments] { return runList(*arguments); });
}

}  // namespace uisfx::cli
