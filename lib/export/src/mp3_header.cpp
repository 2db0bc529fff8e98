#include <uisfx/core/error.hpp>

#include "codecs.hpp"

#include <cstdint>
#include <string_view>

namespace uisfx::exporting {

void widenMp3Trim(std::string& file, int frames) {
  // In the first frame, after "LAME": the delay and the padding, 12 bits each, and later a CRC-16
  // of all that precedes it.
  constexpr std::size_t kTrimAt = 21;
  constexpr std::size_t kCrcAt = 34;
  constexpr std::size_t kLongestHeader = 192;
  const std::size_t tag = std::string_view(file).substr(0, kLongestHeader).find("LAME");
  if (tag == std::string_view::npos) throw Error("cannot encode MP3: LAME wrote no gapless header");

  const auto byteAt = [&](std::size_t at) { return static_cast<std::uint8_t>(file.at(at)); };
  const auto store = [&](std::size_t at, int width, unsigned value) {
    for (; width > 0; value >>= 8) file.at(at + --width) = static_cast<char>(value);
  };
  const std::size_t trim = tag + kTrimAt;
  const unsigned both = byteAt(trim) << 16 | byteAt(trim + 1) << 8 | byteAt(trim + 2);
  store(trim, 3, both + (frames << 12) + frames);

  unsigned crc = 0;
  for (std::size_t at = 0; at < tag + kCrcAt; ++at) {
    crc ^= byteAt(at);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xA001 : 0);
  }
  store(tag + kCrcAt, 2, crc);
}

}  // namespace uisfx::exporting
