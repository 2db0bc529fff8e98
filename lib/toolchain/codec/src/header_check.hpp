#pragma once

#include <uisfx/core/error.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audio_bytes.hpp"

// libsndfile believes a header where it can and guesses where it cannot, so it decodes a damaged
// file to a part of its sound or to noise. Every file passes through here first.
namespace uisfx::codec {

inline constexpr std::string_view kHowToConvert =
    "convert it to PCM WAV, FLAC or AIFF, as `ffmpeg -i FILE sound.wav` does";

/// Throws Error, with the fault, for a file that is cut short, contradicts itself or is of a kind
/// that cannot be read. Fills in the lengths that a writer to a pipe, or one that was killed, left
/// out. Returns the number of frames, if the header tells.
std::optional<std::uint64_t> checkHeader(AudioBytes& file);

/// "<name> has a damaged header: <fault>; ...".
Error damagedHeader(const AudioBytes& file, const std::string& fault);
/// "<name> is cut short: <evidence>; ...".
Error cutShort(const AudioBytes& file, const std::string& evidence);

/// Throws Error if a file that starts with `head` is known to be no audio that can be read.
void refuseOtherKinds(std::string_view head, const std::string& name);

}  // namespace uisfx::codec
