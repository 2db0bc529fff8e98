#pragma once

#include <uisfx/platform/terminal.hpp>

#include <chrono>
#include <string>
#include <vector>

namespace uisfx::preview {

struct Key {
  enum class Kind { Letter, Enter, Backspace, Escape, Up, Down, Left, Right, Quit };
  Kind kind;
  char letter = 0;
};

/// The whole terminal, in raw mode. It is put back on destruction, and while Ctrl-Z suspends.
/// The signals that would end the process arrive as Quit.
class Screen {
 public:
  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  TerminalSize size() const { return terminalSize(stdout); }

  /// Returns as soon as there are any.
  std::vector<Key> readKeys(std::chrono::milliseconds timeout);
  /// Writes only the lines that have changed. What is too wide is cut off.
  void draw(const std::vector<std::string>& lines);

 private:
  RawKeyboard keyboard_;
  std::vector<std::string> drawn_;
  TerminalSize drawnSize_;
};

}  // namespace uisfx::preview
