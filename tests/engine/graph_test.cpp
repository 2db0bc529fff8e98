#include <uisfx/core/error.hpp>

#include <cmath>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("0.5 and 0.25 through two -6 dB buses sum to 0.375890") {
  MixRules mix;
  mix.buses["a"].gain = mix.buses["shared"].gain = {-6};
  mix.categories["b"].bus = "shared";
  Rig rig({{"half", constant(0.5F, 10), "a"}, {"quarter", constant(0.25F, 10), "b"}}, {}, mix);
  rig.play("half");
  rig.play("quarter");
  CHECK_THAT(rig.left(0), WithinAbs(0.375890, 5e-7));
}

TEST_CASE("a bus feeds each of its outputs once") {
  Rig rig({{"tap", constant(0.125F, 5000)}});
  rig.connect("ui", "side");
  rig.connect("ui", "side");
  rig.play("tap");
  CHECK(rig.left(0) == 0.25F);
  rig.disconnect("ui", "master");
  CHECK(rig.left(1 + 480) == 0.1875F);
  CHECK(rig.left(1 + 960) == 0.125F);
  rig.disconnect("side", "master");
  CHECK(rig.left(962 + 960) == 0);
  CHECK(rig.disconnect("side", "master") == Change::Ignored);
}

TEST_CASE("a connection that would close a cycle is refused with its path") {
  Rig rig({{"tap", constant(0.125F, 100), "a"}});
  rig.changeBus("a", {.outputs = {{"b"}}});
  rig.connect("b", "c");
  CHECK_THROWS_WITH(rig.connect("c", "a"), ContainsSubstring("cycle: a -> b -> c -> a"));
  CHECK_THROWS_WITH(rig.connect("c", "c"), ContainsSubstring("cycle: c -> c"));
  CHECK_THROWS_WITH(rig.connect("master", "c"), ContainsSubstring("master -> c -> master"));
  MixRules looped;
  looped.buses["x"].outputs = {"x"};
  CHECK_THROWS_WITH(rig.addPack({"second", {}, looped}), ContainsSubstring("x -> x"));
  rig.play("tap");
  CHECK(rig.left(0) == 0.25F);
}

TEST_CASE("muting glides while sound plays, and outlasts a pack change") {
  MixRules quieter;
  quieter.buses["ui"].gain = {-20};
  Rig rig({{.name = "hum", .sound = constant(0.5F, 100), .loop = true}});
  addTestPack(rig, "second", {{.name = "hum", .sound = constant(0.5F, 100), .loop = true}},
              quieter);
  rig.play("hum");
  rig.runTo(100);
  rig.changeBus("ui", {.mute = true});
  CHECK(rig.left(580) == 0.25F);
  CHECK(rig.left(1060) == 0);
  rig.setPack("second");
  CHECK(rig.left(3000) == 0);
  rig.changeBus("ui", {.mute = false});
  CHECK_THAT(rig.left(4000), WithinAbs(0.05, 1e-7));
}

TEST_CASE("the soft clip is tanh, after the gain") {
  Rig rig({{"tap", constant(-0.1F, 10)}});
  rig.changeBus(GENERATE("ui", "master"), {.gain = Decibels{20}, .softClip = true});
  rig.play("tap");
  CHECK_THAT(rig.left(0), WithinAbs(std::tanh(-1.0), 1e-7));
}

TEST_CASE("a sound starts at the level that is set, whatever else is gliding to it") {
  Rig rig({{.name = "hum", .sound = constant(0.25F, 100), .loop = true},
           {"tap", constant(0.5F, 5000), "taps"}});
  const bool busy = GENERATE(false, true);
  const bool playFirst = GENERATE(false, true);
  const int control = GENERATE(0, 1, 2, 3);
  if (busy) rig.play("hum", {.pan = -1});
  rig.runTo(100);
  if (playFirst) rig.play("tap");
  if (control == 0) rig.setVolume(0);
  if (control == 1) rig.changeBus("taps", {.mute = true});
  if (control == 2) rig.changeBus("master", {.mute = true});
  if (control == 3) rig.disconnect("taps", "master");
  if (!playFirst) rig.play("tap");
  for (Frame i = 100; i < 2000; ++i) REQUIRE(rig.right(i) == 0);

  rig.stop(rig.plays().back().handle);
  rig.runTo(4000);
  rig.setVolume(1);
  for (const char* bus : {"taps", "master"}) rig.changeBus(bus, {.mute = false});
  rig.connect("taps", "master");
  rig.runTo(4010);
  rig.play("tap");
  CHECK(rig.right(4010) == 0.5F);
}

TEST_CASE("a paused voice resumes under the settings made meanwhile") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(100);
  rig.pause(tap);
  rig.runTo(2000);
  rig.setVolume(0);
  rig.resume(tap);
  for (Frame i = 2000; i < 4000; ++i) REQUIRE(rig.left(i) == 0);
}

}  // namespace uisfx::engine
