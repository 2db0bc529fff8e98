#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/codec/sha256.hpp>
#include <uisfx/core/random.hpp>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/signals.hpp"

#include <cmath>

using namespace uisfx;
using namespace uisfx::codec;

namespace {

Pcm randomPcm(Random& random, int rate, int channels, int bits, std::size_t frames) {
  Pcm pcm{rate, channels, bits, std::vector<std::uint8_t>(frames * channels * bits / 8)};
  for (std::uint8_t& byte : pcm.bytes) byte = static_cast<std::uint8_t>(random.next());
  return pcm;
}

Pcm tonePcm(double hertz, double amplitude, std::size_t frames, int channels = 1) {
  Pcm pcm{48000, channels, 16};
  for (const float sample : test::sine(hertz, frames)) {
    const long value = std::lround(sample * amplitude * 32767);
    for (int byte = 0; byte < 2 * channels; ++byte) {
      pcm.bytes.push_back(static_cast<std::uint8_t>(value >> 8 * (byte % 2)));
    }
  }
  return pcm;
}

std::size_t numberAt(const std::string& bytes, std::size_t at, int width = 4) {
  std::size_t value = 0;
  while (width-- > 0) value = value << 8 | static_cast<unsigned char>(bytes.at(at + width));
  return value;
}

}  // namespace

TEST_CASE("SHA-256 agrees with sha256sum") {
  const test::Sandbox box;
  const std::string bytes(1000, '\xA7');
  box.write("file", bytes);
  CHECK(box.run("sha256sum <file").out == sha256(bytes) + "  -\n");
}

TEST_CASE("lossless formats give back every sample, at any rate, depth and length") {
  Random random(1);
  for (int round = 0; round < 40; ++round) {
    const auto rate = static_cast<int>(8000 + random.below(184'001));
    const Pcm pcm =
        randomPcm(random, rate, 1 + round % 2, round % 4 < 2 ? 16 : 24, 1 + random.below(9000));
    for (const codec::Format format :
         {codec::Format::Wav, codec::Format::Flac, codec::Format::Caf}) {
      CAPTURE(rate, nameOf(format), pcm.channels, pcm.bits, pcm.frames());
      CHECK(
          (codec::decodePcm(codec::encode(pcm, format, {.loop = round % 3 == 0}), "file") == pcm));
    }
  }
}

TEST_CASE("WAV is plain PCM, pads odd data, and marks only loops") {
  Random random(2);
  const Pcm pcm = randomPcm(random, 48000, 1, 24, 101);
  const std::string oneShot = codec::encode(pcm, codec::Format::Wav);
  CHECK(numberAt(oneShot, 20, 2) == 1);
  CHECK(numberAt(oneShot, 40) == 303);
  CHECK(oneShot.size() == 44 + 304);
  CHECK(numberAt(oneShot, 4) == oneShot.size() - 8);

  const std::string loop = codec::encode(pcm, codec::Format::Wav, {.loop = true});
  const std::size_t chunk = loop.find("smpl") + 8;
  REQUIRE(chunk > 8);
  CHECK(numberAt(loop, chunk + 28) == 1);
  CHECK(numberAt(loop, chunk + 44) == 0);
  CHECK(numberAt(loop, chunk + 48) == 100);
  CHECK(numberAt(loop, 4) == loop.size() - 8);
}

TEST_CASE("lossy formats keep the length and pitch, and give the same bytes each time") {
  const codec::Format format =
      GENERATE(codec::Format::Ogg, codec::Format::Opus, codec::Format::Mp3);
  const int channels = GENERATE(1, 2);
  for (const std::size_t frames : {241, 960, 1152, 9601}) {
    CAPTURE(nameOf(format), channels, frames);
    const Pcm pcm = tonePcm(1000, 0.25, frames, channels);
    const std::string bytes = codec::encode(pcm, format);
    CHECK((bytes == codec::encode(pcm, format)));
    const Audio decoded = toAudio(codec::decodePcm(bytes, "file"));
    REQUIRE(decoded.frames() == frames);
    if (frames > 9000) CHECK_THAT(test::pitchOf(decoded.channels.back()), WithinAbs(1000, 6));
  }
}

TEST_CASE("quality trades size") {
  const codec::Format format =
      GENERATE(codec::Format::Ogg, codec::Format::Opus, codec::Format::Mp3);
  Random random(3);
  Pcm noise = randomPcm(random, 48000, 1, 16, 12000);
  for (std::size_t at = 1; at < noise.bytes.size(); at += 2) noise.bytes[at] %= 8;
  noise.bytes.resize(2 * 16000);
  const auto sizeAt = [&](double quality) {
    return codec::encode(noise, format, {false, quality}).size();
  };
  CAPTURE(nameOf(format));
  CHECK(sizeAt(0) < sizeAt(5));
  CHECK(sizeAt(5) < sizeAt(10));
}

TEST_CASE("a minute of Vorbis can be encoded") {
  const Pcm silence{8000, 1, 16, std::vector<std::uint8_t>(2 * 48000 * 60)};
  CHECK(codec::decodePcm(codec::encode(silence, codec::Format::Ogg), "file").frames() ==
        silence.frames());
}

TEST_CASE("a float WAV holds its samples, even past full scale, and no time stamp") {
  const test::Sandbox box;
  const Audio audio{44100, {{0.1F, -1.5F, 1e-9F}, {0.0F, 1.0F, -0.3F}}};
  const std::string bytes = codec::encodeFloatWav(audio);
  CHECK(bytes.find("PEAK") == std::string::npos);
  CHECK(codec::readLosslessAudio(box.write("mix.wav", bytes), Seconds{1}) == audio);
}

TEST_CASE("recordings that ffmpeg wrote decode alike in every container and depth") {
  const test::Sandbox box;
  const Pcm pcm = tonePcm(440, 0.5, 4800, 2);
  box.write("in.wav", codec::encode(pcm, codec::Format::Wav));
  REQUIRE(box.run("ffmpeg -v error -i in.wav a.flac a.aiff -c:a pcm_s24le 24.wav -c:a pcm_s32be "
                  "32.aiff -c:a pcm_f32le float.wav -f flac - | cat >piped.flac")
              .status == 0);
  for (const char* name : {"a.flac", "a.aiff", "24.wav", "32.aiff", "float.wav", "piped.flac"}) {
    CAPTURE(name);
    CHECK((codec::readLosslessAudio(box.path() / name, Seconds{1}) == toAudio(pcm)));
  }
}

TEST_CASE("a recording that cannot be used is refused with the cause") {
  const test::Sandbox box;
  const auto refusal = [&](const std::string& bytes) {
    return codec::readLosslessAudio(box.write("take.bin", bytes), Seconds{1});
  };
  const Pcm pcm = tonePcm(440, 0.5, 40000);
  const std::string flac = codec::encode(pcm, codec::Format::Flac);
  CHECK_THROWS_WITH(refusal(""), ContainsSubstring("take.bin: the file is empty"));
  CHECK_THROWS_WITH(refusal("not audio at all, but text"), ContainsSubstring("take.bin"));
  CHECK_THROWS_WITH(refusal(codec::encode(pcm, codec::Format::Mp3)), ContainsSubstring("lossy"));
  CHECK_THROWS_WITH(refusal(flac.substr(0, flac.size() / 2)), ContainsSubstring("cut short"));
  CHECK_THROWS_WITH(refusal(codec::encode(tonePcm(440, 0.5, 48001), codec::Format::Wav)),
                    ContainsSubstring("limit of 1 s"));
  CHECK_THROWS_WITH(refusal(codec::encodeFloatWav({48000, {{0}, {0}, {0}}})),
                    ContainsSubstring("3 channels"));
  CHECK_THROWS_WITH(refusal(codec::encodeFloatWav({48000, {{NAN}}})), ContainsSubstring("finite"));
}

TEST_CASE("loud noise does not clip when decoded, even at the lowest quality") {
  const codec::Format format =
      GENERATE(codec::Format::Ogg, codec::Format::Opus, codec::Format::Mp3);
  Random random(5);
  Pcm noise = randomPcm(random, 48000, 1, 16, 2400);
  for (std::size_t at = 1; at < noise.bytes.size(); at += 2) {
    noise.bytes[at] = static_cast<std::uint8_t>(static_cast<std::int8_t>(noise.bytes[at]) * 3 / 4);
  }
  const Audio decoded =
      toAudio(codec::decodePcm(codec::encode(noise, format, {.quality = 0}), "file"));
  CAPTURE(nameOf(format));
  CHECK(test::peakOf(decoded.channels.front()) < 0.999);
}

TEST_CASE("a file is told from one that was cut, tagged or overwritten in part") {
  Random random(6);
  for (const codec::Format format : codec::kFormats) {
    for (int round = 0; round < 4; ++round) {
      CAPTURE(nameOf(format), round);
      const Pcm pcm = tonePcm(440, 0.25, 2000 + random.below(9000), 1 + round % 2);
      const std::string bytes = codec::encode(pcm, format, {.loop = round > 1});
      const std::string hash = codec::isLossless(format) ? codec::pcmSha256(pcm) : "";
      CHECK(codec::isAsEncoded(bytes, format, hash));
      CHECK_FALSE(codec::isAsEncoded(bytes + "TAG", format, hash));
      CHECK_FALSE(
          codec::isAsEncoded(bytes.substr(0, 1 + random.below(bytes.size() - 1)), format, hash));
      std::string changed = bytes;
      changed[bytes.size() - 1 - random.below(bytes.size() / 2)] ^= 4;
      CHECK_FALSE(codec::isAsEncoded(changed, format, hash));
    }
  }
}

TEST_CASE("a WAV file made from its header and samples equals one made whole") {
  Random random(7);
  const Pcm pcm = randomPcm(random, 44100, 1, 24, 101);
  CHECK((codec::wavHeader(pcm, 303) + std::string(pcm.bytes.begin(), pcm.bytes.end()) + '\0' ==
         codec::encode(pcm, codec::Format::Wav)));
}
