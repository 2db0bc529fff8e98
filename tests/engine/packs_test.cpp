#include <uisfx/core/error.hpp>

#include <cmath>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("a pack change leaves no gap, and the old handle stops the new loop") {
  Rig rig({{.name = "hum", .sound = constant(0.25F, 1000), .loop = true}}, {.slots = 1});
  addTestPack(rig, "second", {{.name = "hum", .sound = constant(0.5F, 3000), .loop = true}});
  const Handle hum = rig.play("hum").handle;
  rig.runTo(700);
  rig.setPack("second");
  for (Frame i = 0; i <= 1000; ++i) {
    const double share = std::min(1.0, static_cast<double>(i) / 864);
    REQUIRE_THAT(rig.left(700 + i), WithinAbs(0.25 + 0.25 * share, 1e-7));
  }
  CHECK(rig.voices().size() == 1);
  CHECK(rig.play("hum").handle == hum);
  rig.runTo(5000);
  CHECK(rig.stop(hum) == Change::Done);
  CHECK(rig.left(5360) == 0.25F);
  CHECK(rig.left(5720) == 0);
}

TEST_CASE("a loop moves at the same fraction of its cycle") {
  Rig rig({{.name = "hum", .sound = constant(0, 4000), .loop = true}});
  addTestPack(rig, "second", {{.name = "hum", .sound = staircase(8000), .loop = true}});
  rig.play("hum");
  rig.runTo(9000);
  rig.setPack("second");
  CHECK(rig.voices().at(0).progress == 0.25);
  CHECK(rig.voices().at(0).remaining == 6000);
  CHECK(rig.left(9000 + 864) == (2000 + 864 + 1) * 0x1p-16F);
  CHECK(rig.left(9000 + 6000) == 0x1p-16F);
  CHECK(rig.seen(Notice::Kind::Migrate).at(0).frames == 8000);
}

TEST_CASE("one-shots finish, and a loop that the new pack lacks plays on") {
  Rig rig({{"tap", constant(0.25F, 2000)},
           {.name = "hum", .sound = constant(0.125F, 50), .loop = true}});
  addTestPack(rig, "second", {{"tap", constant(0.5F, 2000)}});
  rig.play("tap");
  rig.play("hum");
  rig.runTo(100);
  rig.setPack("second");
  CHECK(rig.left(1999) == 0.375F);
  CHECK(rig.play("hum").outcome == Outcome::UnknownCue);
  rig.play("tap");
  CHECK(rig.left(2000) == 0.625F);
  CHECK_THROWS_WITH(rig.setPack("secnd"), ContainsSubstring("did you mean 'second'?"));
}

TEST_CASE("pack changes in quick succession never make a step") {
  Rig rig({{.name = "hum", .sound = constant(0.125F, 1000), .loop = true}});
  addTestPack(rig, "second", {{.name = "hum", .sound = constant(0.75F, 777), .loop = true}});
  addTestPack(rig, "third", {{.name = "hum", .sound = constant(0.25F, 5000), .loop = true}});
  rig.play("hum");
  const Frame gap = GENERATE(0, 1, 300, 863, 864);
  rig.runTo(10);
  for (const char* pack : {"second", "third", "first", "second", "second", "first", "third"}) {
    rig.setPack(pack);
    rig.runTo(rig.now() + gap);
  }
  const Frame settled = rig.now() + 2 * 864;
  CHECK(rig.left(settled) == 0.25F);
  float steepest = 0;
  for (Frame i = 0; i < settled; ++i) {
    steepest = std::max(steepest, std::abs(rig.left(i + 1) - rig.left(i)));
  }
  CHECK(steepest < 0.626F / 864);
}

TEST_CASE("a paused or waiting loop moves too") {
  Rig rig(
      {{.name = "hum", .sound = constant(0.25F, 100), .loop = true}, {"quiet", constant(0, 9000)}},
      {.voices = 1});
  addTestPack(rig, "second", {{.name = "hum", .sound = constant(0.5F, 100), .loop = true}});
  rig.play("quiet");
  const Handle hum = rig.play("hum").handle;
  rig.setPack("second");
  CHECK(rig.left(864) == 0.5F);
  rig.runTo(900);
  rig.pause(hum);
  rig.setPack("first");
  rig.runTo(5000);
  rig.resume(hum);
  CHECK(rig.left(5720) == 0.25F);
}

TEST_CASE("a new pack's lower limit is met by its first play") {
  Rig rig({{"tap"}});
  addTestPack(rig, "second", {{.name = "tap", .rules = {.limit = VoiceLimit{2}}}});
  for (int i = 0; i < 4; ++i) rig.play("tap", kOverlap);
  rig.setPack("second");
  rig.play("tap", kOverlap);
  CHECK(rig.stops().size() == 3);
}

TEST_CASE("a replaced sound plays out, and is freed only once the mixer has passed it") {
  Rig rig({{"tap"}, {.name = "hum", .sound = constant(0, 100), .loop = true}});
  Takes takes = takesOf({constant(0.25F, 1000)});
  const std::weak_ptr watcher = takes;
  rig.store("first", "tap", std::move(takes));
  rig.play("tap");
  rig.play("hum");
  rig.runTo(10);
  rig.store("first", "tap", takesOf({constant(0.5F, 1000)}));
  rig.advanceTo(2000);
  rig.freeUnused();
  CHECK_FALSE(watcher.expired());
  CHECK(rig.left(999) == 0.25F);
  rig.runTo(2001);
  CHECK_FALSE(watcher.expired());
  rig.store("first", "hum", takesOf({constant(0.125F, 100)}));
  CHECK(watcher.expired());
  CHECK(rig.left(2001 + 432) == 0.0625F);
}

TEST_CASE("sounds replaced within one frame do not pile up") {
  Rig rig({{.name = "hum", .loop = true}});
  rig.play("hum");
  rig.runTo(10);
  Takes takes = takesOf({constant(0.25F, 1000)});
  const std::weak_ptr watcher = takes;
  rig.store("first", "hum", std::move(takes));
  rig.store("first", "hum", takesOf({constant(0.5F, 1000)}));
  CHECK_FALSE(watcher.expired());
  rig.runTo(10);
  rig.freeUnused();
  CHECK(watcher.expired());
}

TEST_CASE("a removed pack's voices play on, and then its sounds are freed") {
  Rig rig({{"tap"}});
  Takes takes = takesOf({constant(0.25F, 1000)});
  const std::weak_ptr watcher = takes;
  rig.store("first", "tap", std::move(takes));
  addTestPack(rig, "second", {{"tap", constant(0.5F, 10)}});
  rig.play("tap");
  rig.removePack("first");
  CHECK(rig.pack().empty());
  CHECK(rig.play("tap").outcome == Outcome::UnknownCue);
  CHECK_THROWS_WITH(rig.removePack("first"), ContainsSubstring("no pack 'first'"));
  CHECK(rig.left(999) == 0.25F);
  CHECK_FALSE(watcher.expired());
  rig.freeUnused();
  CHECK(watcher.expired());
  rig.setPack("second");
  rig.play("tap");
  CHECK(rig.left(1000) == 0.5F);
}

TEST_CASE("sounds that the mixer could not play are refused") {
  Rig rig({{"tap"}});
  const auto storing = [&](Audio audio) { rig.store("first", "tap", takesOf({std::move(audio)})); };
  CHECK_THROWS_WITH(storing({44100, {{0.5F}}}), ContainsSubstring("44100 Hz"));
  CHECK_THROWS_AS(storing({48000, {}}), Error);
  CHECK_THROWS_AS(storing({48000, {{0.5F}, {}}}), Error);
  CHECK_THROWS_AS(rig.store("first", "tap", takesOf({})), Error);
  CHECK_THROWS_WITH(rig.store("first", "top", nullptr), ContainsSubstring("no cue 'top'"));
  CHECK(rig.play("tap").started());
}

}  // namespace uisfx::engine
