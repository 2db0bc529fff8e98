#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/json/writer.hpp>

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <exception>
#include <mutex>
#include <span>
#include <string>
#include <string_view>

namespace uisfx::cli {

/// On a terminal that can show colour, unless NO_COLOR is set.
bool usesColor(std::FILE* stream);

enum class Style { Bold, Dim, Red, Green, Yellow, Cyan };

/// `text` in the style if `stream` uses colour, else unchanged.
std::string styled(std::FILE* stream, Style style, std::string_view text);

/// Writes a result to stdout at once; throws Error if that fails.
void print(std::string_view text);

/// Each writes one line to stderr: "error: …", "warning: …", "note: …".
void printError(std::string_view message);
void printWarning(std::string_view message);
void printNote(std::string_view message);

/// To stderr, as a compiler would.
void printDiagnostics(std::span<const document::Diagnostic> diagnostics);

/// Writes a failure to stderr; a recipe's errors come with their source lines.
void printFailure(const std::exception& failure);

/// To stdout on one line, so that a watcher prints one object a save.
void printJsonLine(const json::Value& value);
/// To stdout: {"ok": false, "diagnostics": […]}.
void printFailureAsJson(const std::exception& failure);

/// "1 sound", "2 sounds".
std::string counted(std::size_t count, std::string_view noun);

/// One line on stderr that is redrawn in place and erased at the end. Silent off a terminal.
class Progress {
 public:
  Progress();
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// Thread-safe, and cheap enough to call for every sound.
  void show(std::size_t done, std::size_t total, std::string_view label);
  void erase();

 private:
  bool enabled_;
  std::mutex mutex_;
  bool drawn_ = false;
  std::chrono::steady_clock::time_point nextDraw_;
};

}  // namespace uisfx::cli
