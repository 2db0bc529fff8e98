#include <uisfx/core/error.hpp>

#include <cmath>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("the validity checks refuse in order") {
  Rig rig({{"tap"}, {.name = "far", .rules = {.distance = DistanceRange{}}}, {"absent"}});
  rig.store("first", "absent", nullptr);
  rig.setEnabled(false);
  const PlayOptions broken{.volume = NAN};
  CHECK(rig.play("nothing", broken).outcome == Outcome::UnknownCue);
  CHECK(rig.play("absent", broken).outcome == Outcome::NotLoaded);
  for (const PlayOptions& options : {broken,
                                     {.pan = NAN},
                                     {.rate = NAN},
                                     {.cooldown = Seconds{NAN}},
                                     {.fadeIn = {{NAN}}},
                                     {.position = Vec3{0, INFINITY, 0}}}) {
    CHECK(rig.play("tap", options).outcome == Outcome::InvalidOptions);
  }
  CHECK(rig.play("far").outcome == Outcome::InvalidOptions);
  CHECK(rig.play("far", {.emitter = 7}).outcome == Outcome::InvalidOptions);
  CHECK(rig.play("tap").outcome == Outcome::Disabled);
  CHECK(rig.left(100) == 0);
  CHECK(Engine().play("tap").outcome == Outcome::UnknownCue);
}

TEST_CASE("hover at 0, 59 and 60 ms is played, refused, played") {
  Rig rig({{.name = "hover", .sound = staircase(4320), .rules = {.cooldown = {0.06}}}});
  const PlayResult first = rig.play("hover");
  CHECK(first.started());
  rig.runTo(59 * kMs);
  const PlayResult second = rig.play("hover");
  CHECK(second.outcome == Outcome::Cooldown);
  CHECK(second.handle == first.handle);
  rig.runTo(60 * kMs - 1);
  CHECK(rig.play("hover").outcome == Outcome::Cooldown);
  rig.runTo(60 * kMs);
  CHECK(rig.play("hover").started());

  CHECK(rig.left(2879) == 2880 * 0x1p-16F);
  CHECK(rig.left(2880) == (2881 + 1) * 0x1p-16F);
  CHECK(rig.left(3600) == 721 * 0x1p-16F);
  const Notice stop = rig.stops().at(0);
  CHECK(std::tuple(stop.frame, stop.id, stop.reason, stop.end) ==
        std::tuple(2880, 1U, StopReason::Restarted, 3744));
}

TEST_CASE("the cooldown is the play's, else the player's, else the cue's, and at most 10 s") {
  const std::vector<TestCue> cues{
      {.name = "tap", .sound = constant(0.1F, 10), .rules = {.cooldown = {0.06}}}};
  Rig rig(cues, {.cooldown = Seconds{0.01}});
  rig.play("tap");
  rig.runTo(10 * kMs - 1);
  const PlayResult refused = rig.play("tap");
  CHECK(refused.outcome == Outcome::Cooldown);
  CHECK_FALSE(refused.handle);
  rig.runTo(10 * kMs);
  CHECK(rig.play("tap").started());
  CHECK(rig.play("tap", {.cooldown = Seconds{-5}}).started());
  rig.advanceTo(10'010 * kMs - 1);
  CHECK(rig.play("tap", {.cooldown = Seconds{99}}).outcome == Outcome::Cooldown);
  rig.advanceTo(10'010 * kMs);
  CHECK(rig.play("tap", {.cooldown = Seconds{99}}).started());
}

TEST_CASE("loops ignore a retrigger, and overlapping instances are not seen by one") {
  Rig rig({{.name = "hum", .loop = true}, {"tap"}});
  const Handle hum = rig.play("hum").handle;
  const PlayResult again = rig.play("hum");
  CHECK(again.outcome == Outcome::AlreadyPlaying);
  CHECK(again.handle == hum);
  rig.stop(hum);

  rig.runTo(1000);
  const Handle current = rig.play("tap").handle;
  const Handle independent = rig.play("tap", kOverlap).handle;
  CHECK(rig.left(1000) == 0.125F);
  CHECK(rig.play("tap", {.retrigger = Retrigger::Ignore}).handle == current);
  rig.play("tap");
  CHECK(rig.state(current) == VoiceState::Ended);
  CHECK(rig.state(independent) == VoiceState::Playing);
  CHECK(rig.left(2000) == 0.125F);
}

TEST_CASE("the ninth voice starts 864 frames after the oldest one-shot is stopped") {
  Rig rig({{.name = "hum", .sound = constant(0.125F, 100), .loop = true},
           {"quiet", constant(0, 48000)},
           {"ninth", constant(0.5F, 100)}});
  const Handle loop = rig.play("hum").handle;
  const Handle oldest = rig.play("quiet", kOverlap).handle;
  for (int i = 0; i < 6; ++i) rig.play("quiet", kOverlap);
  rig.runTo(1000);
  const Handle ninth = rig.play("ninth").handle;

  CHECK(rig.state(ninth) == VoiceState::Waiting);
  REQUIRE(rig.stops().size() == 1);
  CHECK(rig.stops()[0].handle == oldest);
  CHECK(rig.stops()[0].reason == StopReason::Stolen);
  CHECK(rig.stops()[0].frame == 1000);
  CHECK(rig.plays().back().start == 1864);
  CHECK(rig.left(1863) == 0.125F);
  CHECK(rig.left(1864) == 0.625F);
  CHECK(rig.left(1964) == 0.125F);
  CHECK(rig.state(loop) == VoiceState::Playing);
}

TEST_CASE("the oldest loop is stolen only when there is no one-shot") {
  Rig rig({{.name = "hum", .loop = true}, {"tap"}}, {.voices = 2});
  const Handle oldest = rig.play("hum", kOverlap).handle;
  rig.play("hum", kOverlap);
  rig.play("tap");
  CHECK(rig.stops().at(0).handle == oldest);
}

TEST_CASE("a waiting voice counts, and never sounds if it is stopped") {
  Rig rig({{"a", constant(0, 48000)}, {"b", constant(0.5F, 48000)}, {"c", constant(0.25F, 48000)}},
          {.voices = 1});
  rig.play("a");
  rig.runTo(100);
  rig.play("b");
  rig.runTo(200);
  rig.play("c");
  CHECK(rig.stops().at(1).end == 200);
  CHECK(rig.left(1064) == 0.25F);
  CHECK(std::count(rig.stereo.begin(), rig.stereo.end(), 0.0F) == 2 * 1064);
}

TEST_CASE("the ceiling is held to 1 to 32") {
  CHECK(Engine().config().voices == 8);
  CHECK(Engine({.voices = 0}).config().voices == 1);
  Rig rig({{"tap"}}, {.voices = 99});
  for (int i = 0; i < 32; ++i) rig.play("tap", kOverlap);
  CHECK(rig.stops().empty());
  rig.play("tap", kOverlap);
  CHECK(rig.stops().size() == 1);
  CHECK_THROWS_AS(Engine({.sampleRate = 0}), Error);
}

TEST_CASE("a limit discards the new voice, stops the oldest or fades it") {
  const auto whenFull = GENERATE(WhenFull::DiscardNew, WhenFull::StopOldest, WhenFull::FadeOldest);
  const bool ofCue = GENERATE(true, false);
  TestCue tap{"tap", constant(0.25F, 48000)};
  CategoryRules category{.fade = {0.1}};
  (ofCue ? tap.rules.limit : category.limit) = VoiceLimit{2, whenFull};
  Rig rig({tap, {"other", constant(0, 48000), "elsewhere"}}, {}, {{{"ui", category}}});
  rig.play("other");
  const Handle oldest = rig.play("tap", kOverlap).handle;
  rig.play("tap", kOverlap);
  rig.runTo(100);
  const PlayResult third = rig.play("tap", kOverlap);

  if (whenFull == WhenFull::DiscardNew) {
    CHECK(third.outcome == (ofCue ? Outcome::CueLimit : Outcome::CategoryLimit));
    CHECK(rig.left(460) == 0.5F);
    return;
  }
  const Frame fade = whenFull == WhenFull::FadeOldest ? 4800 : 720;
  const Notice stop = rig.stops().at(0);
  CHECK(stop.handle == oldest);
  CHECK(stop.reason == (ofCue ? StopReason::CueLimit : StopReason::CategoryLimit));
  CHECK(stop.end == 100 + fade + 144);
  CHECK(rig.left(100) == 0.75F);
  CHECK(rig.left(100 + fade / 2) == 0.625F);
  CHECK(rig.left(100 + fade) == 0.5F);
}

TEST_CASE("room made at one level counts at the next") {
  const MixRules mix{{{"ui", {.limit = VoiceLimit{1, WhenFull::DiscardNew}}}}};
  Rig rig({{.name = "tap", .rules = {.limit = VoiceLimit{1}}}}, {.voices = 1}, mix);
  rig.play("tap");
  rig.runTo(100);
  CHECK(rig.play("tap").started());
  CHECK(rig.play("tap", kOverlap).started());
  CHECK(rig.plays().back().start == 100);
  CHECK(rig.stops().at(0).reason == StopReason::Restarted);
  CHECK(rig.stops().at(1).reason == StopReason::CueLimit);
  CHECK(rig.stops().size() == 2);
}

TEST_CASE("victims come from the lowest priority, and never from a higher one") {
  Rig rig({{.name = "high", .rules = {.priority = 5}},
           {.name = "middle", .rules = {.priority = 2}},
           {.name = "low-loop", .loop = true, .rules = {.priority = 1}},
           {"lowest"}},
          {.voices = 2});
  rig.play("high");
  rig.play("low-loop");
  CHECK(rig.play("lowest").outcome == Outcome::Outranked);
  CHECK(rig.play("middle").started());
  CHECK(rig.play("middle", kOverlap).started());
  CHECK(rig.stops().at(0).cue == "low-loop");
  CHECK(rig.stops().at(1).cue == "middle");

  Rig limited({{.name = "high", .rules = {.priority = 5}}, {"lowest"}}, {},
              {{{"ui", {.limit = VoiceLimit{1}}}}});
  limited.play("high");
  CHECK(limited.play("lowest").outcome == Outcome::CategoryLimit);
}

TEST_CASE("a refused play starts no cooldown and evicts nobody") {
  Rig rig(
      {{.name = "tap", .sound = constant(0.25F, 48000), .rules = {.cooldown = {0.01}}}, {"other"}},
      {.voices = 1, .slots = 2});
  rig.play("other");
  rig.runTo(100);
  const Handle tap = rig.play("tap").handle;
  rig.runTo(965);
  rig.play("tap");
  rig.runTo(1500);
  CHECK(rig.state(tap) == VoiceState::Ended);

  // One slot plays and one fades, so both a restart and a steal fail at the last check.
  CHECK(rig.play("tap").outcome == Outcome::NoFreeVoice);
  CHECK(rig.play("other").outcome == Outcome::NoFreeVoice);
  CHECK(rig.stops().size() == 2);
  CHECK_THAT(rig.left(1505), WithinAbs(0.25 + 0.25 * 0.25, 1e-7));
  rig.runTo(965 + 863);
  CHECK(rig.play("tap").outcome == Outcome::NoFreeVoice);
  CHECK(rig.left(965 + 863) == 0.25F);
  CHECK(rig.play("tap").started());
}

TEST_CASE("a silent victim's slot can be taken at once") {
  Rig rig({{"tap", constant(0.25F, 48000)}}, {.slots = 1});
  rig.pause(rig.play("tap").handle);
  CHECK(rig.play("tap").started());
  CHECK(rig.left(0) == 0.25F);
}

TEST_CASE("a full queue refuses plays, changes nothing and still takes stops") {
  Rig rig({{.name = "hum", .loop = true}, {.name = "tap", .rules = {.cooldown = {1}}}},
          {.slots = 4, .queue = 5});
  const Handle hum = rig.play("hum").handle;
  for (const double volume : {0.1, 0.2, 1.0}) CHECK(rig.setVolume(volume) == Change::Done);
  CHECK(rig.queueRoom() == 0);
  CHECK(rig.setVolume(0.5) == Change::QueueFull);
  CHECK(rig.volume() == 1);
  CHECK(rig.play("tap").outcome == Outcome::QueueFull);
  CHECK(rig.pause(hum) == Change::QueueFull);
  CHECK(rig.stop(hum) == Change::Done);
  CHECK(rig.left(720) == 0);
  CHECK(rig.play("tap").started());
}

TEST_CASE("statistics count plays, refusals, evictions and peaks") {
  Rig rig({{"tap"}, {.name = "hum", .category = "beds", .loop = true}}, {.voices = 3});
  rig.play("hum");
  rig.play("hum");
  rig.play("what");
  for (int i = 0; i < 4; ++i) rig.play("tap", kOverlap);
  const Statistics statistics = rig.statistics().value_or(Statistics{});
  CHECK(statistics.count(Outcome::Started) == 5);
  CHECK(statistics.count(Outcome::AlreadyPlaying) == 1);
  CHECK(statistics.count(Outcome::UnknownCue) == 1);
  CHECK(statistics.evictions == 2);
  CHECK(statistics.peakVoices == 3);
  CHECK(statistics.peakByCue == std::map<std::string, int>{{"hum", 1}, {"tap", 2}});
  CHECK(statistics.peakByCategory == std::map<std::string, int>{{"beds", 1}, {"ui", 2}});
}

}  // namespace uisfx::engine
