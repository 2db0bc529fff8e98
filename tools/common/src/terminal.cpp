#include <uisfx/cli/terminal.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/document/json_report.hpp>
#include <uisfx/platform/terminal.hpp>

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <new>
#include <system_error>
#include <vector>

namespace uisfx::cli {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";
constexpr std::chrono::milliseconds kRedrawInterval{50};
constexpr std::size_t kBarColumns = 24;

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool takesEscapes(std::FILE* stream) { return isTerminal(stream) && environment("TERM") != "dumb"; }

void writeToStderr(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

void printLabelled(Style style, std::string_view label, std::string_view message) {
  writeToStderr(fmt::format("{} {}\n", styled(stderr, style, label), message));
}

}  // namespace

bool usesColor(std::FILE* stream) {
  return environment("NO_COLOR").empty() && takesEscapes(stream);
}

std::string styled(std::FILE* stream, Style style, std::string_view text) {
  constexpr std::array kCodes{"1", "2", "1;31", "1;32", "1;33", "1;36"};
  if (!usesColor(stream)) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(style)), text);
}

void print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    throw Error("cannot write to standard output: " + std::generic_category().message(errno));
  }
}

void printError(std::string_view message) { printLabelled(Style::Red, "error:", message); }
void printWarning(std::string_view message) { printLabelled(Style::Yellow, "warning:", message); }
void printNote(std::string_view message) { printLabelled(Style::Cyan, "note:", message); }

void printDiagnostics(std::span<const document::Diagnostic> diagnostics) {
  if (!diagnostics.empty()) writeToStderr(document::toText(diagnostics, usesColor(stderr)));
}

void printFailure(const std::exception& failure) {
  if (const auto* invalid = dynamic_cast<const document::InvalidFile*>(&failure)) {
    return printDiagnostics(invalid->diagnostics());
  }
  printError(dynamic_cast<const std::bad_alloc*>(&failure) ? "out of memory" : failure.what());
}

void printJsonLine(const json::Value& value) { print(value.text() + '\n'); }

void printFailureAsJson(const std::exception& failure) {
  const auto* invalid = dynamic_cast<const document::InvalidFile*>(&failure);
  const std::vector<document::Diagnostic> plain{{.message = failure.what()}};
  const auto& diagnostics = invalid != nullptr ? invalid->diagnostics() : plain;
  printJsonLine(json::Object{
      {"ok", false}, {"diagnostics", json::listOf(diagnostics, document::diagnosticAsJson)}});
}

std::string counted(std::size_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

Progress::Progress() : enabled_(takesEscapes(stderr)) {}

Progress::~Progress() { erase(); }

void Progress::show(std::size_t done, std::size_t total, std::string_view label) {
  if (!enabled_ || total == 0) return;
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  if (now < nextDraw_) return;
  nextDraw_ = now + kRedrawInterval;
  drawn_ = true;
  const std::string line =
      fmt::format("[{:<{}}] {}/{} {}", std::string(kBarColumns * done / total, '='), kBarColumns,
                  done, total, label);
  // A line that wrapped could not be erased.
  writeToStderr(std::string(kEraseLine) + line.substr(0, terminalSize(stderr).columns - 1));
}

void Progress::erase() {
  const std::scoped_lock lock(mutex_);
  if (drawn_) writeToStderr(kEraseLine);
  drawn_ = false;
}

}  // namespace uisfx::cli
