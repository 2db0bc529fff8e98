#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

// A bank's header, from docs/banks.md alone, for tests that must get past it.
namespace uisfx::test {

inline constexpr std::size_t kChecksumAt = 10;
inline constexpr std::size_t kSizeAt = 14;
inline constexpr std::size_t kFormatAt = 18;
inline constexpr std::size_t kRevisionAt = 20;
inline constexpr std::size_t kBankHeaderSize = 22;

/// Makes the size and the checksum right.
inline void reseal(std::vector<std::uint8_t>& bytes) {
  static constexpr auto kSteps = [] {
    std::array<std::uint32_t, 256> steps{};
    for (std::uint32_t byte = 0; byte < steps.size(); ++byte) {
      std::uint32_t& step = steps[byte] = byte;
      for (int bit = 0; bit < 8; ++bit) step = step % 2 == 1 ? step / 2 ^ 0xEDB88320 : step / 2;
    }
    return steps;
  }();
  const auto store = [&](std::size_t at, std::size_t value) {
    for (std::size_t i = 0; i < 4; ++i) bytes[at + i] = static_cast<std::uint8_t>(value >> 8 * i);
  };
  store(kSizeAt, bytes.size());
  std::uint32_t crc = ~0U;
  for (std::size_t at = kSizeAt; at < bytes.size(); ++at) {
    crc = kSteps[(crc ^ bytes[at]) & 0xFF] ^ crc >> 8;
  }
  store(kChecksumAt, ~crc);
}

}  // namespace uisfx::test
