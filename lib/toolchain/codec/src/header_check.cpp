#include "header_check.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "chunks.hpp"

namespace uisfx::codec {
namespace {

using FrameCount = std::optional<std::uint64_t>;

constexpr ChunkLayout kRiffLayout{12, 4, 4, false, 2};
constexpr ChunkLayout kBigEndianLayout{12, 4, 4, true, 2};
constexpr ChunkLayout kWave64Layout{40, 16, 8, false, 8, true};
constexpr ChunkLayout kCafLayout{8, 4, 8, true, 1};

std::uint64_t frameBytesOf(const AudioBytes& file, std::uint64_t channels, std::uint64_t bits,
                           bool floats) {
  if (channels == 0) throw damagedHeader(file, "it gives no channels");
  if (floats ? bits != 32 && bits != 64 : bits == 0 || bits > 32) {
    throw damagedHeader(file,
                        fmt::format("it gives {}-bit {}", bits, floats ? "floats" : "integers"));
  }
  return channels * ((bits + 7) / 8);
}

/// On a pipe libsndfile, and so sox, writes its header again wherever it would have gone back to
/// correct it: once before the samples and once after them.
void dropRepeatedHeaders(AudioBytes& file, const ChunkLayout& layout, std::uint64_t preamble) {
  const auto data = Chunks(file, layout).find("data");
  if (!data) return;
  const std::uint64_t header = data->body + preamble;
  const std::string start = file.read(0, 8);
  if (file.read(header, 8) != start) return;
  const bool closed = file.size() >= 3 * header && file.read(file.size() - header, 8) == start;
  file.trim(header, closed ? header : 0);
}

/// The size of a frame, or 0 in a compressed file. A WAV header gives it three times, and careless
/// writers get one of them wrong, so the channels and depth need only one of the others to agree.
std::uint64_t waveFrameBytes(const Chunks& chunks, const Chunk& format) {
  constexpr std::uint64_t kIntegers = 1, kFloats = 3, kExtensible = 0xFFFE;
  const auto field = [&](std::uint64_t at, std::size_t width) {
    return chunks.number(format.body + at, width);
  };
  const std::uint64_t coding = field(0, 2) == kExtensible ? field(24, 4) : field(0, 2);
  if (coding != kIntegers && coding != kFloats) return 0;
  // libsndfile takes the floats of an extensible Wave64 file for integers.
  if (coding == kFloats) chunks.setNumber(format.body, 2, kFloats);
  const std::uint64_t channels = field(2, 2), rate = field(4, 4), byteRate = field(8, 4);
  const std::uint64_t blockAlign = field(12, 2), bits = field(14, 2);
  const std::uint64_t frame = frameBytesOf(chunks.file(), channels, bits, coding == kFloats);
  if (rate == 0) throw damagedHeader(chunks.file(), "it gives a sample rate of 0");
  if (blockAlign == frame) return frame;
  if (byteRate == rate * frame || (blockAlign == 0 && byteRate == 0)) {
    chunks.setNumber(format.body + 12, 2, frame);
    return frame;
  }
  // libsndfile can often tell from the samples how 24 bits were put in 32.
  if (bits == 24 && blockAlign == 4 * channels) return blockAlign;
  throw damagedHeader(
      chunks.file(), fmt::format("{} channel{} of {} bits take{} {} bytes a frame, but its block "
                                 "align is {} and its byte rate {}",
                                 channels, channels == 1 ? "" : "s", bits, channels == 1 ? "s" : "",
                                 frame, blockAlign, byteRate));
}

FrameCount checkWave(AudioBytes& file, const ChunkLayout& layout, bool rf64) {
  const Chunks chunks(file, layout);
  const auto format = chunks.find("fmt ");
  const auto data = chunks.find("data");
  const auto sizes = chunks.find(rf64 ? "ds64" : "data");
  if (!format || !data || !sizes) return std::nullopt;
  const std::uint64_t frame = waveFrameBytes(chunks, *format);

  const std::uint64_t totalAt = rf64 ? sizes->body : layout.nameBytes;
  const std::size_t totalWidth = rf64 ? 8 : layout.sizeBytes;
  const std::uint64_t total = file.size() - (layout.sizeCountsHeader ? 0 : 8);
  const std::uint64_t statedTotal = chunks.number(totalAt, totalWidth);
  const std::uint64_t stated = rf64 ? chunks.number(sizes->body + 8, 8) : data->size;
  // A common slip is to give the file's size for the samples'.
  const bool whole = statedTotal == total || stated == file.size();
  const std::uint64_t bytes = chunks.sampleBytes(data->body, stated, whole);
  if (bytes != stated) {
    chunks.setNumber(totalAt, totalWidth, total);
    if (rf64) {
      chunks.setNumber(sizes->body + 8, 8, bytes);
    } else {
      chunks.setSize(*data, bytes);
    }
  }
  return frame > 0 ? FrameCount(bytes / frame) : std::nullopt;
}

FrameCount checkAiff(AudioBytes& file, bool compressible) {
  const Chunks chunks(file, kBigEndianLayout);
  const auto common = chunks.find("COMM");
  const auto sound = chunks.find("SSND");
  if (!common || !sound) return std::nullopt;
  const std::uint64_t preamble = 8 + chunks.number(sound->body, 4);
  const std::uint64_t stated = sound->size - std::min(sound->size, preamble);
  const std::uint64_t bytes =
      chunks.sampleBytes(sound->body + preamble, stated, chunks.number(4, 4) + 8 == file.size());
  if (bytes != stated) {
    chunks.setNumber(4, 4, file.size() - 8);
    chunks.setSize(*sound, preamble + bytes);
  }
  const std::string coding = compressible ? file.read(common->body + 18, 4) : "NONE";
  if (coding != "NONE" && coding != "sowt" && coding != "twos") return std::nullopt;

  const std::uint64_t frame =
      frameBytesOf(file, chunks.number(common->body, 2), chunks.number(common->body + 6, 2), false);
  const std::uint64_t frames = chunks.number(common->body + 2, 4);
  // The samples may be padded to a whole block.
  const std::uint64_t slack = std::max<std::uint64_t>(chunks.number(sound->body + 4, 4), 8);
  if (bytes == stated && frames > 0 && (frames * frame > bytes || frames * frame + slack < bytes)) {
    throw damagedHeader(file, fmt::format("it gives {} frames of {} bytes, but {} bytes of samples",
                                          frames, frame, bytes));
  }
  chunks.setNumber(common->body + 2, 4, bytes / frame);
  return bytes / frame;
}

FrameCount checkCaf(AudioBytes& file) {
  constexpr std::uint64_t kEditCount = 4;
  dropRepeatedHeaders(file, kCafLayout, kEditCount);
  const Chunks chunks(file, kCafLayout);
  const auto description = chunks.find("desc");
  const auto data = chunks.find("data");
  if (!description || !data) return std::nullopt;
  const std::uint64_t bytes = chunks.sampleBytes(
      data->body + kEditCount, data->size - std::min(data->size, kEditCount), false);
  chunks.setSize(*data, kEditCount + bytes);
  if (file.read(description->body + 8, 4) != "lpcm") return std::nullopt;

  const auto field = [&](std::uint64_t at) { return chunks.number(description->body + at, 4); };
  const std::uint64_t frame = frameBytesOf(file, field(24), field(28), (field(12) & 1) != 0);
  if (field(16) != frame) {
    throw damagedHeader(file, fmt::format("its channels and depth take {} bytes a frame, but it "
                                          "gives {}",
                                          frame, field(16)));
  }
  return bytes / frame;
}

/// Sun's format has no chunks, only the place and size of its samples.
void checkAu(AudioBytes& file) {
  const Chunks fields(file, kBigEndianLayout);
  fields.setNumber(8, 4, fields.sampleBytes(fields.number(4, 4), fields.number(8, 4), false));
}

FrameCount checkFlac(AudioBytes& file) {
  constexpr std::uint64_t kLengthAt = 18, kLengthMask = (std::uint64_t{1} << 36) - 1;
  const Chunks fields(file, kBigEndianLayout);
  std::uint64_t end = 4;
  for (bool last = false; !last; end += 4 + fields.number(end + 1, 3)) {
    if (end >= file.size()) break;
    last = fields.number(end, 1) >= 0x80;
  }
  if (end > file.size()) throw cutShort(file, "it ends before its samples");
  if (end == file.size()) return 0;
  const std::uint64_t packed = fields.number(kLengthAt, 8);
  // A file that was written to a pipe does not state its length.
  if ((packed & kLengthMask) == 0) return std::nullopt;
  // libsndfile stops at the stated length, so only a longer one shows that there is more.
  fields.setNumber(kLengthAt, 8, packed + 1);
  return packed & kLengthMask;
}

void checkOgg(AudioBytes& file) {
  constexpr std::uint64_t kPageHeader = 27, kLastPage = 4;
  const Chunks fields(file, kRiffLayout);
  for (std::uint64_t at = 0; at < file.size();) {
    if (file.read(at, 4) != "OggS") return;
    const bool last = (fields.number(at + 5, 1) & kLastPage) != 0;
    const std::string lengths = file.read(at + kPageHeader, fields.number(at + 26, 1));
    at += kPageHeader + lengths.size();
    for (const char length : lengths) at += static_cast<unsigned char>(length);
    if (last && at <= file.size() && !lengths.empty()) return;
  }
  throw cutShort(file, "its last page is missing");
}

/// An MP3 file states its size only in the Xing or Info header of its first frame, at `frame`.
void checkMp3(AudioBytes& file, std::uint64_t frame) {
  constexpr std::uint64_t kHasFrames = 1, kHasBytes = 2;
  const std::string head = file.read(frame, 42);
  const std::size_t mark = std::min(head.find("Xing"), head.find("Info"));
  if (mark == std::string::npos) return;
  const Chunks fields(file, kBigEndianLayout);
  const std::uint64_t flags = fields.number(frame + mark + 4, 4);
  const std::uint64_t stated =
      fields.number(frame + mark + ((flags & kHasFrames) != 0 ? 12 : 8), 4);
  if ((flags & kHasBytes) == 0 || stated <= file.size()) return;
  throw cutShort(
      file, fmt::format("it holds {} of the {} bytes that its header gives", file.size(), stated));
}

/// The size of the ID3 tag that some programs put before a file of any kind.
std::uint64_t leadingTagBytes(std::string_view head) {
  if (head.size() < 10 || !head.starts_with("ID3")) return 0;
  std::uint64_t size = 0;
  for (const char byte : head.substr(6, 4)) size = size << 7 | (byte & 0x7F);
  return 10 + size;
}

}  // namespace

Error damagedHeader(const AudioBytes& file, const std::string& fault) {
  return Error(fmt::format("{} has a damaged header: {}; save it again from an audio editor",
                           file.name(), fault));
}

Error cutShort(const AudioBytes& file, const std::string& evidence) {
  return Error(fmt::format("{} is cut short: {}; copy or make it again", file.name(), evidence));
}

std::optional<std::uint64_t> checkHeader(AudioBytes& file) {
  if (file.size() == 0) throw Error("cannot decode " + file.name() + ": the file is empty");
  const std::uint64_t tag = leadingTagBytes(file.read(0, 10));
  std::string head = file.read(tag, 32);
  refuseOtherKinds(head, file.name());
  head.resize(32);
  const std::string magic = head.substr(0, 4);
  const std::string form = head.substr(8, 4);
  if (magic == "RIFF" || magic == "FORM" || magic == "fLaC") file.trim(tag, 0);

  if (form == "WAVE" && (magic == "RIFF" || magic == "RF64")) {
    return checkWave(file, kRiffLayout, magic == "RF64");
  }
  if (form == "WAVE" && magic == "RIFX") return checkWave(file, kBigEndianLayout, false);
  if (magic == "riff") {
    dropRepeatedHeaders(file, kWave64Layout, 0);
    return checkWave(file, kWave64Layout, false);
  }
  if (magic == "FORM" && form.starts_with("AIF")) return checkAiff(file, form == "AIFC");
  if (magic == "caff") return checkCaf(file);
  if (magic == "fLaC") return checkFlac(file);
  if (magic == ".snd") checkAu(file);
  if (magic == "OggS") checkOgg(file);
  if (magic.starts_with('\xFF')) checkMp3(file, tag);
  return std::nullopt;
}

}  // namespace uisfx::codec
