#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

namespace uisfx::codec {

enum class Format { Wav, Flac, Caf, Ogg, Opus, Mp3 };

/// Lossless first, so that the first one a sound has is the best one to load.
inline constexpr std::array kFormats{Format::Wav, Format::Flac, Format::Caf,
                                     Format::Ogg, Format::Opus, Format::Mp3};

/// Opus files always have this rate, whatever the other formats have.
inline constexpr int kOpusRate = 48000;

/// The name in flags and manifests, which is also the file extension.
std::string nameOf(Format format);
std::optional<Format> formatNamed(std::string_view name);

bool isLossless(Format format);

/// The rate of this format's files when `sampleRate` is asked for. Throws Error if it has none.
int rateFor(Format format, int sampleRate);

}  // namespace uisfx::codec
