#include "quiet.hpp"

#include <uisfx/device/output.hpp>

#include <fcntl.h>
#include <unistd.h>

#include <atomic>
#include <cstdlib>

#ifdef UISFX_HAS_ALSA
#include <alsa/asoundlib.h>
#endif

namespace uisfx::device {
namespace {

std::atomic<bool> quietened = false;

[[maybe_unused]] void ignoreAlsaError(const char*, int, const char*, int, const char*, ...) {}

}  // namespace

void quietenAudioLibraries() {
#ifdef UISFX_HAS_ALSA
  snd_lib_error_set_handler(ignoreAlsaError);
#endif
  setenv("JACK_NO_START_SERVER", "1", 0);
  quietened = true;
}

HushedStderr::HushedStderr() {
  if (!quietened) return;
  saved_ = dup(STDERR_FILENO);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDERR_FILENO);
  close(nowhere);
}

HushedStderr::~HushedStderr() {
  if (saved_ < 0) return;
  dup2(saved_, STDERR_FILENO);
  close(saved_);
}

}  // namespace uisfx::device
