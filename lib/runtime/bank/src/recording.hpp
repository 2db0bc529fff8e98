#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/recording.hpp>

#include <cstddef>
#include <cstdint>
#include <span>

#include "bytes.hpp"

// A recording's samples, without loss. Integers of up to 24 bits are predicted from those before
// them and the errors Rice-coded, as in Robinson's Shorten; anything else is stored as floats.
namespace uisfx::bank {

inline constexpr unsigned kMostSampleBits = 24;
inline constexpr std::size_t kBlockFrames = 256;

/// Each block of a channel starts with these three, in this order.
inline constexpr unsigned kOrderBits = 2;
inline constexpr unsigned kSideBits = 1;
inline constexpr unsigned kRiceBits = 5;

/// Continues the polynomial through the last `order` of these values, the latest first.
constexpr std::int64_t predict(std::uint64_t order, std::int64_t a, std::int64_t b,
                               std::int64_t c) {
  if (order == 0) return 0;
  if (order == 1) return a;
  return order == 2 ? 2 * a - b : 3 * (a - b) + c;
}

/// Frame `at` of a channel as an integer, less that of `less` if it has any. 0 before the start.
inline std::int64_t valueAt(std::span<const float> channel, std::span<const float> less,
                            std::size_t at, float scale) {
  if (at >= channel.size()) return 0;
  return static_cast<std::int64_t>(channel[at] * scale) -
         (less.empty() ? 0 : static_cast<std::int64_t>(less[at] * scale));
}

Audio readRecording(ByteReader& in);
void putRecording(Bytes& out, const synth::Excerpt& sound);

}  // namespace uisfx::bank
