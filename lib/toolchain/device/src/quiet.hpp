#pragma once

#include <uisfx/platform/terminal.hpp>

#include <optional>

namespace uisfx::device {

/// Unset unless the program has called quietenAudioLibraries().
[[nodiscard]] std::optional<HushedStderr> hushIfAsked();

}  // namespace uisfx::device
