#pragma once

#include <uisfx/core/audio.hpp>

#include <string>
#include <string_view>

namespace uisfx::exporting {

/// 64 lower-case hexadecimal digits.
std::string sha256(std::string_view bytes);

/// The hash of the interleaved little-endian samples, as manifests and golden files hold it.
std::string pcmSha256(const Pcm& pcm);

}  // namespace uisfx::exporting
