#include <uisfx/core/files.hpp>
#include <uisfx/export/decode.hpp>

#include "sound_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace uisfx::exporting {
namespace {

constexpr std::size_t kLargestAudioFile = 512 << 20;
constexpr int kHighestDecodedRate = 768000;

bool holdsExactSamples(const SF_INFO& info) {
  constexpr std::array kExact{SF_FORMAT_PCM_S8,  SF_FORMAT_PCM_U8,  SF_FORMAT_PCM_16,
                              SF_FORMAT_PCM_24,  SF_FORMAT_PCM_32,  SF_FORMAT_FLOAT,
                              SF_FORMAT_DOUBLE,  SF_FORMAT_ALAC_16, SF_FORMAT_ALAC_20,
                              SF_FORMAT_ALAC_24, SF_FORMAT_ALAC_32};
  return std::find(kExact.begin(), kExact.end(), info.format & SF_FORMAT_SUBMASK) != kExact.end();
}

/// Hands `take` the interleaved samples block by block, so that a header's claim of length
/// allocates nothing. Floats hold up to 24 bits exactly.
template <class Take>
void readBlocks(const SoundFile& file, const std::string& name, Seconds longest, const Take& take) {
  const SF_INFO& info = file.info();
  if (info.channels > 2) {
    throw Error(fmt::format("{} has {} channels; use mono or stereo", name, info.channels));
  }
  if (info.samplerate > kHighestDecodedRate) {
    throw Error(fmt::format("{} has a rate of {} Hz; the limit is {} Hz", name, info.samplerate,
                            kHighestDecodedRate));
  }
  const auto checkLength = [&](sf_count_t frames) {
    if (static_cast<double>(frames) > longest.value * info.samplerate) {
      throw Error(fmt::format("{} is longer than the limit of {} s", name, longest.value));
    }
  };
  // A FLAC file that was written to a pipe does not state its length.
  const bool lengthKnown = info.frames != SF_COUNT_MAX;
  if (lengthKnown) checkLength(info.frames);

  std::array<float, 8192> block;
  sf_count_t samples = 0;
  while (const sf_count_t count = sf_read_float(file.get(), block.data(), block.size())) {
    const std::span<const float> read(block.data(), count);
    if (!std::all_of(read.begin(), read.end(), [](float value) { return std::isfinite(value); })) {
      throw Error(name + " holds a sample that is not a finite number");
    }
    samples += count;
    checkLength(samples / info.channels);
    take(read);
  }
  // Without a gapless header, an MP3 file's length is an estimate.
  if (lengthKnown && samples < info.frames * info.channels && holdsExactSamples(info)) {
    throw Error(name + " is damaged or cut short");
  }
}

}  // namespace

Pcm decodePcm(std::string_view bytes, const std::string& name, Seconds longest) {
  const SoundFile file(bytes, name);
  const SF_INFO& info = file.info();
  const int width = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_16 ? 2 : 3;
  const auto scale = static_cast<float>(1 << (8 * width - 1));
  Pcm pcm{info.samplerate, info.channels, 8 * width};
  readBlocks(file, name, longest, [&](std::span<const float> samples) {
    pcm.bytes.resize(pcm.bytes.size() + samples.size() * width);
    std::uint8_t* out = pcm.bytes.data() + pcm.bytes.size() - samples.size() * width;
    for (const float sample : samples) {
      const long value = std::lrint(std::clamp(sample * scale, -scale, scale - 1));
      for (int byte = 0; byte < width; ++byte)
        *out++ = static_cast<std::uint8_t>(value >> 8 * byte);
    }
  });
  return pcm;
}

Pcm readPcm(const std::filesystem::path& path) {
  return decodePcm(readFile(path, kLargestAudioFile), path.string());
}

Audio readLosslessAudio(const std::filesystem::path& path, Seconds longest) {
  const std::string bytes = readFile(path, kLargestAudioFile);
  const SoundFile file(bytes, path.string());
  if (!holdsExactSamples(file.info())) {
    throw Error(path.string() +
                " is in a lossy format, which machines decode differently; save it as PCM WAV, "
                "FLAC or AIFF");
  }
  const auto channels = static_cast<std::size_t>(file.info().channels);
  Audio audio{file.info().samplerate, std::vector<std::vector<float>>(channels)};
  readBlocks(file, path.string(), longest, [&](std::span<const float> samples) {
    for (std::size_t at = 0; at < samples.size(); ++at) {
      audio.channels[at % channels].push_back(samples[at]);
    }
  });
  return audio;
}

}  // namespace uisfx::exporting
