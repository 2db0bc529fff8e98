#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/export/format.hpp>

#include <string>

namespace uisfx::exporting {

inline constexpr double kDefaultQuality = 5;

struct EncodeOptions {
  bool loop = false;
  double quality = kDefaultQuality;  ///< For lossy formats: 0 is smallest, 10 is best.
};

/// A whole file, with the same bytes on every run. A lossy one that would clip or click gets a
/// higher quality than was asked for. Thread-safe; throws Error.
std::string encode(const Pcm& pcm, Format format, const EncodeOptions& options = {});

/// The bits a second that Opus aims for.
int opusBitrate(double quality, int channels);

/// A 32-bit float WAV file, for mixdowns.
std::string encodeFloatWav(const Audio& audio);

}  // namespace uisfx::exporting
