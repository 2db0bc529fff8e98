#include <uisfx/cli/program.hpp>

#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace uisfx::cli;
  const Help help{"uisfx-recipe", "Starts, inspects and checks pack recipes.",
                  "uisfx-recipe new acme --from soft\n"
                  "uisfx-recipe list acme\n"
                  "uisfx-recipe explain acme success"};
  return runProgram(argc, argv, help, [](CLI::App& program) {
    addNewCommand(program);
    addFitCommand(program);
    addImportCommand(program);
    addListCommand(program);
    addExplainCommand(program);
    addMutateCommand(program);
    addLintCommand(program);
    addPlotCommand(program);
    addSchemaCommand(program);
  });
}
