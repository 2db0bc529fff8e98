#pragma once

#include <CLI/App.hpp>

// One file a subcommand.
namespace uisfx::preview {

void addPlay(CLI::App& program);
void addRun(CLI::App& program);
void addDrill(CLI::App& program);
void addStudio(CLI::App& program);

}  // namespace uisfx::preview
