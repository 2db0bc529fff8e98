#include "bytes.hpp"

namespace uisfx::bank {

ByteSpan ByteReader::take(std::uint64_t size) {
  if (size > rest.size()) {
    invalid("section", "ends too soon");
    return {};
  }
  const ByteSpan taken = rest.first(static_cast<std::size_t>(size));
  rest = rest.subspan(taken.size());
  return taken;
}

std::uint64_t ByteReader::fixed(std::size_t width) {
  std::uint64_t value = 0;
  unsigned shift = 0;
  for (const std::uint64_t byte : take(width)) {
    value |= byte << shift;
    shift += 8;
  }
  return value;
}

std::uint64_t ByteReader::varint() {
  std::uint64_t value = 0;
  for (unsigned shift = 0;; shift += 7) {
    const std::uint64_t byte = fixed(1);
    if (shift == 63 && byte > 1) {
      invalid("number", "has more than 64 bits");
      return 0;
    }
    value |= (byte & 0x7F) << shift;
    if (byte < 0x80) return failed() ? 0 : value;
  }
}

std::size_t ByteReader::bounded(const char* key, Range range) {
  const std::uint64_t value = varint();
  if (range.holds(static_cast<double>(value))) return static_cast<std::size_t>(value);
  outOfRange(key);
  return 0;
}

std::size_t ByteReader::count(const char* key, Range range) {
  const std::size_t value = bounded(key, range);
  if (value <= rest.size()) return value;
  invalid(key, "has more entries than bytes");
  return 0;
}

void ByteReader::invalid(std::string_view key, std::string_view why) {
  fail("the bank is invalid: `", key, why);
}

void ByteReader::unknown(std::string_view key, std::string_view why) {
  fail("the bank needs a newer uisfx, or is invalid: `", key, why);
}

void ByteReader::fail(std::string_view verdict, std::string_view key, std::string_view why) {
  if (!failed()) problem_.append(verdict).append(key).append("` ").append(why);
  rest = {};
}

}  // namespace uisfx::bank
