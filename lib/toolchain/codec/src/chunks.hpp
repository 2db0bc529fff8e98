#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "audio_bytes.hpp"

namespace uisfx::codec {

/// How a container frames its chunks: a name, a size, then the body.
struct ChunkLayout {
  std::uint64_t first;  ///< Where the first chunk starts.
  std::size_t nameBytes;
  std::size_t sizeBytes;
  bool bigEndian;
  std::uint64_t alignment;
  bool sizeCountsHeader = false;
};

struct Chunk {
  std::uint64_t body;
  std::uint64_t size;  ///< As stated, which may be past the end of the file.
};

/// Reads and corrects the chunks of a WAV, Wave64, AIFF or CAF file.
class Chunks {
 public:
  Chunks(AudioBytes& file, const ChunkLayout& layout) : file_(file), layout_(layout) {}

  AudioBytes& file() const { return file_; }
  /// Bytes past the end of the file read as zero.
  std::uint64_t number(std::uint64_t at, std::size_t width) const;
  void setNumber(std::uint64_t at, std::size_t width, std::uint64_t value) const;
  void setSize(const Chunk& chunk, std::uint64_t size) const;

  /// Unset if something that is no chunk comes first. Throws Error if the file's end does.
  std::optional<Chunk> find(std::string_view name) const;

  /// How many bytes of samples start at `begin`, where the header says `stated`. A file that is
  /// `whole` is as long as its header says elsewhere. Throws Error if the two cannot be reconciled.
  std::uint64_t sampleBytes(std::uint64_t begin, std::uint64_t stated, bool whole) const;

 private:
  std::uint64_t headerBytes() const { return layout_.nameBytes + layout_.sizeBytes; }
  std::optional<Chunk> chunkAt(std::uint64_t at) const;
  bool metadataAt(std::uint64_t at) const;
  bool paddingFrom(std::uint64_t at) const;

  AudioBytes& file_;
  ChunkLayout layout_;
};

}  // namespace uisfx::codec
