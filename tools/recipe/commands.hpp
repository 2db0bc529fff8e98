#pragma once

#include <CLI/App.hpp>

namespace uisfx::cli {

void addNewCommand(CLI::App& program);
void addFitCommand(CLI::App& program);
void addImportCommand(CLI::App& program);
void addListCommand(CLI::App& program);
void addExplainCommand(CLI::App& program);
void addMutateCommand(CLI::App& program);
void addLintCommand(CLI::App& program);
void addPlotCommand(CLI::App& program);
void addSchemaCommand(CLI::App& program);

}  // namespace uisfx::cli
