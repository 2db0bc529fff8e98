#pragma once

#include <CLI/CLI.hpp>

#include <functional>
#include <string>

namespace uisfx::cli {

inline constexpr int kExitFine = 0;
inline constexpr int kExitFound = 1;   ///< A check found something.
inline constexpr int kExitFailed = 2;  ///< The job could not be done.

struct Help {
  std::string name;
  std::string about;
  std::string examples;  ///< Command lines, one a line, shown under the options.
};

/// Adds a subcommand. A program that has subcommands needs exactly one.
CLI::App& addCommand(CLI::App& program, const Help& help);

/// Sets what a program or subcommand does once it is parsed. `action` returns the exit status, and
/// should own what the flags write to, through a shared_ptr.
void onRun(CLI::App& command, std::function<int()> action);

/// Adds a step between parsing and the action of onRun(), which fails as the action would.
void beforeRun(const CLI::App& command, std::function<void()> step);

/// All of main(): `define` adds flags and commands. Handles --help and --version; turns usage
/// errors, exceptions and a failed write to stdout into a message and kExitFailed.
int runProgram(int argc, char** argv, const Help& help,
               const std::function<void(CLI::App&)>& define) noexcept;

}  // namespace uisfx::cli
