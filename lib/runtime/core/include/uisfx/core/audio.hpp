#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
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

/// Fills `out` with what plays from index `first` on, which may lie outside the sound: the sound
/// again if it loops, else silence.
template <class Sample>
void copyHeard(std::span<const Sample> sound, std::ptrdiff_t first, bool loop,
               std::span<Sample> out) {
  const std::ptrdiff_t length = std::ssize(sound);
  const std::ptrdiff_t wanted = std::ssize(out);
  const bool repeats = loop && length > 0;
  for (std::ptrdiff_t done = 0; done < wanted;) {
    const std::ptrdiff_t at = repeats ? ((first + done) % length + length) % length : first + done;
    std::ptrdiff_t run = wanted - done;
    if (at >= 0 && at < length) {
      run = std::min(run, length - at);
      std::copy_n(sound.begin() + at, run, out.begin() + done);
    } else {
      if (at < 0) run = std::min(run, -at);
      std::fill_n(out.begin() + done, run, Sample{});
    }
    done += run;
  }
}

/// The sound with what plays before and after it, as copyHeard() gives that.
template <class Sample>
std::vector<Sample> padded(const std::vector<Sample>& sound, std::size_t before, std::size_t after,
                           bool loop) {
  std::vector<Sample> longer(before + sound.size() + after);
  copyHeard<Sample>(sound, -static_cast<std::ptrdiff_t>(before), loop, longer);
  return longer;
}

}  // namespace uisfx
