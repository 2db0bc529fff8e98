#include "header.hpp"

#include <uisfx/core/names.hpp>
#include <uisfx/core/version.hpp>

#include <algorithm>
#include <array>
#include <string>

namespace uisfx::bank {
namespace {

/// Four bits at a time, since a table for eight would add a kilobyte to every download.
constexpr auto kCrcSteps = [] {
  std::array<std::uint32_t, 16> steps{};
  for (std::uint32_t i = 0; i < steps.size(); ++i) {
    steps[i] = i;
    for (int bit = 0; bit < 4; ++bit) steps[i] = steps[i] >> 1 ^ (steps[i] & 1) * 0xEDB88320;
  }
  return steps;
}();

const char* whyNotABank(std::string_view start) {
  if (start.empty()) return "this is not a bank: it is empty";
  if (kMagic.starts_with(start)) return "the bank is cut short";
  if (start.find(kMagic.substr(1, 5)) <= 6) {
    return "the bank is damaged: its line endings or its encoding were converted; treat it as "
           "binary (for Git, `*.uisfx binary` in .gitattributes)";
  }
  if (start.starts_with("\x1F\x8B")) return "this is not a bank but gzip data; decompress it first";
  if (start.starts_with("version https://git-lfs")) {
    return "this is not a bank but a Git LFS pointer; run `git lfs pull`";
  }
  if (start.starts_with('<')) return "this is not a bank but a web page; check its address";
  const auto isText = [](unsigned char letter) { return letter >= '\t'; };
  if (std::ranges::all_of(start, isText)) {
    return "this is not a bank but text; make a recipe into one with `uisfx-render --target bank`";
  }
  return "this is not a bank, or its start is damaged";
}

Failure mismatch(const char* before, std::uint64_t one, const char* between, std::uint64_t other) {
  return {std::string(before).append(digitsOf(static_cast<std::int64_t>(one))).append(between) +=
          digitsOf(static_cast<std::int64_t>(other))};
}

}  // namespace

std::uint32_t checksumOf(ByteSpan bytes) {
  std::uint32_t crc = ~0U;
  for (const std::uint8_t byte : bytes) {
    crc ^= byte;
    crc = crc >> 4 ^ kCrcSteps[crc & 15];
    crc = crc >> 4 ^ kCrcSteps[crc & 15];
  }
  return ~crc;
}

Result<ByteSpan> sectionsOf(ByteSpan bytes) {
  const std::string_view start(reinterpret_cast<const char*>(bytes.data()),
                               std::min<std::size_t>(bytes.size(), 64));
  if (!start.starts_with(kMagic)) return Failure{whyNotABank(start)};
  if (bytes.size() < kHeaderSize) return Failure{"the bank is cut short"};

  ByteReader in;
  in.rest = bytes.subspan(kMagic.size());
  const bool intact = in.fixed(4) == checksumOf(bytes.subspan(kMagic.size() + 4));
  const std::uint64_t size = in.fixed(4);
  if (size != bytes.size()) {
    return mismatch(
        size > bytes.size() ? "the bank is cut short: it has " : "the bank is damaged: it has ",
        bytes.size(), " bytes, and should have ", size);
  }
  if (!intact) return Failure{"the bank is damaged: its checksum is wrong"};
  if (const std::uint64_t format = in.fixed(2); format != kFormatVersion) {
    return mismatch("the bank needs a newer uisfx: its format is version ", format,
                    ", and this one reads ", kFormatVersion);
  }
  if (const std::uint64_t revision = in.fixed(2); revision > kSynthRevision) {
    return mismatch("the bank needs a newer uisfx: it is for synthesizer revision ", revision,
                    ", and this one has ", kSynthRevision);
  }
  return in.rest;
}

}  // namespace uisfx::bank
