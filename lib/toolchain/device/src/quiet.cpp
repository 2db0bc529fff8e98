#include "quiet.hpp"

#include <uisfx/device/output.hpp>
#include <uisfx/platform/process.hpp>

#include <atomic>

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
  setEnvironmentDefault("JACK_NO_START_SERVER", "1");
  quietened = true;
}

std::optional<HushedStderr> hushIfAsked() {
  if (!quietened) return std::nullopt;
  return std::make_optional<HushedStderr>();
}

}  // namespace uisfx::device
