#include <uisfx/core/random.hpp>
#include <uisfx/golden/change.hpp>
#include <uisfx/golden/file.hpp>

#include "support/catch.hpp"

#include <algorithm>

namespace uisfx::golden {
namespace {

/// What the first release wrote, which every later one must read.
const std::string kFirstFormat = R"({
  "format": 1,
  "synth": 1,
  "pack": "acme",
  "sampleRate": 44100,
  "bits": 24,
  "channels": 2,
  "sounds": [
    {"cue": "tap", "take": 1, "channels": 2, "frames": 441, "loudness": -30.0, "truePeak": -12.5, "brightness": 990, "octaves": [-70, -46, -10, 0, -10, -24, -37, -55], "pcmSha256": "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"},
    {"cue": "tap", "take": 2, "channels": 2, "frames": 450, "loudness": -30.2, "truePeak": -12.1, "brightness": 1012, "octaves": [-71, -46, -11, 0, -10, -24, -37, -55], "pcmSha256": "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
  ]
}
)";

std::string edited(const std::string& from, const std::string& to) {
  std::string text = kFirstFormat;
  return text.replace(text.find(from), from.size(), to);
}

Entry entryOfTone(double hertz, int sampleRate) {
  const synth::Layer sine{.envelope = {.attack = {0.05}, .release = Seconds{0.05}}};
  const synth::Plan plan{
      .parts = {{synth::Instrument{.layers = {sine}}, {{.pitch = {hertz}, .length = {0.5}}}}}};
  return summarize("tone", 1, synth::renderTakes(std::span(&plan, 1), {sampleRate}).front());
}

}  // namespace

TEST_CASE("the first format is read, and written back byte for byte") {
  const GoldenFile file = parseGolden(kFirstFormat, "acme.json");
  CHECK(file.settings == synth::RenderSettings{44100, 24, 2});
  CHECK(file.sounds.at(1).name() == "tap#2");
  CHECK(formatGolden(file) == kFirstFormat);
}

TEST_CASE("CRLF, a byte-order mark and unknown fields change nothing") {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : edited(R"("bits")", R"("later": [1], "bits")")) {
    saved += letter == '\n' ? "\r\n" : std::string{letter};
  }
  CHECK(parseGolden(saved, "") == parseGolden(kFirstFormat, ""));
}

TEST_CASE("a damaged golden file is refused with the cause") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>({
      {"", "not valid JSON"},
      {"", "delete it and run `uisfx-golden update`"},
      {kFirstFormat.substr(0, 200), "not valid JSON"},
      {std::string(100000, '['), "nested too deeply"},
      {edited(R"("format": 1)", R"("format": 2)"), "use a newer release"},
      {edited("44100", "441"), "sampleRate must be"},
      {edited("24", "20"), "bits must be 16 or 24"},
      {edited("aaaa", "a"), "sounds[0].pcmSha256 must be"},
      {edited(R"("tap")", R"("../tap")"), "sounds[0].cue must be"},
      {edited("-70, ", ""), "8 levels"},
      {edited(R"("take": 2)", R"("take": 1)"), "lists 'tap' twice"},
      {edited("  ]", "<<<<<<< HEAD\n=======\n>>>>>>> main\n  ]"), ":11: it has merge-conflict"},
  }));
  CHECK_THROWS_WITH(parseGolden(text, "acme.json"),
                    ContainsSubstring("acme.json") && ContainsSubstring(cause));
}

TEST_CASE("any edit is either refused or survives a round trip") {
  Random random(7);
  int accepted = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string text = kFirstFormat;
    text.replace(random.below(text.size()), random.below(3), 1, text[random.below(text.size())]);
    try {
      const std::string written = formatGolden(parseGolden(text, ""));
      ++accepted;
      CHECK(formatGolden(parseGolden(written, "")) == written);
    } catch (const Error& error) {
      CAPTURE(error.what());
    }
  }
  CHECK(accepted > 20);
}

TEST_CASE("a tone's summary has its frequency and its octave") {
  const int rate = GENERATE(22050, 48000, 192000);
  const std::size_t octave = GENERATE(0, 3, 6);
  const Entry entry = entryOfTone(kOctaveCentres[octave], rate);
  CHECK_THAT(entry.brightness, WithinAbs(kOctaveCentres[octave], 2));
  CHECK(entry.octaves[octave] == 0);
  CHECK(std::count_if(entry.octaves.begin(), entry.octaves.end(), [](int dB) { return dB > -9; }) ==
        1);
}

TEST_CASE("a change is described by what moved") {
  const Entry before = parseGolden(kFirstFormat, "").sounds.front();
  Entry after = before;
  const auto description = [&] { return describe({before, after}, 44100); };
  CHECK_THAT(description(), ContainsSubstring("same length, loudness and brightness"));
  after.octaves[0] = -50;  // too faint to matter
  after.octaves[4] = -16;
  CHECK(description() == "6 dB less around 2000 Hz");
  after.frames = 882;
  after.loudness = {-33};
  after.brightness = 500;
  after.channels = 1;
  CHECK(description() ==
        "longer (10 to 20 ms), quieter (-30.0 to -33.0 LUFS), darker (990 to 500 Hz), now mono");
}

}  // namespace uisfx::golden
