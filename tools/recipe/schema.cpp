#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/project/project.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/starter.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <CLI/Validators.hpp>

#include <memory>
#include <string>

#include "commands.hpp"

namespace uisfx::cli {
namespace {

constexpr const char* kReferenceHeading = R"(# Recipe reference

Every key of a pack, with its range and default. [Recipes](recipes.md) explains how they combine.
A catalog takes the pack's `cues`, `categories`, `buses` and `format`. This page is the output of
`uisfx-recipe schema reference`.
)";

std::string schemaText(const std::string& kind) {
  if (kind == "reference") return kReferenceHeading + toReference(recipe::packShape());
  if (kind == "catalog") return toJsonSchema(recipe::catalogShape(), "A uisfx catalog");
  if (kind == "project") return project::projectSchema();
  if (kind == "scenario") return scenario::scenarioSchema();
  return recipe::packSchema();
}

}  // namespace

void addSchemaCommand(CLI::App& program) {
  CLI::App& command = addCommand(
      program, {"schema", "Prints a JSON Schema for editors, or the reference page as Markdown.",
                "uisfx-recipe schema > packs/pack.schema.json\n"
                "uisfx-recipe schema reference | less"});
  const auto kind = std::make_shared<std::string>("pack");
  command.add_option("kind", *kind, "What to describe")
      ->check(CLI::IsMember({"pack", "catalog", "scenario", "project", "reference"}))
      ->capture_default_str();
  onRun(command, [kind] {
    print(schemaText(*kind));
    return kExitFine;
  });
}

}  // namespace uisfx::cli
