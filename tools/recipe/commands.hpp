#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <CLI/App.hpp>

#include <filesystem>

namespace uisfx::cli {

void addNewCommand(CLI::App& program);
void addListCommand(CLI::App& program);
void addExplainCommand(CLI::App& program);
void addSchemaCommand(CLI::App& program);

/// For the value of --packs, which is empty unless it was given.
inline recipe::CompilerOptions compilerOptions(const std::filesystem::path& packsFolder) {
  return {packsFolder.empty() ? "packs" : packsFolder};
}

}  // namespace uisfx::cli
