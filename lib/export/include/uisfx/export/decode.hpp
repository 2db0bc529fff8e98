#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

#include <filesystem>
#include <string>
#include <string_view>

// Each function is thread-safe, takes mono or stereo, and throws an Error that names the file.
namespace uisfx::exporting {

inline constexpr Seconds kLongestDecoded{600};

/// A file of any Format; `name` is for messages. Lossless 16- and 24-bit samples come back
/// unchanged, and all others as 24-bit.
Pcm decodePcm(std::string_view bytes, const std::string& name, Seconds longest = kLongestDecoded);
Pcm readPcm(const std::filesystem::path& path);

/// A recording in a lossless format (WAV, FLAC, AIFF, CAF) of any rate and depth. Lossy files are
/// refused, because their decoders differ between machines.
Audio readLosslessAudio(const std::filesystem::path& path, Seconds longest);

}  // namespace uisfx::exporting
