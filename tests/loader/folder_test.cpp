#include <uisfx/codec/decode.hpp>
#include <uisfx/loader/player.hpp>

#include <cmath>
#include <numbers>

#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::loader {

TEST_CASE("a rendered folder brings its rules and takes") {
  const test::Sandbox box;
  box.write("ruled.yaml", R"(
pack: ruled
catalog: none
instruments: {default: {layers: [{osc: {wave: sine}}]}}
categories: {keys: {bus: quiet}}
buses: {quiet: {gain: -20dB}}
cues:
  key:
    category: keys
    takes: 3
    cooldown: 50ms
    priority: 2
    limit: {voices: 2, when-full: discard-new}
    notes: [{at: 0ms, pitch: A4, length: 100ms}]
)");
  const auto rendered = box.run("uisfx-render --pack ruled.yaml --out dist --format flac,mp3");
  REQUIRE(rendered.err.empty());
  const Source source = openFolder(box.path() / "dist/ruled");
  CHECK(source.info.cues.at(0).rules ==
        CueRules{.cooldown = {0.05}, .limit = VoiceLimit{2, WhenFull::DiscardNew}, .priority = 2});
  const std::vector<Audio> takes = source.load("key", 48000);
  REQUIRE(takes.size() == 3);
  CHECK(takes[1] == toAudio(codec::readPcm(box.path() / "dist/ruled/takes/key-2.flac")));

  Player player;
  player.add(source);
  player.play("key");
  std::vector<float> stereo(2 * 1000);
  player.engine().mixer().render(stereo);
  CHECK_THAT(stereo[2 * (900 + player.engine().mixer().latency())],
             WithinRel(takes[0].channels[0][900] / 10, 1e-6F));

  std::filesystem::remove(box.path() / "dist/ruled/key.flac");
  CHECK_THROWS_WITH(source.load("key", 48000), ContainsSubstring("key.flac"));
  CHECK_THROWS_WITH(openFolder(box.path()), ContainsSubstring("manifest.json"));
}

TEST_CASE("a folder at another rate sounds as if it were rendered at the engine's") {
  const test::Sandbox box;
  REQUIRE(box.run("for rate in 44100 48000; do uisfx-render --pack $SOURCE/tests/data/tone.yaml "
                  "--rate $rate --out $rate || exit; done")
              .status == 0);
  for (const char* cue : {"beep", "pulse"}) {
    const Audio converted = openFolder(box.path() / "44100/tone").load(cue, 48000).at(0);
    const Audio native = openFolder(box.path() / "48000/tone").load(cue, 48000).at(0);
    CHECK(converted.sampleRate == 48000);
    if (cue == std::string("pulse")) CHECK(converted.frames() == 48000);
    CHECK_THAT(static_cast<double>(converted.frames()), WithinAbs(native.frames(), 8));

    // A sine's samples obey x[n-1] + x[n+1] = 2 cos(w) x[n], also across the loop's join.
    const bool loop = converted.frames() == 48000;
    const double hertz = loop ? 880 * std::exp2(1.0 / 12) : 440;
    const std::vector<float>& x = converted.channels[0];
    const auto at = [&](std::size_t n) { return x[(loop ? n + 47950 : n + 9000) % x.size()]; };
    double worst = 0;
    double peak = 0;
    for (std::size_t n = 1; n < 100; ++n) {
      const double twice = 2 * std::cos(2 * std::numbers::pi * hertz / 48000) * at(n);
      worst = std::max(worst, std::abs(at(n - 1) + at(n + 1) - twice));
      peak = std::max<double>(peak, at(n));
    }
    CHECK(peak > 0.01);
    CHECK(worst < 1e-4);
  }
}

TEST_CASE("the manual's example plays a rendered pack without yaml-cpp") {
  const test::Sandbox box;
  const auto run = box.run(
      "uisfx-render --pack minimal --cue hover,loading --out dist >/dev/null && '" UISFX_EXAMPLE
      "'");
  CHECK(run.status == 0);
  CHECK(run.out == "cooldown\n");
  const std::string libraries = box.run("ldd '" UISFX_EXAMPLE "'").out;
  CHECK_THAT(libraries, ContainsSubstring("libsndfile") && !ContainsSubstring("yaml"));
}

}  // namespace uisfx::loader
