#pragma once

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <memory>
#include <optional>
#include <string>

namespace uisfx {

bool isTerminal(std::FILE* stream);

struct TerminalSize {
  std::size_t columns = 0;
  std::size_t rows = 0;
  bool operator==(const TerminalSize&) const = default;
};

/// 80 by 24 as far as it is unknown.
TerminalSize terminalSize(std::FILE* stream);

/// While it lives, the keys typed at stdin arrive at once and are not shown, and the signals that
/// would end the process end the input instead.
class RawKeyboard {
 public:
  RawKeyboard();
  ~RawKeyboard();
  RawKeyboard(const RawKeyboard&) = delete;
  RawKeyboard& operator=(const RawKeyboard&) = delete;

  /// Returns as soon as there are any bytes, or with none after `timeout`. Unset at the end.
  std::optional<std::string> read(std::chrono::milliseconds timeout);
  /// Does what Ctrl-Z does, with the terminal put back meanwhile.
  void suspendProcess();

 private:
  struct Modes;
  std::unique_ptr<Modes> modes_;
};

/// While it lives, stderr goes nowhere.
class HushedStderr {
 public:
  HushedStderr();
  ~HushedStderr();
  HushedStderr(const HushedStderr&) = delete;
  HushedStderr& operator=(const HushedStderr&) = delete;

 private:
  int saved_;
};

}  // namespace uisfx
