#include <uisfx/core/random.hpp>

#include "engine/listening.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

/// The next `frames` of the mix.
std::vector<float> rendered(Engine& engine, Frame frames) {
  std::vector<float> stereo(2 * static_cast<std::size_t>(frames));
  engine.mixer().render(stereo);
  return stereo;
}

}  // namespace

TEST_CASE("up to full scale the limiter is a delay of under 2 ms") {
  const int rate = GENERATE(8000, 44100, 48000, 192000);
  const Audio sound = tone(rate / 4.0, 1, 1000, 0, rate);
  Engine engine({.sampleRate = rate});
  addTestPack(engine, "pack", {{"loud", sound}});
  engine.play("loud");
  const Frame latency = engine.mixer().latency();
  CHECK(latency * 500 < rate);
  CHECK(peakOf(rendered(engine, latency)) == 0);
  CHECK(channelOf(rendered(engine, 1000), 0) == sound.channels[0]);
}

TEST_CASE("two loud tones, or one panned hard, are turned down and not distorted") {
  const auto [first, second, pan] = GENERATE(table<double, double, double>(
      {{440, 659, 0}, {440, 659, 1}, {50, 75, 0}, {311, 523, -0.5}, {440, 0, 1}, {60, 0, -1}}));
  Engine engine;
  addTestPack(engine, "pack",
              {{"a", tone(first, 0.89, 96000, 960)}, {"b", tone(second, 0.89, 96000, 960)}});
  for (const char* cue : {"a", "b"}) engine.play(cue, {.pan = pan});
  const std::vector<float> heard = channelOf(rendered(engine, 96000), pan > 0 ? 1 : 0);
  CHECK(peakOf(heard) <= 1);
  CHECK(peakOf(heard) > 0.9);
  const Signal steady = between(heard, 0.1, 1.9);
  std::vector<double> pitches{first};
  if (second > 0) pitches.push_back(second);
  CHECK(restLevel(steady, pitches) - rmsLevel(steady) < -60);
  CHECK(clickLevel(heard) < -60);
}

TEST_CASE("the limiter only scales, smoothly, and nothing passes full scale") {
  Random random(GENERATE(range(0U, 8U)));
  // The right channel is too quiet to matter, and so shows the gain.
  Audio sound = constant(0, 20000);
  sound.channels.emplace_back(20000, 0x1p-10F);
  for (float& sample : sound.channels[0]) {
    const double size = random.unit() < 0.002 ? std::pow(10, random.between(0, 2)) : 0.9;
    sample = static_cast<float>(size * random.between(-1, 1));
  }
  Engine engine;
  addTestPack(engine, "pack", {{"spikes", sound}});
  engine.play("spikes");
  rendered(engine, engine.mixer().latency());
  const std::vector<float> stereo = rendered(engine, 20000);
  double worstError = 0, steepest = 0;
  for (std::size_t i = 1; i < sound.frames(); ++i) {
    const double gain = stereo[2 * i + 1] * 0x1p10;
    worstError = std::max(worstError, std::abs(stereo[2 * i] - sound.channels[0][i] * gain));
    steepest = std::max(steepest, std::abs(gain - stereo[2 * i - 1] * 0x1p10));
  }
  CHECK(peakOf(stereo) <= 1);
  CHECK(worstError < 1e-6);
  CHECK(steepest < 0.025);
}

TEST_CASE("after an overload the gain comes back, and at once after silence") {
  const bool humming = GENERATE(false, true);
  Engine engine;
  addTestPack(engine, "pack",
              {{"bang", constant(8, 100)},
               {"tap", constant(0.5F, 100)},
               {.name = "hum", .sound = constant(0.125F, 100), .loop = true}});
  engine.play("bang");
  if (humming) engine.play("hum");
  rendered(engine, humming ? 24000 : 300);
  engine.play("tap");
  CHECK(rendered(engine, engine.mixer().latency() + 1).back() == (humming ? 0.625F : 0.5F));
}

TEST_CASE("samples that are not numbers, or absurd, stay out of the output") {
  Engine engine;
  addTestPack(engine, "pack", {{"bad", {48000, {{0.5F, NAN, INFINITY, -1e30F, 0.5F}}}}});
  engine.play("bad");
  for (const float sample : rendered(engine, 200)) REQUIRE(std::abs(sample) <= 1);
}

}  // namespace uisfx::engine
