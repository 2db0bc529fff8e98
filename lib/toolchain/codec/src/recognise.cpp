#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/sha256.hpp>
#include <uisfx/core/error.hpp>

#include "codecs.hpp"

#include <algorithm>
#include <cstdint>

namespace uisfx::codec {
namespace {

/// After the stream's description comes one last block, which names the encoder and has no tags.
/// The file ends with a frame, each of which brings a CRC-16 back to 0.
bool isBareFlac(std::string_view file) {
  constexpr std::size_t kBlockAt = 42;
  constexpr char kLastCommentBlock = '\x84';
  if (file.size() < kBlockAt + 8 || file[kBlockAt] != kLastCommentBlock) return false;
  const std::size_t size = static_cast<std::uint8_t>(file[kBlockAt + 4]) + 8;
  if (file.substr(kBlockAt + 1, 3) != std::string{0, 0, static_cast<char>(size)}) return false;
  std::uint16_t crc = 0;
  for (const char byte : file.substr(std::min(file.size(), kBlockAt + 4 + size))) {
    crc ^= static_cast<std::uint8_t>(byte) << 8;
    for (int bit = 0; bit < 8; ++bit) crc = crc << 1 ^ ((crc & 0x8000) != 0 ? 0x8005 : 0);
  }
  return crc == 0;
}

bool isLosslessAsEncoded(std::string_view file, Format format, std::string_view pcmHash) {
  constexpr Seconds kLongerThanAnySprite{120'000};
  const Pcm pcm = decodePcm(file, "an earlier output", kLongerThanAnySprite);
  if (!pcmHash.empty() && pcmSha256(pcm) != pcmHash) return false;
  if (format == Format::Flac) return isBareFlac(file);
  return file == encode(pcm, format) || file == encode(pcm, format, {.loop = true});
}

}  // namespace

bool isAsEncoded(std::string_view file, Format format, std::string_view pcmHash) {
  if (format == Format::Mp3) return mp3ChecksumsHold(file);
  if (!isLossless(format)) {
    std::string renumbered(file);
    return fixOggSerial(renumbered) && renumbered == file;
  }
  try {
    return isLosslessAsEncoded(file, format, pcmHash);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace uisfx::codec
