#include <uisfx/codec/encode.hpp>

#include "codecs.hpp"
#include "sound_file.hpp"

#include <algorithm>
#include <array>

namespace uisfx::codec {
namespace {

/// Room for any header, CAF's 4,096 bytes included.
constexpr std::size_t kHeaderBytes = 4200;

/// In blocks, because one long Vorbis write overflows the stack.
template <class SampleAt>
void writeFloats(const SoundFile& file, std::size_t samples, const SampleAt& sampleAt) {
  std::array<float, 4096> block;
  for (std::size_t start = 0; start < samples; start += block.size()) {
    const auto count = static_cast<sf_count_t>(std::min(block.size(), samples - start));
    for (sf_count_t at = 0; at < count; ++at) block[at] = sampleAt(start + at);
    file.require(sf_write_float(file.get(), block.data(), count) == count);
  }
}

SF_INFO infoFor(const Pcm& pcm, int format) {
  return {.samplerate = pcm.sampleRate, .channels = pcm.channels, .format = format};
}

void markLoop(const SoundFile& file, std::size_t frames) {
  constexpr char kMiddleC = 60;
  SF_INSTRUMENT instrument{.gain = 1, .basenote = kMiddleC, .loop_count = 1};
  instrument.loops[0] = {.mode = SF_LOOP_FORWARD, .end = static_cast<std::uint32_t>(frames)};
  file.require(sf_command(file.get(), SFC_SET_INSTRUMENT, &instrument, sizeof instrument) != 0);
}

std::string encodeUncompressed(const Pcm& pcm, int container, bool withLoopChunk) {
  const int depth = pcm.bits == 16 ? SF_FORMAT_PCM_16 : SF_FORMAT_PCM_24;
  SoundFile file(infoFor(pcm, container | depth), kHeaderBytes + pcm.bytes.size());
  if (withLoopChunk) markLoop(file, pcm.frames());
  const auto size = std::ssize(pcm.bytes);
  file.require(sf_write_raw(file.get(), pcm.bytes.data(), size) == size);
  return file.finish();
}

std::string encodeAtQuality(SoundFile& file, const Pcm& pcm, double quality) {
  // From 0 for the largest file to 1 for the smallest, which LAME stops just short of.
  double level = std::min(1 - quality / 10, 0.99);
  sf_command(file.get(), SFC_SET_COMPRESSION_LEVEL, &level, sizeof level);
  // As floats, because libsndfile's MP3 writer reads uninitialised memory for stereo integers.
  writeFloats(file, pcm.samples(), [&](std::size_t at) { return floatSample(pcm, at); });
  return file.finish();
}

std::string encodeVorbis(const Pcm& pcm, double quality) {
  SoundFile file(infoFor(pcm, SF_FORMAT_OGG | SF_FORMAT_VORBIS), kHeaderBytes);
  std::string bytes = encodeAtQuality(file, pcm, quality);
  splitOnlyVorbisPage(bytes);
  fixOggSerial(bytes);
  return bytes;
}

/// A loop between copies of its own end and start, so that the encoder sees no edge at the join.
Pcm withLoopContext(const Pcm& loop, std::size_t frames) {
  const std::size_t context = frames * loop.channels * loop.bits / 8;
  return {loop.sampleRate, loop.channels, loop.bits, padded(loop.bytes, context, context, true)};
}

std::string encodeMp3(const Pcm& pcm, const EncodeOptions& options) {
  constexpr int kContextFrames = 576;
  SoundFile file(infoFor(pcm, SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III), kHeaderBytes);
  // At a low constant rate the gapless header does not fit in a frame.
  int mode = SF_BITRATE_MODE_VARIABLE;
  sf_command(file.get(), SFC_SET_BITRATE_MODE, &mode, sizeof mode);
  if (!options.loop || pcm.bytes.empty()) return encodeAtQuality(file, pcm, options.quality);

  std::string bytes = encodeAtQuality(file, withLoopContext(pcm, kContextFrames), options.quality);
  widenMp3Trim(bytes, kContextFrames);
  return bytes;
}

}  // namespace

std::string encodeOnce(const Pcm& pcm, Format format, const EncodeOptions& options) {
  switch (format) {
    case Format::Wav:
      return encodeUncompressed(pcm, SF_FORMAT_WAV, options.loop);
    case Format::Caf:
      return encodeUncompressed(pcm, SF_FORMAT_CAF | SF_ENDIAN_LITTLE, false);
    case Format::Flac:
      return encodeFlac(pcm);
    case Format::Ogg:
      return encodeVorbis(pcm, options.quality);
    case Format::Opus:
      return encodeOpus(pcm, options);
    case Format::Mp3:
      break;
  }
  return encodeMp3(pcm, options);
}

std::string encode(const Pcm& pcm, Format format, const EncodeOptions& options) {
  return isLossless(format) ? encodeOnce(pcm, format, options)
                            : encodeWithoutFaults(pcm, format, options);
}

std::string wavHeader(const Pcm& shape, std::size_t size) {
  std::string header =
      encodeUncompressed({shape.sampleRate, shape.channels, shape.bits}, SF_FORMAT_WAV, false);
  header.replace(4, 4, littleEndian(header.size() - 8 + size + size % 2, 4));
  header.replace(header.size() - 4, 4, littleEndian(size, 4));
  return header;
}

std::string encodeFloatWav(const Audio& audio) {
  const std::size_t channels = audio.channels.size();
  const std::size_t samples = audio.frames() * channels;
  SoundFile file({.samplerate = audio.sampleRate,
                  .channels = static_cast<int>(channels),
                  .format = SF_FORMAT_WAV | SF_FORMAT_FLOAT},
                 kHeaderBytes + samples * sizeof(float));
  // The PEAK chunk holds the time of day.
  sf_command(file.get(), SFC_SET_ADD_PEAK_CHUNK, nullptr, SF_FALSE);
  writeFloats(file, samples,
              [&](std::size_t at) { return audio.channels[at % channels][at / channels]; });
  return file.finish();
}

}  // namespace uisfx::codec
