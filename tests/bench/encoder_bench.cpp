// The bare encoder: prints the milliseconds that libsndfile alone takes, on one thread, to encode
// every WAV file under a folder at uisfx-render's default quality, with the bytes thrown away.
// Usage: bench-encoder FOLDER flac|opus|mp3
#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/core/error.hpp>

#include <sndfile.h>

#include <chrono>
#include <iostream>
#include <map>
#include <vector>

namespace {

using namespace uisfx;
using Milliseconds = std::chrono::duration<double, std::milli>;

SF_VIRTUAL_IO nowhere{
    [](void*) { return sf_count_t{}; }, [](sf_count_t offset, int, void*) { return offset; },
    [](void*, sf_count_t, void*) { return sf_count_t{}; },
    [](const void*, sf_count_t count, void*) { return count; }, [](void*) { return sf_count_t{}; }};

void setDefaultQuality(SNDFILE* file, const std::string& format, int channels) {
  double level = 1 - codec::kDefaultQuality / 10;
  if (format == "opus") {
    // libsndfile maps the level linearly from 256 down to 6 kbit/s a channel.
    const double bitrate = codec::opusBitrate(codec::kDefaultQuality, channels);
    level = 1 - (bitrate / channels - 6000) / 250000;
  } else {
    int mode = SF_BITRATE_MODE_VARIABLE;
    sf_command(file, SFC_SET_BITRATE_MODE, &mode, sizeof mode);
  }
  sf_command(file, SFC_SET_COMPRESSION_LEVEL, &level, sizeof level);
}

Milliseconds timeEncoding(const Pcm& pcm, const std::string& format) {
  static const std::map<std::string, int> codes{{"flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16},
                                                {"opus", SF_FORMAT_OGG | SF_FORMAT_OPUS},
                                                {"mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III}};
  std::vector<short> integers(pcm.samples());
  std::vector<float> floats(pcm.samples());
  for (std::size_t at = 0; at < pcm.samples(); ++at) {
    integers[at] = static_cast<short>(pcm.sample(at));
    floats[at] = static_cast<float>(integers[at]) / 32768;
  }

  const auto start = std::chrono::steady_clock::now();
  SF_INFO info{.samplerate = pcm.sampleRate, .channels = pcm.channels, .format = codes.at(format)};
  SNDFILE* file = sf_open_virtual(&nowhere, SFM_WRITE, &info, nullptr);
  if (file == nullptr) throw Error(sf_strerror(nullptr));
  if (format != "flac") setDefaultQuality(file, format, pcm.channels);
  const sf_count_t count = std::ssize(floats);
  const sf_count_t written = format == "flac" ? sf_write_short(file, integers.data(), count)
                                              : sf_write_float(file, floats.data(), count);
  if (written != count) throw Error(sf_strerror(file));
  sf_close(file);
  return std::chrono::steady_clock::now() - start;
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 3) throw Error("usage: bench-encoder FOLDER flac|opus|mp3");
  Milliseconds total{};
  for (const auto& entry : std::filesystem::recursive_directory_iterator(argv[1])) {
    if (entry.path().extension() == ".wav") total += timeEncoding(codec::readPcm(entry), argv[2]);
  }
  std::cout << total.count() << '\n';
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
