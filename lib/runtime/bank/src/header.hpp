#pragma once

#include <uisfx/core/result.hpp>

#include <cstdint>
#include <string_view>

#include "bytes.hpp"

// The header is the same in every version of the format, so that any reader can tell a damaged bank
// from a newer one.
namespace uisfx::bank {

/// As PNG's does, it shows whether the bytes have been through a conversion of text.
inline constexpr std::string_view kMagic = "\x89UISFX\r\n\x1A\n";
inline constexpr std::uint64_t kFormatVersion = 1;
/// The magic, the checksum, the size, the format's version and the synthesizer's revision.
inline constexpr std::size_t kHeaderSize = kMagic.size() + 4 + 4 + 2 + 2;

/// The CRC-32 of gzip and PNG.
std::uint32_t checksumOf(ByteSpan bytes);

/// What follows the header of a whole bank that this release can read.
Result<ByteSpan> sectionsOf(ByteSpan bytes);

}  // namespace uisfx::bank
