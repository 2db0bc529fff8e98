#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace uisfx {

/// Empty if the system does not tell.
std::filesystem::path executablePath();

/// Tunes memory for large buffers, and has a file size limit fail the write instead of ending the
/// process. For a program's main(), never for a library.
void prepareProcess();

/// From now on Ctrl-C, a kill or a closed terminal only sets interrupted(), so that the work in
/// hand can finish. The same signal again ends the process.
void catchInterrupts();
bool interrupted();

/// Leaves an environment variable that is set already as it is.
void setEnvironmentDefault(const char* name, const char* value);

struct Subprocess {
  std::vector<std::string> words;  ///< The program, which is looked for on PATH, and its arguments.
  /// How its environment differs from this process's. A name with no value is left out.
  std::map<std::string, std::optional<std::string>> environment;
  /// The files that stand for its streams. The last two are created or emptied.
  std::filesystem::path in, out, err;
};

/// Waits for it and returns whether it succeeded. Throws Error if it cannot be started.
bool runToEnd(const Subprocess& subprocess);

}  // namespace uisfx
