#pragma once

#include <uisfx/codec/format.hpp>
#include <uisfx/core/audio.hpp>

#include <cstddef>
#include <string>
#include <string_view>

namespace uisfx::codec {

inline constexpr double kDefaultQuality = 5;

struct EncodeOptions {
  bool loop = false;
  double quality = kDefaultQuality;  ///< For lossy formats: 0 is smallest, 10 is best.
};

/// A whole file, with the same bytes on every run. A lossy one that would clip or click gets a
/// higher quality than was asked for. Thread-safe; throws Error.
std::string encode(const Pcm& pcm, Format format, const EncodeOptions& options = {});

/// The header of a WAV file with no loop, to be followed by `size` bytes of samples in the layout
/// of `shape`, and by a zero byte if `size` is odd.
std::string wavHeader(const Pcm& shape, std::size_t size);

/// Whether a file is laid out as encode() does it, and its own checksums hold. An editor or tagger
/// leaves it otherwise. Unless `pcmHash` is empty, the samples must have that pcmSha256() too.
bool isAsEncoded(std::string_view file, Format format, std::string_view pcmHash = {});

/// The bits a second that Opus aims for.
int opusBitrate(double quality, int channels);

/// A 32-bit float WAV file, for mixdowns.
std::string encodeFloatWav(const Audio& audio);

}  // namespace uisfx::codec
