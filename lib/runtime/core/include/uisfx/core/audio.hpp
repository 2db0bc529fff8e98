#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace uisfx {

/// Float audio, one vector a channel, with full scale at 1.
struct Audio {
  int sampleRate = 48000;
  std::vector<std::vector<float>> channels;

  std::size_t frames() const { return channels.empty() ? 0 : channels.front().size(); }
  bool operator==(const Audio&) const = default;
};

/// Integer audio as it is hashed and shipped: interleaved, little-endian, 2 or 3 bytes a sample.
struct Pcm {
  int sampleRate = 48000;
  int channels = 1;
  int bits = 16;
  std::vector<std::uint8_t> bytes;

  std::size_t samples() const { return bytes.size() / static_cast<std::size_t>(bits / 8); }
  std::size_t frames() const { return samples() / static_cast<std::size_t>(channels); }
  double seconds() const { return static_cast<double>(frames()) / sampleRate; }

  /// The interleaved sample at `index`, from -2^(bits-1) to 2^(bits-1) - 1.
  std::int32_t sample(std::size_t index) const {
    if (bits == 16) return static_cast<std::int16_t>(bytes[2 * index] | bytes[2 * index + 1] << 8);
    const std::uint8_t* at = &bytes[3 * index];
    return at[0] + at[1] * 256 + static_cast<std::int8_t>(at[2]) * 65536;
  }

  bool operator==(const Pcm&) const = default;
};

/// Reads samples as n / 2^(bits-1), as players do.
Audio toAudio(const Pcm& pcm);

}  // namespace uisfx
