#include <uisfx/core/error.hpp>

#include "codecs.hpp"

#include <cstdint>
#include <string_view>

namespace uisfx::codec {
namespace {

// In the first frame, after "LAME": the delay and the padding, 12 bits each, a CRC-16 of the
// frames that follow, and one of all that precedes it.
constexpr std::size_t kTrimAt = 21;
constexpr std::size_t kAudioCrcAt = 32;
constexpr std::size_t kHeaderCrcAt = 34;
constexpr std::size_t kLameTagSize = 36;

std::size_t findLameTag(std::string_view file) {
  constexpr std::size_t kLongestHeader = 192;
  return file.substr(0, kLongestHeader).find("LAME");
}

unsigned crc16(std::string_view bytes) {
  unsigned crc = 0;
  for (const char byte : bytes) {
    crc ^= static_cast<std::uint8_t>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ ((crc & 1) != 0 ? 0xA001 : 0);
  }
  return crc;
}

unsigned bigEndianAt(std::string_view file, std::size_t at, int width) {
  unsigned value = 0;
  for (; width > 0; --width) value = value << 8 | static_cast<std::uint8_t>(file.at(at++));
  return value;
}

}  // namespace

void widenMp3Trim(std::string& file, int frames) {
  const std::size_t tag = findLameTag(file);
  if (tag == std::string_view::npos) throw Error("cannot encode MP3: LAME wrote no gapless header");

  const auto store = [&](std::size_t at, int width, unsigned value) {
    for (; width > 0; value >>= 8) file.at(at + --width) = static_cast<char>(value);
  };
  store(tag + kTrimAt, 3, bigEndianAt(file, tag + kTrimAt, 3) + (frames << 12) + frames);
  store(tag + kHeaderCrcAt, 2, crc16(std::string_view(file).substr(0, tag + kHeaderCrcAt)));
}

bool mp3ChecksumsHold(std::string_view file) {
  const std::size_t tag = findLameTag(file);
  if (tag == std::string_view::npos || file.size() < tag + kLameTagSize) return false;
  // The zeros that fill the first frame leave the CRC at 0.
  return bigEndianAt(file, tag + kHeaderCrcAt, 2) == crc16(file.substr(0, tag + kHeaderCrcAt)) &&
         bigEndianAt(file, tag + kAudioCrcAt, 2) == crc16(file.substr(tag + kLameTagSize));
}

}  // namespace uisfx::codec
