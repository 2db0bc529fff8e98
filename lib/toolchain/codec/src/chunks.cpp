#include "chunks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "header_check.hpp"

namespace uisfx::codec {
namespace {

/// Writers to a pipe state a size of about 2 or 4 GiB, or more, each its own.
constexpr std::uint64_t kSmallestPlaceholder = 0x7E000000;
/// Copies are sometimes filled up to a whole disk sector.
constexpr std::uint64_t kSectorBytes = 512;

bool isPrintable(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

}  // namespace

std::uint64_t Chunks::number(std::uint64_t at, std::size_t width) const {
  std::string bytes = file_.read(at, width);
  bytes.resize(width);
  if (!layout_.bigEndian) std::ranges::reverse(bytes);
  std::uint64_t value = 0;
  for (const char byte : bytes) value = value << 8 | static_cast<unsigned char>(byte);
  return value;
}

void Chunks::setNumber(std::uint64_t at, std::size_t width, std::uint64_t value) const {
  std::string bytes;
  for (; bytes.size() < width; value >>= 8) bytes += static_cast<char>(value);
  if (layout_.bigEndian) std::ranges::reverse(bytes);
  file_.correct(at, std::move(bytes));
}

void Chunks::setSize(const Chunk& chunk, std::uint64_t size) const {
  setNumber(chunk.body - layout_.sizeBytes, layout_.sizeBytes,
            size + (layout_.sizeCountsHeader ? headerBytes() : 0));
}

std::optional<Chunk> Chunks::chunkAt(std::uint64_t at) const {
  if (at + headerBytes() > file_.size() || !isPrintable(file_.read(at, 4))) return std::nullopt;
  const std::uint64_t size = number(at + layout_.nameBytes, layout_.sizeBytes);
  return Chunk{at + headerBytes(),
               size - (layout_.sizeCountsHeader ? std::min(size, headerBytes()) : 0)};
}

std::optional<Chunk> Chunks::find(std::string_view name) const {
  for (std::uint64_t at = layout_.first; at + headerBytes() <= file_.size();) {
    const std::optional<Chunk> chunk = chunkAt(at);
    if (!chunk || file_.read(at, 4) == name) return chunk;
    if (chunk->size > file_.size() - chunk->body) break;
    at = chunk->body + chunk->size;
    // Some writers leave out the zeros that align the next chunk.
    while (at % layout_.alignment != 0 && !isPrintable(file_.read(at, 1))) ++at;
  }
  throw cutShort(file_, fmt::format("it ends before its '{}' chunk", name));
}

bool Chunks::metadataAt(std::uint64_t at) const {
  // A chunk of metadata may itself be cut short, but samples seldom spell a size this small.
  constexpr std::uint64_t kLargestMetadata = 1 << 20;
  for (const std::uint64_t start : {at, at + (0 - at) % layout_.alignment}) {
    const std::string head = file_.read(start, 8);
    if (head.starts_with("ID3") || head.starts_with("TAG") || head == "APETAGEX") return true;
    const std::optional<Chunk> chunk = chunkAt(start);
    if (chunk && chunk->size <= std::max(file_.size() - chunk->body, kLargestMetadata)) return true;
  }
  return false;
}

bool Chunks::paddingFrom(std::uint64_t at) const {
  constexpr std::size_t kStride = 1 << 16;
  if (file_.size() - at < kSectorBytes) return true;
  const std::string filler = file_.read(at, 1);
  for (; at < file_.size(); at += kStride) {
    if (file_.read(at, kStride).find_first_not_of(filler) != std::string::npos) return false;
  }
  return true;
}

std::uint64_t Chunks::sampleBytes(std::uint64_t begin, std::uint64_t stated, bool whole) const {
  if (begin > file_.size()) throw cutShort(file_, "it ends before its samples");
  const std::uint64_t present = file_.size() - begin;
  if (stated > present) {
    if (stated >= kSmallestPlaceholder || whole) return present;
    throw cutShort(
        file_, fmt::format("it holds {} of the {} bytes of samples that its header gives", present,
                           stated));
  }
  if (metadataAt(begin + stated)) return stated;
  if (stated == 0) return present;
  if (paddingFrom(begin + stated)) return stated;
  throw damagedHeader(file_, fmt::format("it gives {} bytes of samples, but {} follow it, as when "
                                         "a recording is never finished",
                                         stated, present));
}

}  // namespace uisfx::codec
