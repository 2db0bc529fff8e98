#pragma once

#include <uisfx/bank/bank.hpp>
#include <uisfx/core/result.hpp>

#include <cstdint>

#include "bytes.hpp"

// The header is the same in every version of the format, so that any reader can tell a damaged bank
// from a newer one.
namespace uisfx::bank {

inline constexpr std::uint64_t kFormatVersion = 1;
/// The magic, the checksum, the size, the format's version and the synthesizer's revision.
inline constexpr std::size_t kHeaderSize = kMagic.size() + 4 + 4 + 2 + 2;

/// The CRC-32 of gzip and PNG.
std::uint32_t checksumOf(ByteSpan bytes);

/// What follows the header of a whole bank that this release can read.
Result<ByteSpan> sectionsOf(ByteSpan bytes);

}  // namespace uisfx::bank
