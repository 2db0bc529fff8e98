#include <uisfx/core/random.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/export/text.hpp>

#include "support/catch.hpp"

using namespace uisfx;
using namespace uisfx::exporting;

namespace {

/// Format 1 as the first release wrote it. Later releases must go on reading this text.
const std::string kStored = R"({
  "format": 1,
  "synth": 1,
  "pack": "acme",
  "about": "Acme's \"bell\"\nété",
  "sampleRate": 44100,
  "bits": 24,
  "channels": 2,
  "categories": {"input": {"fadeSeconds": 0.07, "limit": {"voices": 3, "whenFull": "fade-oldest"}, "bus": "ui"}},
  "buses": {"ui": {"gainDb": -6.5, "mute": true, "softClip": true, "outputs": ["master", "hall"]}},
  "sounds": [
    {"cue": "busy", "take": 1, "category": "input", "loop": true, "loopStart": 0, "loopEnd": 4410, "channels": 2, "frames": 4410, "loudness": -33.00, "truePeak": -12.25, "pcmSha256": "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef", "files": {"wav": {"path": "busy.wav", "bytes": 26572}, "opus": {"path": "busy.opus", "bytes": 900, "sampleRate": 48000}}, "rules": {"cooldownSeconds": 0.06, "retrigger": "overlap", "limit": {"voices": 2, "whenFull": "discard-new"}, "priority": -1, "distance": {"min": 2, "max": 30.5, "rolloff": "logarithmic"}}, "about": "work goes on"}
  ]
}
)";

Manifest parseWith(const std::string& from, const std::string& to) {
  std::string text = kStored;
  return parseManifest(text.replace(text.find(from), from.size(), to), "manifest.json");
}

}  // namespace

TEST_CASE("a stored manifest gives its rules, and is written back as it was") {
  const Manifest manifest = parseManifest(kStored, "manifest.json");
  CHECK(manifest.mix.categories.at("input") ==
        CategoryRules{VoiceLimit{3, WhenFull::FadeOldest}, Seconds{0.07}, "ui"});
  CHECK(manifest.mix.buses.at("ui") == BusRules{Decibels{-6.5}, true, true, {"master", "hall"}});
  CHECK(manifest.sounds.at(0).rules == CueRules{Seconds{0.06}, Retrigger::Overlap,
                                                VoiceLimit{2, WhenFull::DiscardNew}, -1,
                                                DistanceRange{2, 30.5, Rolloff::Logarithmic}});
  CHECK(formatManifest(manifest) == kStored);
}

TEST_CASE("a bus's ducks are read, and written back as they were") {
  const std::string ducks =
      R"("hall"], "duck": [{"by": "hall", "gainDb": -9.5, "attackSeconds": 0.02, "releaseSeconds": 1}]})";
  const Manifest manifest = parseWith(R"("hall"]})", ducks);
  CHECK(manifest.mix.buses.at("ui").ducks == std::vector<Duck>{{"hall", {-9.5}, {0.02}, {1}}});
  CHECK_THAT(formatManifest(manifest), ContainsSubstring(ducks));
  CHECK_THROWS_WITH(parseWith(R"("hall"])", R"("hall"], "duck": [{"by": "A"}])"),
                    ContainsSubstring("buses.ui.duck[0].by"));
}

TEST_CASE("a byte-order mark, CRLF and unknown fields change nothing") {
  const Manifest clean = parseManifest(kStored, "manifest.json");
  CHECK(parseWith("{\n", "\xEF\xBB\xBF{\r\n\"later\": [1],\r\n") == clean);
  CHECK(parseWith(R"("wav")", R"("aac": {}, "wav")") == clean);
}

TEST_CASE("no path in a manifest leads out of its folder") {
  for (const char* path : {"../x.wav", "/x.wav", "a/../../x.wav", "..", "", "a//b", "a/", "C:x.wav",
                           "..\\\\x.wav", "a\\u0000b", ".hidden"}) {
    CAPTURE(path);
    CHECK_THROWS_WITH(parseWith("busy.wav", path), ContainsSubstring("sounds[0].files.wav.path"));
  }
}

TEST_CASE("a bad manifest is refused with the field or the cause") {
  CHECK_THROWS_AS(parseWith(R"("format": 1)", R"("format": 2)"), NewerManifest);
  CHECK_THROWS_WITH(parseWith("44100", "\"44100\""), ContainsSubstring("sampleRate must be"));
  CHECK_THROWS_WITH(parseWith(R"("take": 1)", R"("take": 2)"), ContainsSubstring("take must be 1"));
  CHECK_THROWS_WITH(parseWith("overlap", "again"), ContainsSubstring("restart, ignore, overlap"));
  CHECK_THROWS_WITH(parseWith(R"("frames")", R"("x")"), ContainsSubstring("frames is missing"));
  CHECK_THROWS_WITH(parseWith("  \"synth\"", "<<<<<<< HEAD\n=======\n"),
                    ContainsSubstring("merge-conflict"));
  CHECK_THROWS_WITH(parseManifest(std::string(100'000, '['), "m"), ContainsSubstring("nested"));
}

TEST_CASE("a damaged manifest is refused, or else survives being written and read") {
  Random random(4);
  int accepted = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string text = kStored;
    text[random.below(text.size())] = text[random.below(text.size())];
    std::string written;
    try {
      written = formatManifest(parseManifest(text, "m"));
    } catch (const Error&) {
      continue;
    }
    ++accepted;
    REQUIRE(formatManifest(parseManifest(written, "m")) == written);
  }
  CHECK(accepted > 100);
}

TEST_CASE("text cannot end, nest or splice a comment") {
  CHECK(docComment("a */ b /* c\nd ?\?/ e\xE2\x80\xAE é/") == "/** a * / b / * c d ? ?/ e é/ */");
}
