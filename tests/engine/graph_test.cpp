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
  Rig rig({{"tap", constant(0.125F, 100)}});
  rig.connect("ui", "side");
  rig.connect("ui", "side");
  rig.play("tap");
  CHECK(rig.left(0) == 0.25F);
  rig.disconnect("ui", "master");
  CHECK(rig.left(1) == 0.125F);
  rig.disconnect("side", "master");
  CHECK(rig.left(2) == 0);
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

TEST_CASE("the limiter is transparent below -1 dBFS and never passes full scale") {
  Audio sweep = staircase(4000, 0.001F);
  sweep.channels[0].insert(sweep.channels[0].end(), {0.5F, -1e30F, INFINITY, NAN});
  Rig rig({{"sweep", sweep}});
  rig.play("sweep");
  rig.runTo(4004);
  for (Frame i = 0; i < 891; ++i) REQUIRE(rig.left(i) == sweep.channels[0][i]);
  for (Frame i = 891; i < 4000; ++i) {
    REQUIRE(rig.left(i) <= 1);
    REQUIRE_THAT(rig.left(i) - rig.left(i - 1), WithinAbs(0.0005, 0.000501));
  }
  CHECK(rig.left(4000) == 0.5F);
  CHECK(rig.left(4001) == -1);
  CHECK(rig.left(4002) == 1);
  CHECK(rig.left(4003) == 0);
}

}  // namespace uisfx::engine
