#include <uisfx/platform/files.hpp>
#include <uisfx/platform/terminal.hpp>

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>

namespace uisfx {
namespace {

constexpr std::array kEndingSignals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};

std::atomic<bool> endingSignalled = false;

void setMode(const termios& mode) { tcsetattr(STDIN_FILENO, TCSANOW, &mode); }

}  // namespace

bool isTerminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

TerminalSize terminalSize(std::FILE* stream) {
  winsize window{};
  ioctl(fileno(stream), TIOCGWINSZ, &window);
  return {window.ws_col > 0 ? window.ws_col : 80U, window.ws_row > 0 ? window.ws_row : 24U};
}

struct RawKeyboard::Modes {
  termios saved{};
  termios raw{};
};

RawKeyboard::RawKeyboard() : modes_(std::make_unique<Modes>()) {
  tcgetattr(STDIN_FILENO, &modes_->saved);
  modes_->raw = modes_->saved;
  cfmakeraw(&modes_->raw);
  for (const int signal : kEndingSignals) std::signal(signal, [](int) { endingSignalled = true; });
  setMode(modes_->raw);
}

RawKeyboard::~RawKeyboard() {
  setMode(modes_->saved);
  for (const int signal : kEndingSignals) std::signal(signal, SIG_DFL);
}

std::optional<std::string> RawKeyboard::read(std::chrono::milliseconds timeout) {
  pollfd terminal{STDIN_FILENO, POLLIN};
  const bool ready = poll(&terminal, 1, static_cast<int>(timeout.count())) > 0;
  std::array<char, 1024> bytes{};
  const ssize_t count = ready ? ::read(STDIN_FILENO, bytes.data(), bytes.size()) : 0;
  if (endingSignalled || (ready && count <= 0)) return std::nullopt;
  return std::string(bytes.data(), static_cast<std::size_t>(count));
}

void RawKeyboard::suspendProcess() {
  setMode(modes_->saved);
  kill(0, SIGTSTP);
  setMode(modes_->raw);
}

HushedStderr::HushedStderr() : saved_(dup(STDERR_FILENO)) {
  if (saved_ < 0) return;
  const Descriptor nowhere(open("/dev/null", O_WRONLY));
  dup2(nowhere.number(), STDERR_FILENO);
}

HushedStderr::~HushedStderr() {
  if (saved_ < 0) return;
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace uisfx
