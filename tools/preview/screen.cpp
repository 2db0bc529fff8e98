#include "screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <string_view>

namespace uisfx::preview {
namespace {

// The alternate screen, with no cursor and no wrapping.
constexpr std::string_view kEnterScreen = "\x1b[?1049h\x1b[?25l\x1b[?7l";
constexpr std::string_view kLeaveScreen = "\x1b[?7h\x1b[?25h\x1b[?1049l";
constexpr char kControlC = 3;
constexpr char kControlD = 4;
constexpr char kControlZ = 26;

/// Failure is of no use to know: it means that the terminal has gone.
void send(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

/// Takes the rest of an escape sequence off `input`.
void decodeEscape(std::string_view& input, std::vector<Key>& keys) {
  if (input.size() < 2 || (input[0] != '[' && input[0] != 'O')) {
    keys.push_back({Key::Kind::Escape});
    return;
  }
  const std::size_t last = std::min(input.find_first_not_of("0123456789;", 1), input.size() - 1);
  constexpr std::array kArrows{Key::Kind::Up, Key::Kind::Down, Key::Kind::Right, Key::Kind::Left};
  if (input[last] >= 'A' && input[last] <= 'D') keys.push_back({kArrows[input[last] - 'A']});
  input.remove_prefix(last + 1);
}

}  // namespace

Screen::Screen() { send(kEnterScreen); }

Screen::~Screen() { send(kLeaveScreen); }

std::vector<Key> Screen::readKeys(std::chrono::milliseconds timeout) {
  const std::optional<std::string> bytes = keyboard_.read(timeout);
  if (!bytes) return {{Key::Kind::Quit}};

  std::vector<Key> keys;
  for (std::string_view input = *bytes; !input.empty();) {
    const char byte = input.front();
    input.remove_prefix(1);
    if (byte == '\x1b') decodeEscape(input, keys);
    if (byte == '\r' || byte == '\n' || byte == ' ') keys.push_back({Key::Kind::Enter});
    if (byte == '\b' || byte == '\x7f') keys.push_back({Key::Kind::Backspace});
    if (byte == kControlC || byte == kControlD) keys.push_back({Key::Kind::Quit});
    if (byte > ' ' && byte < '\x7f') keys.push_back({Key::Kind::Letter, byte});
    if (byte == kControlZ) {
      send(kLeaveScreen);
      keyboard_.suspendProcess();
      send(kEnterScreen);
      drawnSize_ = {};
    }
  }
  return keys;
}

void Screen::draw(const std::vector<std::string>& lines) {
  std::string text;
  const TerminalSize now = size();
  if (now != drawnSize_) {
    text = "\x1b[2J";
    drawn_.assign(now.rows, {});
    drawnSize_ = now;
  }
  for (std::size_t row = 0; row < now.rows; ++row) {
    const std::string line = row < lines.size() ? lines[row] : "";
    if (line != drawn_[row]) text += fmt::format("\x1b[{};1H{}\x1b[K", row + 1, line);
    drawn_[row] = line;
  }
  if (!text.empty()) send(text);
}

}  // namespace uisfx::preview
