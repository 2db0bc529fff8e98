#include <uisfx/core/error.hpp>
#include <uisfx/loader/player.hpp>

#include <semaphore>
#include <thread>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::loader {
namespace {

using engine::Outcome;
using Loads = std::vector<std::string>;

Source steadyPack(const std::string& name, float level, Loads& loads) {
  return {{name, {{"tap", "ui"}, {"hum", "ui", true}, {"ding", "ui"}}},
          [name, level, &loads](const std::string& cue, int sampleRate) {
            loads.push_back(name + "/" + cue + "@" + std::to_string(sampleRate));
            return std::vector<Audio>{{sampleRate, {std::vector<float>(5000, level)}}};
          }};
}

float lastSampleOf(Player& player, std::size_t frames) {
  std::vector<float> stereo(2 * frames);
  player.engine().mixer().render(stereo);
  return stereo.back();
}

}  // namespace

TEST_CASE("a sound is loaded on first use, once for each pack and rate") {
  Loads loads;
  const auto cache = std::make_shared<Cache>();
  Player player(test::withoutLimiter(), cache);
  CHECK(player.play("tap").outcome == Outcome::UnknownCue);
  player.add(steadyPack("a", 0.25F, loads));
  CHECK(player.engine().play("tap").outcome == Outcome::NotLoaded);
  CHECK(player.play("tap").started());
  CHECK(player.play("what").outcome == Outcome::UnknownCue);
  CHECK(lastSampleOf(player, 1) == 0.25F);
  for (const int sampleRate : {48000, 44100}) {
    Player other({.sampleRate = sampleRate}, cache);
    other.setPack("a");
    CHECK(other.play("tap").started());
  }
  CHECK(loads == Loads{"a/tap@48000", "a/tap@44100"});
  CHECK_THROWS_WITH(player.setPack("b"), ContainsSubstring("no pack 'b'"));

  cache->unload("a");
  player.update();
  CHECK(player.engine().play("tap").outcome == Outcome::NotLoaded);
}

TEST_CASE("a pack change loads the running loops first") {
  Loads loads;
  Player player(test::withoutLimiter());
  player.add(steadyPack("a", 0.25F, loads));
  player.add(steadyPack("b", 0.5F, loads));
  player.play("hum");
  CHECK(lastSampleOf(player, 100) == 0.25F);
  player.setPack("b");
  CHECK(lastSampleOf(player, 433) == 0.375F);
  CHECK(loads == Loads{"a/hum@48000", "b/hum@48000"});
}

TEST_CASE("replacing a pack reloads only its changed cues, and its loops cross over") {
  Loads loads;
  Player player(test::withoutLimiter());
  player.add(steadyPack("a", 0.25F, loads));
  player.load("tap");
  player.play("hum");
  lastSampleOf(player, 100);
  player.cache().add(steadyPack("a", 0.5F, loads), {{"hum"}});
  player.update();
  CHECK(lastSampleOf(player, 433) == 0.375F);
  CHECK(player.engine().play("tap").started());
  CHECK(lastSampleOf(player, 1000) == 0.75F);
  CHECK(loads == Loads{"a/tap@48000", "a/hum@48000", "a/hum@48000"});
}

TEST_CASE("a preload makes cues ready, and stops when it is cancelled") {
  Loads loads;
  std::counting_semaphore<8> entered(0);
  std::counting_semaphore<8> allowed(0);
  Source source = steadyPack("a", 0.25F, loads);
  source.load = [&, load = source.load](const std::string& cue, int sampleRate) {
    entered.release();
    allowed.acquire();
    return load(cue, sampleRate);
  };
  Player player(test::withoutLimiter());
  player.add(source);
  {
    Preload preload = player.preload("a");
    entered.acquire();
    CHECK_FALSE(preload.finished());
    preload.cancel();
    allowed.release(3);
    preload.wait();
    CHECK(std::pair(preload.loaded(), preload.total()) == std::pair(1UL, 3UL));
  }
  player.update();
  CHECK(player.engine().play("tap").started());
  CHECK(player.engine().play("ding").outcome == Outcome::NotLoaded);
  player.preload("a").wait();
  player.update();
  CHECK(player.engine().play("ding").started());
  CHECK(loads.size() == 3);
}

TEST_CASE("a pack that is refused changes nothing, and troubles no later call") {
  Loads loads;
  Player player(test::withoutLimiter());
  player.add(steadyPack("a", 0.25F, loads));
  Source bad = steadyPack(GENERATE("a", "bad"), 0.5F, loads);
  bad.info.mix.buses["x"].outputs = {"x"};
  CHECK_THROWS_WITH(player.add(bad), ContainsSubstring("cycle"));
  player.add(steadyPack("c", 0.125F, loads));
  player.update();
  CHECK(player.play("tap").started());
  CHECK(lastSampleOf(player, 1) == 0.25F);
}

TEST_CASE("a bad pack or sound in the cache is reported once, and holds up nothing else") {
  Loads loads;
  Player player(test::withoutLimiter());
  Source source = steadyPack("a", 0.25F, loads);
  player.add(source);
  player.add(steadyPack("b", 0.5F, loads));
  const bool badRules = GENERATE(false, true);
  if (badRules) source.info.mix.buses["x"].outputs = {"x"};
  source.load = [load = source.load](const std::string& cue, int sampleRate) {
    return load(cue, cue == "tap" ? 11025 : sampleRate);
  };
  player.cache().add(source);
  player.preload("a").wait();
  player.preload("b", {"tap"}).wait();
  CHECK_THROWS_WITH(player.update(), ContainsSubstring(badRules ? "cycle" : "11025 Hz"));
  CHECK(player.engine().play("ding").started() == !badRules);
  player.add(steadyPack("c", 0.125F, loads));
  player.preload("c").wait();
  player.update();
  CHECK_THROWS_AS(player.play("tap"), Error);
  player.engine().setPack("b");
  CHECK(player.engine().play("tap").started());
}

TEST_CASE("unloading never brings back a pack that another thread has replaced") {
  Loads loads;
  Cache cache;
  Source source = steadyPack("a", 0.25F, loads);
  cache.add(source);
  const std::jthread unloader([&](const std::stop_token& stop) {
    while (!stop.stop_requested()) cache.unload("a");
  });
  int undone = 0;
  for (int round = 1; round < 3000; ++round) {
    undone += cache.source("a")->info.cues[0].rules.priority != round - 1;
    source.info.cues[0].rules.priority = round;
    cache.add(source);
    std::this_thread::yield();
  }
  CHECK(undone == 0);
}

TEST_CASE("a pack leaves one player, or the cache and so every player") {
  Loads loads;
  Player player;
  player.add(steadyPack("a", 0.25F, loads));
  player.remove("a");
  player.update();
  CHECK(player.play("tap").outcome == Outcome::UnknownCue);
  player.setPack("a");
  CHECK(player.play("tap").started());
  player.cache().remove("a");
  player.update();
  CHECK(player.play("tap").outcome == Outcome::UnknownCue);
  CHECK_THROWS_WITH(player.setPack("a"), ContainsSubstring("no pack 'a'"));
}

TEST_CASE("what was ready is ready at a new sample rate, and loops go on") {
  Loads loads;
  Player player(test::withoutLimiter());
  player.add(steadyPack("a", 0.25F, loads));
  player.load("tap");
  const engine::Handle hum = player.play("hum").handle;
  lastSampleOf(player, 100);
  player.setSampleRate(44100);
  CHECK(loads == Loads{"a/tap@48000", "a/hum@48000", "a/hum@44100", "a/tap@44100"});
  CHECK(lastSampleOf(player, 1000) == 0.25F);
  CHECK(player.engine().state(hum) == engine::VoiceState::Playing);
  CHECK(player.engine().play("tap").started());
  CHECK(player.engine().play("ding").outcome == Outcome::NotLoaded);
}

TEST_CASE("a preload reports what went wrong") {
  Player player(test::withoutLimiter());
  player.add({{"a", {{"tap", "ui"}}},
              [](const std::string&, int) -> std::vector<Audio> { throw Error("unreadable"); }});
  CHECK_THROWS_WITH(player.preload("a").wait(), "unreadable");
  CHECK_THROWS_WITH(player.preload("a", {"tpa"}), ContainsSubstring("did you mean 'tap'?"));
}

}  // namespace uisfx::loader
