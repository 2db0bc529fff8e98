#include <uisfx/codec/format.hpp>
#include <uisfx/core/error.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace uisfx::codec {

std::string nameOf(Format format) {
  constexpr std::array kNames{"wav", "flac", "caf", "ogg", "opus", "mp3"};
  return kNames.at(static_cast<std::size_t>(format));
}

std::optional<Format> formatNamed(std::string_view name) {
  for (const Format format : kFormats) {
    if (nameOf(format) == name) return format;
  }
  return std::nullopt;
}

bool isLossless(Format format) { return format <= Format::Caf; }

int rateFor(Format format, int sampleRate) {
  constexpr std::array kMp3Rates{8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000};
  if (format == Format::Mp3 &&
      !std::binary_search(kMp3Rates.begin(), kMp3Rates.end(), sampleRate)) {
    throw Error(fmt::format("MP3 cannot hold {} Hz; its rates are {}", sampleRate,
                            fmt::join(kMp3Rates, ", ")));
  }
  return format == Format::Opus ? kOpusRate : sampleRate;
}

}  // namespace uisfx::codec
