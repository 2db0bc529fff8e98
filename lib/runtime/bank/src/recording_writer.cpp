#include <algorithm>
#include <bit>
#include <vector>

#include "format.hpp"
#include "recording.hpp"

namespace uisfx::bank {
namespace {

/// Lowest bit first.
class BitWriter {
 public:
  explicit BitWriter(Bytes& out) : out_(out) {}

  void put(std::uint64_t value, std::uint64_t count) {
    buffer_ |= (value & ((std::uint64_t{1} << count) - 1)) << held_;
    for (held_ += count; held_ >= 8; held_ -= 8, buffer_ >>= 8) putFixed(out_, buffer_, 1);
  }

  void rice(std::uint64_t code, std::uint64_t lowBits) {
    for (std::uint64_t zeros = code >> lowBits; zeros > 0; --zeros) put(0, 1);
    put(code << 1 | 1, lowBits + 1);
  }

  void finish() { put(0, 7); }

 private:
  Bytes& out_;
  std::uint64_t buffer_ = 0;
  std::uint64_t held_ = 0;
};

/// The fewest bits that hold every sample exactly, or 0 if 24 do not.
unsigned bitsOf(const synth::Excerpt& sound) {
  constexpr float kScale = 1 << (kMostSampleBits - 1);
  std::uint32_t used = 1U << (kMostSampleBits - 1);
  for (const std::span<const float> channel : sound.channels) {
    for (const float sample : channel) {
      if (!(sample >= -1 && sample < 1)) return 0;
      const auto whole = static_cast<std::int32_t>(sample * kScale);
      const float back = static_cast<float>(whole) / kScale;
      if (std::bit_cast<std::uint32_t>(back) != std::bit_cast<std::uint32_t>(sample)) return 0;
      used |= static_cast<std::uint32_t>(whole);
    }
  }
  return kMostSampleBits - static_cast<unsigned>(std::countr_zero(used));
}

/// One way to code a block.
struct CodedBlock {
  std::uint64_t order = 0;
  bool side = false;
  std::vector<std::uint64_t> errors;
  std::uint64_t lowBits = 0;
  std::uint64_t size = UINT64_MAX;
};

CodedBlock codeBlock(std::span<const float> channel, std::span<const float> less, std::size_t start,
                     std::uint64_t order, float scale) {
  CodedBlock block{order, !less.empty()};
  const auto value = [&](std::size_t at) { return valueAt(channel, less, at, scale); };
  std::uint64_t sum = 0;
  block.errors.reserve(kBlockFrames);
  for (std::size_t at = start; at < std::min(start + kBlockFrames, channel.size()); ++at) {
    sum += block.errors.emplace_back(
        zigzag(value(at) - predict(order, value(at - 1), value(at - 2), value(at - 3))));
  }
  // The best parameter is about the logarithm of the mean error.
  while (sum >> (block.lowBits + 1) >= block.errors.size()) ++block.lowBits;
  block.size = block.errors.size() * (block.lowBits + 1);
  for (const std::uint64_t error : block.errors) block.size += error >> block.lowBits;
  return block;
}

void putIntegers(Bytes& out, std::span<const float> channel, std::span<const float> first,
                 unsigned bits) {
  const auto scale = static_cast<float>(1 << (bits - 1));
  BitWriter stream(out);
  for (std::size_t start = 0; start < channel.size(); start += kBlockFrames) {
    CodedBlock best;
    const auto consider = [&](CodedBlock block) {
      if (block.size < best.size) best = std::move(block);
    };
    for (std::uint64_t order = 0; order < 1U << kOrderBits; ++order) {
      consider(codeBlock(channel, {}, start, order, scale));
      if (!first.empty()) consider(codeBlock(channel, first, start, order, scale));
    }
    stream.put(best.order, kOrderBits);
    stream.put(best.side ? 1 : 0, kSideBits);
    stream.put(best.lowBits, kRiceBits);
    for (const std::uint64_t error : best.errors) stream.rice(error, best.lowBits);
  }
  stream.finish();
}

}  // namespace

void putRecording(Bytes& out, const synth::Excerpt& sound) {
  const unsigned bits = bitsOf(sound);
  putVarint(out, static_cast<std::uint64_t>(sound.sampleRate));
  putVarint(out, sound.channels.size());
  putVarint(out, bits);
  putVarint(out, sound.frames());
  std::span<const float> first;
  for (const std::span<const float> channel : sound.channels) {
    if (bits == 0) {
      for (const float sample : channel) putFixed(out, std::bit_cast<std::uint32_t>(sample), 4);
    } else {
      putIntegers(out, channel, first, bits);
    }
    first = channel;
  }
}

}  // namespace uisfx::bank
