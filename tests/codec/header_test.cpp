#include <uisfx/codec/decode.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/core/random.hpp>

#include <cmath>
#include <map>
#include <string>

#include "support/catch.hpp"
#include "support/shell.hpp"
#include "support/signals.hpp"

namespace uisfx::exporting {
namespace {

using std::string_literals::operator""s;

/// One sound as ffmpeg writes it to files and to pipes, by name.
struct Containers {
  Pcm pcm{48000, 2, 16};
  std::map<std::string, std::string> files;

  Containers() {
    for (const float sample : test::sine(350, std::size_t{2} * 9601)) {
      const long value = std::lround(sample * 20000);
      pcm.bytes.push_back(static_cast<std::uint8_t>(value));
      pcm.bytes.push_back(static_cast<std::uint8_t>(value >> 8));
    }
    const test::Sandbox box;
    box.write("in.wav", codec::encode(pcm, codec::Format::Wav));
    REQUIRE(box.run("set -e; for f in wav w64 aiff caf flac au 'wav -rf64 always'; do\n"
                    "  ffmpeg -v error -i in.wav -f $f file.${f// /} -f $f - | cat >pipe.${f// /}\n"
                    "done; rm in.wav")
                .status == 0);
    for (const auto& entry : std::filesystem::directory_iterator(box.path())) {
      files[entry.path().filename().string()] = box.read(entry.path().filename().string());
    }
    REQUIRE(files.size() == 14);
  }
};

const Containers& containers() {
  static const Containers made;
  return made;
}

/// The file with `bytes` written `offset` after the first `marker`.
std::string overwritten(std::string file, const std::string& marker, std::size_t offset,
                        const std::string& bytes) {
  return file.replace(file.find(marker) + offset, bytes.size(), bytes);
}

}  // namespace

TEST_CASE("every container gives the same samples from a file and from a pipe") {
  const test::Sandbox box;
  const Audio whole = toAudio(containers().pcm);
  for (const auto& [name, bytes] : containers().files) {
    CAPTURE(name);
    // ffmpeg counts the padding of a Wave64 file among its samples.
    Pcm decoded = codec::decodePcm(bytes, name);
    if (name == "file.w64") decoded.bytes.resize(decoded.bytes.size() - 4);
    CHECK((decoded == containers().pcm));

    codec::RecordingFile file(box.write(name, bytes), Seconds{1});
    if (name == "pipe.flac") continue;
    for (const std::ptrdiff_t first : {7000, 13}) {
      const auto from = whole.channels[1].begin() + first;
      CHECK((file.read(first, 2000).channels[1] == std::vector(from, from + 2000)));
    }
  }
}

TEST_CASE("floats in a Wave64 file are read as floats") {
  const test::Sandbox box;
  box.write("in.wav", containers().files.at("file.wav"));
  REQUIRE(box.run("ffmpeg -v error -i in.wav -c:a pcm_f32le float.w64").status == 0);
  CHECK((codec::readLosslessAudio(box.path() / "float.w64", Seconds{1}) ==
         toAudio(containers().pcm)));
}

TEST_CASE("a file that states its length is refused wherever it is cut") {
  const test::Sandbox box;
  Random random(3);
  for (const auto& [name, bytes] : containers().files) {
    if (name.starts_with("pipe")) continue;
    for (int round = 0; round < 40; ++round) {
      const double most = round < 10 ? 120 : static_cast<double>(bytes.size() - 1);
      const auto kept = static_cast<std::size_t>(random.between(30, most));
      CAPTURE(name, kept);
      CHECK_THROWS_WITH(codec::decodePcm(bytes.substr(0, kept), name),
                        ContainsSubstring("cut short"));
    }
    const auto path = box.write(name, bytes.substr(0, bytes.size() - 50));
    CHECK_THROWS_WITH(codec::RecordingFile(path, Seconds{1}).read(0, 10),
                      ContainsSubstring("cut short"));
  }
  for (const codec::Format format : {codec::Format::Ogg, codec::Format::Opus, codec::Format::Mp3}) {
    const std::string bytes = codec::encode(containers().pcm, format);
    CHECK_THROWS_WITH(codec::decodePcm(bytes.substr(0, bytes.size() - 9), "a"),
                      ContainsSubstring("cut short"));
  }
}

TEST_CASE("a header that is unfinished or careless, but leaves no doubt, gives the sound") {
  const auto& files = containers().files;
  const std::string& wav = files.at("file.wav");
  const std::string tag = "TAG" + std::string(125, 'x');
  const auto withRepeatedHeader = [&](const std::string& name, const std::string& size) {
    const std::string& piped = files.at(name);
    const std::size_t length = piped.size() - containers().pcm.bytes.size();
    const std::string header = piped.substr(0, length - size.size()) + size;
    return header + header + piped.substr(length) + header;
  };
  int index = 0;
  for (const std::string& bytes : {
           overwritten(overwritten(wav, "data", 4, "\0\0\0\0"s), "RIFF", 4, "\x24\0\0\0"s),
           overwritten(files.at("pipe.wav"), "data", 4, "\0\xF0\xFF\x7F"s),  // sox
           overwritten(files.at("pipe.wav"), "data", 4, "\0\0\0\x80"s),      // arecord
           overwritten(files.at("pipe.aiff"), "SSND", 4, "\x7F\0\0\x08"s),   // sox
           overwritten(files.at("file.caf"), "data", 4, "\0\0\0\0\0\0\0\4"s),
           overwritten(wav, "fmt ", 16, "\1\0\0\0"s),  // byte rate
           overwritten(wav, "fmt ", 20, "\7\0"s),      // block align
           overwritten(wav, "RIFF", 4, "\xFF\xFF\0\0"s),
           wav + std::string(4000, '\0'),
           wav + "LIST\x10\x27\0\0"s + std::string(900, 'x'),
           withRepeatedHeader("pipe.w64", "\x18\0\0\0\0\0\0\0"s),
           withRepeatedHeader("pipe.caf", "\0\0\0\0\0\0\0\4\0\0\0\0"s),
           wav + tag,
           files.at("file.flac") + tag,
           "ID3\3\0\0\0\0\0\4abcd"s + wav,
       }) {
    CAPTURE(index++);
    CHECK((codec::decodePcm(bytes, "a") == containers().pcm));
  }
}

TEST_CASE("a file that contradicts itself, or is no recording, is refused with the fault") {
  const auto& files = containers().files;
  const std::string& wav = files.at("file.wav");
  const std::string& flac = files.at("file.flac");
  std::string flipped = flac;
  flipped[flac.size() - 2000] ^= 0x10;
  for (const auto& [bytes, fault] : {
           std::pair{overwritten(wav, "fmt ", 22, "\x08"), "block align is 4"},
           {overwritten(wav, "fmt ", 22, "\x18"), "2 channels of 24 bits"},
           {overwritten(wav, "fmt ", 10, "\1"), "1 channel of 16 bits"},
           {overwritten(wav, "fmt ", 10, "\0"s), "no channels"},
           {overwritten(wav, "fmt ", 8, "\3"), "16-bit floats"},
           {overwritten(wav, "fmt ", 12, "\0\0"s), "rate of 0"},
           {overwritten(wav, "data", 4, "\0\x10\0\0"s), "gives 4096 bytes of samples, but 38404"},
           {overwritten(files.at("file.w64"), "fmt ", 38, "\x08"), "block align is 4"},
           {overwritten(files.at("file.aiff"), "COMM", 15, "\x08"), "9601 frames of 2 bytes"},
           {overwritten(files.at("file.caf"), "lpcm", 23, "\x08"), "take 2 bytes a frame"},
           {overwritten(flac, "fLaC", 24, "\x10\0"s), "fewer frames"},
           {flipped, "damaged"},
           {files.at("pipe.wav").substr(0, files.at("pipe.wav").find("data") + 8), "no audio"},
           {codec::encodeFloatWav({48000, {{0, INFINITY}}}), "not a finite number"},
           {codec::encodeFloatWav({48000, {{0, 1e30F}}}), "too large"},
           {"version https://git-lfs.github.com/spec/v1\noid sha256:12\n", "git lfs pull"},
           {"\0\0\0\x1C"s + "ftypM4A ", "m4a"},
           {"<!DOCTYPE html>", "web page"},
           {"some notes on the sound of a bell", "not audio"},
       }) {
    CAPTURE(fault);
    CHECK_THROWS_WITH(codec::decodePcm(bytes, "take"),
                      ContainsSubstring("take") && ContainsSubstring(fault));
  }
}

TEST_CASE("no damage to a header does worse than an Error") {
  Random random(11);
  for (const auto& [name, bytes] : containers().files) {
    for (int round = 0; round < 100; ++round) {
      std::string damaged = bytes;
      damaged[static_cast<std::size_t>(random.between(0, 110))] =
          static_cast<char>(static_cast<int>(random.between(0, 256)));
      try {
        const Pcm pcm = codec::decodePcm(damaged, name);
        CHECK(pcm.frames() > 0);
      } catch (const Error& error) {
        CHECK_THAT(error.what(), ContainsSubstring(name));
      }
    }
  }
}

}  // namespace uisfx::exporting
