#include <uisfx/codec/decode.hpp>
#include <uisfx/platform/files.hpp>

#include "header_check.hpp"
#include "loop_points.hpp"
#include "sound_file.hpp"
#include "surround.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

namespace uisfx::codec {
namespace {

constexpr std::size_t kLargestAudioFile = 512 << 20;
constexpr int kHighestDecodedRate = 768000;

/// 0 for a lossy format.
int bitsOf(const SF_INFO& info) {
  constexpr auto kDepths = std::to_array<std::pair<int, int>>({{SF_FORMAT_PCM_S8, 8},
                                                               {SF_FORMAT_PCM_U8, 8},
                                                               {SF_FORMAT_PCM_16, 16},
                                                               {SF_FORMAT_PCM_24, 24},
                                                               {SF_FORMAT_PCM_32, 32},
                                                               {SF_FORMAT_FLOAT, 32},
                                                               {SF_FORMAT_DOUBLE, 64},
                                                               {SF_FORMAT_ALAC_16, 16},
                                                               {SF_FORMAT_ALAC_20, 20},
                                                               {SF_FORMAT_ALAC_24, 24},
                                                               {SF_FORMAT_ALAC_32, 32}});
  for (const auto& [coding, bits] : kDepths) {
    if (coding == (info.format & SF_FORMAT_SUBMASK)) return bits;
  }
  return 0;
}

bool holdsExactSamples(const SF_INFO& info) { return bitsOf(info) > 0; }

AudioBytes bytesOfRecording(const std::filesystem::path& path) {
  AudioBytes bytes(path);
  if (bytes.size() > kLargestAudioFile) {
    throw Error(fmt::format("{} is larger than the limit of {} MiB", bytes.name(),
                            kLargestAudioFile >> 20));
  }
  return bytes;
}

/// Makes room for `frames`, and gives what appends interleaved samples to `audio`.
auto appenderTo(Audio& audio, std::size_t frames) {
  for (std::vector<float>& channel : audio.channels) channel.reserve(frames);
  return [&audio](std::span<const float> samples) {
    const std::size_t channels = audio.channels.size();
    for (std::size_t side = 0; side < channels; ++side) {
      std::vector<float>& channel = audio.channels[side];
      std::size_t to = channel.size();
      channel.resize(to + samples.size() / channels);
      for (std::size_t at = side; at < samples.size(); at += channels) channel[to++] = samples[at];
    }
  };
}

}  // namespace

/// A checked file, whose interleaved samples go to a `take` function block by block. Floats hold
/// up to 24 bits exactly.
class Decoder {
 public:
  Decoder(AudioBytes bytes, Seconds longest, bool anyChannels = false)
      : bytes_(std::move(bytes)), longest_(longest), frames_(checkHeader(bytes_)), file_(bytes_) {
    if (info().channels > 2 && !anyChannels) {
      throw Error(fmt::format("{} has {} channels; use mono or stereo", name(), info().channels));
    }
    if (info().samplerate > kHighestDecodedRate) {
      throw Error(fmt::format("{} has a rate of {} Hz; the limit is {} Hz", name(),
                              info().samplerate, kHighestDecodedRate));
    }
    // Without a gapless header, an MP3 file's length is an estimate.
    if (!frames_ && info().frames != SF_COUNT_MAX && holdsExactSamples(info())) {
      frames_ = info().frames;
    }
    if (!frames_) return;
    // libsndfile takes whatever follows the samples of a Wave64 file for more of them.
    if (!isFlac() && static_cast<std::uint64_t>(info().frames) != *frames_ &&
        (info().format & SF_FORMAT_TYPEMASK) != SF_FORMAT_W64) {
      throw damagedHeader(bytes_, "its bit depth, block align and length disagree");
    }
    checkLength(*frames_);
    if (*frames_ == 0) throw noFrames();
  }

  const std::string& name() const { return bytes_.name(); }
  const SF_INFO& info() const { return file_.info(); }
  const SoundFile& file() const { return file_; }
  std::optional<std::uint64_t> frames() const { return frames_; }

  Audio emptyAudio() const {
    return {info().samplerate, std::vector<std::vector<float>>(info().channels)};
  }

  template <class Take>
  void readAll(const Take& take) {
    const std::uint64_t found = readUpTo(frames_.value_or(UINT64_MAX), take);
    if (frames_ && found < *frames_) throw damaged();
    if (found == 0) throw noFrames();
    requireEnd();
  }

  template <class Take>
  void read(std::uint64_t first, std::uint64_t count, const Take& take) {
    // Only its last frame shows that a compressed file is whole.
    if (!std::exchange(endSeen_, true)) {
      readExactly(frames_.value_or(0) - 1, 1, [](std::span<const float> /*samples*/) {});
      requireEnd();
    }
    readExactly(first, count, take);
  }

 private:
  bool isFlac() const { return (info().format & SF_FORMAT_TYPEMASK) == SF_FORMAT_FLAC; }
  Error noFrames() const { return Error(name() + " holds no audio, only a header"); }
  Error damaged() const {
    return Error(name() + " is damaged or cut short; copy or make it again");
  }

  void checkLength(std::uint64_t frames) const {
    if (static_cast<double>(frames) > longest_.value * info().samplerate) {
      throw Error(fmt::format("{} is longer than the limit of {} s", name(), longest_.value));
    }
  }

  void checkValues(std::span<const float> samples) const {
    // Floats on the scale of 32-bit integers are rare but real.
    constexpr float kLargest = 1e12F;
    const auto bad =
        std::ranges::find_if(samples, [](float x) { return !(std::abs(x) < kLargest); });
    if (bad == samples.end()) return;
    throw Error(
        fmt::format("{} holds a sample that is {}; make it again from its source", name(),
                    std::isfinite(*bad) ? "far too large to be sound" : "not a finite number"));
  }

  void requireEnd() {
    std::vector<float> frame(info().channels);
    if (isFlac() && sf_readf_float(file_.get(), frame.data(), 1) > 0) {
      throw damagedHeader(bytes_, "it gives fewer frames than the file holds");
    }
  }

  template <class Take>
  void readExactly(std::uint64_t first, std::uint64_t count, const Take& take) {
    if (sf_seek(file_.get(), static_cast<sf_count_t>(first), SEEK_SET) < 0 ||
        readUpTo(count, take) < count) {
      throw damaged();
    }
  }

  template <class Take>
  std::uint64_t readUpTo(std::uint64_t wanted, const Take& take) {
    constexpr std::uint64_t kBlockFrames = 8192;
    std::vector<float> block(kBlockFrames * info().channels);
    std::uint64_t found = 0;
    while (found < wanted) {
      const auto asked = static_cast<sf_count_t>(std::min(kBlockFrames, wanted - found));
      const sf_count_t count = sf_readf_float(file_.get(), block.data(), asked);
      // The FLAC decoder goes on after a frame that fails its checksum.
      if (isFlac() && sf_error(file_.get()) != SF_ERR_NO_ERROR) throw damaged();
      if (count <= 0) break;
      const std::span<const float> samples(block.data(), count * info().channels);
      checkValues(samples);
      found += count;
      checkLength(found);
      take(samples);
    }
    return found;
  }

  AudioBytes bytes_;
  Seconds longest_;
  std::optional<std::uint64_t> frames_;
  SoundFile file_;
  bool endSeen_ = false;
};

Pcm decodePcm(std::string_view bytes, const std::string& name, Seconds longest) {
  Decoder decoder({bytes, name}, longest);
  const SF_INFO& info = decoder.info();
  const int width = (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_PCM_16 ? 2 : 3;
  const auto scale = static_cast<float>(1 << (8 * width - 1));
  Pcm pcm{info.samplerate, info.channels, 8 * width};
  decoder.readAll([&](std::span<const float> samples) {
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

RecordingFile::RecordingFile(const std::filesystem::path& path, Seconds longest)
    : decoder_(std::make_unique<Decoder>(bytesOfRecording(path), longest)) {
  if (!holdsExactSamples(decoder_->info())) {
    throw Error(fmt::format("{} is in a lossy format, which machines decode differently; {}",
                            decoder_->name(), kHowToConvert));
  }
}

RecordingFile::~RecordingFile() = default;

int RecordingFile::sampleRate() const { return decoder_->info().samplerate; }
std::optional<std::size_t> RecordingFile::frames() const { return decoder_->frames(); }

Audio RecordingFile::readAll() {
  Audio audio = decoder_->emptyAudio();
  decoder_->readAll(appenderTo(audio, frames().value_or(0)));
  return audio;
}

Audio RecordingFile::read(std::size_t first, std::size_t count) {
  Audio audio = decoder_->emptyAudio();
  decoder_->read(first, count, appenderTo(audio, count));
  return audio;
}

Audio readLosslessAudio(const std::filesystem::path& path, Seconds longest) {
  return RecordingFile(path, longest).readAll();
}

Recording readRecording(const std::filesystem::path& path, Seconds longest) {
  Decoder decoder(bytesOfRecording(path), longest, true);
  const SF_INFO& info = decoder.info();
  Recording recording{{info.samplerate}, info.channels, bitsOf(info)};
  recording.audio.channels.resize(std::min(info.channels, 2));
  const auto append = appenderTo(recording.audio, decoder.frames().value_or(0));
  if (info.channels <= 2) {
    decoder.readAll(append);
  } else {
    const StereoMix mix(decoder.file());
    decoder.readAll([&](std::span<const float> samples) { append(mix.of(samples)); });
  }
  AudioBytes bytes(path);
  recording.loop = loopPointsOf(decoder.file(), bytes, recording.audio.frames());
  return recording;
}

}  // namespace uisfx::codec
