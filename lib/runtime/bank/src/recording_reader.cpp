#include <uisfx/synth/limits.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

#include "format.hpp"
#include "recording.hpp"

namespace uisfx::bank {
namespace {

constexpr Range kRecordedRates{1, 768000};
constexpr float kLargestSample = 1e12F;

/// Lowest bit first.
class BitReader {
 public:
  explicit BitReader(ByteReader& in) : in_(in) {}

  std::uint64_t bits(std::uint64_t count) {
    for (; held_ < count; held_ += 8) buffer_ |= in_.fixed(1) << held_;
    const std::uint64_t value = buffer_ & ((std::uint64_t{1} << count) - 1);
    buffer_ >>= count;
    held_ -= count;
    return value;
  }

  std::int64_t rice(std::uint64_t lowBits) {
    // Far more than any error, and few enough that the shift cannot overflow.
    constexpr std::uint64_t kMostZeros = 1 << 30;
    std::uint64_t zeros = 0;
    while (bits(1) == 0 && !in_.failed() && zeros < kMostZeros) ++zeros;
    return fromZigzag(zeros << lowBits | bits(lowBits));
  }

 private:
  ByteReader& in_;
  std::uint64_t buffer_ = 0;
  std::uint64_t held_ = 0;
};

void readIntegers(ByteReader& in, std::span<float> channel, std::span<const float> first,
                  std::size_t bits) {
  const std::int64_t fullScale = std::int64_t{1} << (bits - 1);
  const auto scale = static_cast<float>(fullScale);
  BitReader stream(in);
  for (std::size_t start = 0; start < channel.size() && !in.failed(); start += kBlockFrames) {
    const std::uint64_t order = stream.bits(kOrderBits);
    const auto less = stream.bits(kSideBits) == 1 ? first : std::span<const float>();
    const std::uint64_t lowBits = stream.bits(kRiceBits);
    const auto value = [&](std::size_t at) { return valueAt(channel, less, at, scale); };
    for (std::size_t at = start; at < std::min(start + kBlockFrames, channel.size()); ++at) {
      const std::int64_t sample = stream.rice(lowBits) + valueAt(less, {}, at, scale) +
                                  predict(order, value(at - 1), value(at - 2), value(at - 3));
      if (sample < -fullScale || sample >= fullScale) return in.outOfRange("sample");
      channel[at] = static_cast<float>(sample) / scale;
    }
  }
}

void readFloats(ByteReader& in, std::span<float> channel) {
  for (float& sample : channel) {
    sample = std::bit_cast<float>(static_cast<std::uint32_t>(in.fixed(4)));
    if (!(std::abs(sample) <= kLargestSample)) return in.outOfRange("sample");
  }
}

}  // namespace

Audio readRecording(ByteReader& in) {
  Audio audio{static_cast<int>(in.bounded("sample rate", kRecordedRates))};
  const std::size_t channels = in.bounded("channels", {1, 2});
  const std::size_t bits = in.bounded("bits", {0, kMostSampleBits});
  const std::size_t frames =
      in.bounded("frames", {0, synth::kLongestRecording.value * audio.sampleRate});
  if (std::uint64_t{frames} * channels * (bits == 0 ? 32 : 1) / 8 > in.rest.size()) {
    in.invalid("recording", "has more samples than its bytes can hold");
  }
  for (std::size_t side = 0; side < channels && !in.failed(); ++side) {
    const std::span<float> channel = audio.channels.emplace_back(frames);
    if (bits == 0) {
      readFloats(in, channel);
    } else {
      readIntegers(in, channel, side == 0 ? std::span<float>() : audio.channels.front(), bits);
    }
  }
  return audio;
}

}  // namespace uisfx::bank
