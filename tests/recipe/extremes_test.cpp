#include <uisfx/codec/encode.hpp>
#include <uisfx/core/random.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <string>

#include "recipe_writer.hpp"
#include "recipes.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

double peakOver(const Audio& audio) {
  double peak = 0;
  for (const std::vector<float>& channel : audio.channels) {
    for (const float sample : channel)
      peak = !std::isnan(sample) ? std::max<double>(peak, std::abs(sample)) : INFINITY;
  }
  return peak;
}

}  // namespace

TEST_CASE("Random recipes at the table's extremes render safely at 8 and 192 kHz") {
  const char* wanted = std::getenv("UISFX_RANDOM_RECIPES");
  const Sandbox sandbox;
  sandbox.write("recording.wav", codec::encodeFloatWav({44100, {sine(3000, 8820, 44100)}}));
  int left = wanted != nullptr ? std::atoi(wanted) : 250;
  for (std::uint64_t seed = 0; left > 0; ++seed) {
    const std::string text = RecipeWriter(seed).pack();
    const std::filesystem::path file = sandbox.path() / "random.yaml";
    const auto result = recipe::Compiler({".", ".", {{file, text}}}).tryCompile(file);
    // Keys that are each in range can still contradict one another, or pass a limit together.
    REQUIRE(seed < 1'000'000);
    if (!result.pack) continue;
    --left;
    const std::vector<synth::Plan>& takes = result.pack->cues[0].takes;
    for (const int rate : {8000, 192000}) {
      if (workOf(takes[0]) * rate > 2e7) continue;
      CAPTURE(seed, rate, text);
      // Gains and resonances in range can add up to 300 dB; an unstable filter passes any bound.
      CHECK(peakOver(synth::synthesize(takes[0], rate)) < 1e18);
      for (const synth::Sound& sound : synth::renderTakes(takes, {rate, 24})) {
        CHECK(std::isfinite(sound.loudness.value + sound.truePeak.value));
        CHECK(peakOver(toAudio(sound.pcm)) < 0.9999);
      }
    }
  }
}

TEST_CASE("A partial above Nyquist leaves no alias") {
  Random random(7);
  for (int count = 0; count < 60; ++count) {
    const int rate = count % 2 == 0 ? 8000 : 192000;
    const double pitch = rate * random.between(0.03, 0.1);
    const double ratio = std::floor(random.between(0.55, 0.95) * rate / pitch) + 0.37;
    const std::string partials = "[{decay: 9s}, {decay: 9s, ratio: " + std::to_string(ratio) + "}]";
    const std::string source =
        count % 4 < 2 ? "partials: " + partials : "modal: {modes: " + partials + "}";
    const std::string text =
        "catalog: none\ninstruments: {default: {layers: [{" + source +
        ", envelope: {release: 5ms}}]}}\ncues: {a: {notes: [{length: 300ms, pitch: " +
        std::to_string(pitch) + "Hz}]}}";
    CAPTURE(rate, text);
    const Audio audio = synth::synthesize(compileText(text).cues[0].takes[0], rate);
    const Signal held = between(audio.channels[0], 0.02, 0.02 + 2000.0 / rate, rate);
    const double alias = std::abs(rate - pitch * ratio);
    if (std::abs(alias - pitch) < rate / 100.0) continue;
    CHECK(levelAt(held, alias, rate) < levelAt(held, pitch, rate) - 90);
  }
}
