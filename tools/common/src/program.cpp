#include <uisfx/cli/program.hpp>
#include <uisfx/cli/terminal.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/core/version.hpp>
#include <uisfx/dsp/simd.hpp>
#include <uisfx/platform/process.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cctype>
#include <cstdlib>
#include <map>
#include <span>
#include <sstream>
#include <utility>
#include <vector>

namespace uisfx::cli {
namespace {

/// Carries an action's exit status out through CLI11's parser.
struct ExitStatus {
  int status;
};

/// CLI11's own hooks run before it has looked for unknown arguments.
std::vector<std::function<void()>>& stepsBefore(const CLI::App& command) {
  static std::map<const CLI::App*, std::vector<std::function<void()>>> steps;
  return steps[&command];
}

void setExamples(CLI::App& command, const std::string& examples) {
  std::string footer = examples.empty() ? "" : "Examples:";
  std::istringstream lines(examples);
  for (std::string line; std::getline(lines, line);) footer += "\n  " + line;
  command.footer(footer);
}

const CLI::App& chosenCommand(const CLI::App& program) {
  const auto chosen = program.get_subcommands();
  return chosen.empty() ? program : *chosen.front();
}

/// CLI11 checks for missing arguments first, although a misspelt one is usually the cause.
std::string describeUsageError(const CLI::App& program, const CLI::ParseError& error) {
  const CLI::App& command = chosenCommand(program);
  std::vector<std::string> commands;
  for (const CLI::App* each : command.get_subcommands({})) commands.push_back(each->get_name());

  const std::vector<std::string> unknown = program.remaining(true);
  if (unknown.empty()) {
    for (const CLI::Option* option : command.get_options()) {
      if (option->get_items_expected_max() == 1 && option->count() > 1) {
        return option->get_name() + " can be given only once";
      }
    }
    if (commands.empty()) return error.what();
    return fmt::format("name a command: {}", fmt::join(commands, ", "));
  }
  const std::string& word = unknown.front();
  if (!word.starts_with('-')) {
    return commands.empty() ? "unexpected argument '" + word + "'"
                            : "unknown command '" + word + "'" + didYouMean(word, commands);
  }
  std::vector<std::string> flags;
  for (const CLI::Option* option : command.get_options()) {
    for (const std::string& name : option->get_lnames()) flags.push_back(name);
  }
  const std::string flag = word.substr(0, word.find('='));
  if (&command != &program && command.get_option_no_throw(flag) != nullptr) {
    return fmt::format("{} goes after the command, as in '{} {} {}'", flag, program.get_name(),
                       command.get_name(), flag);
  }
  const auto nearest = nearestName(flag.substr(flag.starts_with("--") ? 2 : 1), flags);
  return "unknown option '" + flag + "'" + (nearest ? "; did you mean '--" + *nearest + "'?" : "");
}

bool looksLikeFlag(std::string_view word) {
  return word.size() > 1 && word[0] == '-' && word[1] != '.' &&
         std::isdigit(static_cast<unsigned char>(word[1])) == 0;
}

/// The flag in `word` that takes the next word as its value, if there is one: "-o" in "-wo".
std::string flagAwaitingValue(const CLI::App& command, const std::string& word) {
  const auto takesValue = [&](const std::string& flag) {
    const CLI::Option* option = command.get_option_no_throw(flag);
    return option != nullptr && option->get_items_expected_min() > 0;
  };
  if (word.starts_with("--")) {
    const std::string flag = word.ends_with('=') ? word.substr(0, word.size() - 1) : word;
    return takesValue(flag) ? flag : "";
  }
  for (std::size_t at = 1; looksLikeFlag(word) && at < word.size(); ++at) {
    const std::string flag{'-', word[at]};
    if (takesValue(flag)) return at + 1 == word.size() ? flag : "";
  }
  return "";
}

Error usageError(const CLI::App& program, const CLI::App& command, const std::string& message) {
  return Error(fmt::format("{}\nRun '{}{} --help' for the options and examples.", message,
                           program.get_name(),
                           &command == &program ? "" : " " + command.get_name()));
}

/// CLI11 takes whatever follows a flag as its value, even after `--flag=`.
void requireValues(const CLI::App& program, std::span<char*> words) {
  const CLI::App* command = &program;
  for (std::size_t at = 1; at < words.size() && std::string_view(words[at]) != "--"; ++at) {
    const std::string word = words[at];
    for (const CLI::App* each : command->get_subcommands({})) {
      if (each->get_name() == word) command = each;
    }
    const std::string flag = flagAwaitingValue(*command, word);
    if (flag.empty()) continue;
    if (word.ends_with('=') || ++at == words.size()) {
      throw usageError(program, *command, flag + " needs a value");
    }
    if (looksLikeFlag(words[at])) {
      throw usageError(program, *command,
                       fmt::format("{0} needs a value; if that is '{1}', write {0}{2}{1}", flag,
                                   words[at], flag.starts_with("--") ? "=" : ""));
    }
  }
}

int parseAndRun(CLI::App& program, int argc, char** argv) {
  requireValues(program, {argv, static_cast<std::size_t>(argc)});
  try {
    program.parse(argc, argv);
    return kExitFine;
  } catch (const ExitStatus& exit) {
    return exit.status;
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    program.exit(request, text, text);
    print(text.str());
    return kExitFine;
  } catch (const CLI::ParseError& error) {
    throw usageError(program, chosenCommand(program), describeUsageError(program, error));
  }
}

}  // namespace

CLI::App& addCommand(CLI::App& program, const Help& help) {
  program.require_subcommand(1);
  CLI::App& command = *program.add_subcommand(help.name, help.about);
  command.require_subcommand(0, 1);
  setExamples(command, help.examples);
  return command;
}

void onRun(CLI::App& command, std::function<int()> action) {
  command.callback([&command, action = std::move(action)] {
    int status = kExitFine;
    try {
      for (const auto& step : stepsBefore(command)) step();
      status = action();
    } catch (const Error& failure) {
      const CLI::Option* json = command.get_option_no_throw("--json");
      if (json != nullptr && json->count() > 0) printFailureAsJson(failure);
      throw;
    }
    if (status != kExitFine) throw ExitStatus{status};
  });
}

void beforeRun(const CLI::App& command, std::function<void()> step) {
  stepsBefore(command).push_back(std::move(step));
}

int runProgram(int argc, char** argv, const Help& help,
               const std::function<void(CLI::App&)>& define) noexcept {
  try {
    prepareProcess();
    if (const char* target = std::getenv("UISFX_SIMD")) orThrow(dsp::useSimdTarget(target));
    CLI::App program(help.about, help.name);
    program.set_version_flag("--version", fmt::format("{} {} (synthesizer revision {})", help.name,
                                                      version(), kSynthRevision));
    program.get_formatter()->column_width(28);
    setExamples(program, help.examples);
    define(program);
    const int status = parseAndRun(program, argc, argv);
    print("");
    return status;
  } catch (const std::exception& failure) {
    printFailure(failure);
    return kExitFailed;
  }
}

}  // namespace uisfx::cli
