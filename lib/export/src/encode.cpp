#include <uisfx/export/encode.hpp>

#include "ogg_pages.hpp"
#include "sound_file.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

namespace uisfx::exporting {
namespace {

/// Room for any header, CAF's 4,096 bytes included.
constexpr std::size_t kHeaderBytes = 4200;

SF_INFO infoFor(const Pcm& pcm, Format format) {
  const int depth = pcm.bits == 16 ? SF_FORMAT_PCM_16 : SF_FORMAT_PCM_24;
  const std::array<int, kFormats.size()> codes{SF_FORMAT_WAV | depth,
                                               SF_FORMAT_FLAC | depth,
                                               SF_FORMAT_CAF | SF_ENDIAN_LITTLE | depth,
                                               SF_FORMAT_OGG | SF_FORMAT_VORBIS,
                                               SF_FORMAT_OGG | SF_FORMAT_OPUS,
                                               SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III};
  return {.samplerate = pcm.sampleRate,
          .channels = pcm.channels,
          .format = codes.at(static_cast<std::size_t>(format))};
}

/// libsndfile's scale, from 0 for the largest file to 1 for the smallest.
double compressionLevel(Format format, double quality, int channels) {
  if (format == Format::Opus) {
    const double bitsPerSecond =
        48000 * std::exp2((quality - kDefaultQuality) / 3) * (1 + channels) / 2;
    // It maps the level linearly from 256 down to 6 kbit/s a channel.
    return 1 - (bitsPerSecond / channels - 6000) / 250000;
  }
  // LAME's scale ends just short of 10.
  return std::min(1 - quality / 10, 0.99);
}

/// In blocks, because one long Vorbis write overflows the stack.
template <class Sample, class SampleAt>
void writeBlocks(const SoundFile& file, std::size_t samples, const SampleAt& sampleAt) {
  std::array<Sample, 4096> block;
  for (std::size_t start = 0; start < samples; start += block.size()) {
    const auto count = static_cast<sf_count_t>(std::min(block.size(), samples - start));
    for (sf_count_t at = 0; at < count; ++at) block[at] = sampleAt(start + at);
    if constexpr (std::is_same_v<Sample, float>) {
      file.require(sf_write_float(file.get(), block.data(), count) == count);
    } else {
      file.require(sf_write_int(file.get(), block.data(), count) == count);
    }
  }
}

void markLoop(const SoundFile& file, std::size_t frames) {
  constexpr char kMiddleC = 60;
  SF_INSTRUMENT instrument{.gain = 1, .basenote = kMiddleC, .loop_count = 1};
  instrument.loops[0] = {.mode = SF_LOOP_FORWARD, .end = static_cast<std::uint32_t>(frames)};
  file.require(sf_command(file.get(), SFC_SET_INSTRUMENT, &instrument, sizeof instrument) != 0);
}

std::string encodeLossless(const Pcm& pcm, Format format, bool loop) {
  SoundFile file(infoFor(pcm, format), kHeaderBytes + pcm.bytes.size());
  if (format == Format::Flac) {
    writeBlocks<int>(file, pcm.samples(),
                     [&](std::size_t at) { return pcm.sample(at) << (32 - pcm.bits); });
  } else {
    if (loop && format == Format::Wav) markLoop(file, pcm.frames());
    const auto size = std::ssize(pcm.bytes);
    file.require(sf_write_raw(file.get(), pcm.bytes.data(), size) == size);
  }
  return file.finish();
}

std::string encodeLossy(const Pcm& pcm, Format format, const EncodeOptions& options) {
  SoundFile file(infoFor(pcm, format), kHeaderBytes);
  if (format == Format::Mp3) {
    // At a low constant rate the gapless header does not fit in a frame.
    int mode = SF_BITRATE_MODE_VARIABLE;
    sf_command(file.get(), SFC_SET_BITRATE_MODE, &mode, sizeof mode);
  }
  double level = compressionLevel(format, options.quality, pcm.channels);
  sf_command(file.get(), SFC_SET_COMPRESSION_LEVEL, &level, sizeof level);

  // As floats, because libsndfile's MP3 writer reads uninitialised memory for stereo integers.
  const float scale = 1.0F / static_cast<float>(1 << (pcm.bits - 1));
  writeBlocks<float>(file, pcm.samples(),
                     [&](std::size_t at) { return static_cast<float>(pcm.sample(at)) * scale; });
  std::string bytes = file.finish();
  if (format != Format::Mp3) fixOggSerial(bytes);
  return bytes;
}

}  // namespace

std::string encode(const Pcm& pcm, Format format, const EncodeOptions& options) {
  return isLossless(format) ? encodeLossless(pcm, format, options.loop)
                            : encodeLossy(pcm, format, options);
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
  writeBlocks<float>(file, samples,
                     [&](std::size_t at) { return audio.channels[at % channels][at / channels]; });
  return file.finish();
}

}  // namespace uisfx::exporting
