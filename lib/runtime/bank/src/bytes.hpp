#pragma once

#include <uisfx/core/fields.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace uisfx::bank {

using ByteSpan = std::span<const std::uint8_t>;

/// The first problem sticks, and leaves nothing to read: every later read gives 0 or nothing.
class ByteReader {
 public:
  ByteSpan rest;

  std::uint64_t varint();
  /// Little-endian.
  std::uint64_t fixed(std::size_t width);
  ByteSpan take(std::uint64_t size);
  /// A varint within the range.
  std::size_t bounded(const char* key, Range range);
  /// As bounded(), of things that take a byte or more each.
  std::size_t count(const char* key, Range range);

  /// For bytes that no release writes.
  void invalid(std::string_view key, std::string_view why);
  /// For bytes that a later release may write.
  void unknown(std::string_view key, std::string_view why);
  void outOfRange(const char* key) { unknown(key, "is out of range"); }

  bool failed() const { return !problem_.empty(); }
  const std::string& problem() const { return problem_; }

 private:
  void fail(std::string_view verdict, std::string_view key, std::string_view why);

  std::string problem_;
};

/// Bytes being written. A string, because most values fit one without allocating.
using Bytes = std::string;

inline void putFixed(Bytes& out, std::uint64_t value, std::size_t width) {
  for (std::size_t i = 0; i < width; ++i) out.push_back(static_cast<char>(value >> 8 * i));
}

inline void putVarint(Bytes& out, std::uint64_t value) {
  for (; value >= 0x80; value >>= 7) out.push_back(static_cast<char>(value | 0x80));
  out.push_back(static_cast<char>(value));
}

}  // namespace uisfx::bank
