#include <uisfx/core/random.hpp>

#include <tuple>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("a play that is due later starts on its frame, and leaves the clock alone") {
  Rig rig({{"tap", constant(0.5F, 100)}, {"other", constant(0.25F, 10)}});
  rig.runTo(50);
  const PlayResult later =
      rig.play("tap", GENERATE(PlayOptions{.at = 4850}, PlayOptions{.delay = {0.1}},
                               PlayOptions{.at = 2450, .delay = {0.05}}));
  CHECK(later.outcome == Outcome::Scheduled);
  CHECK(rig.state(later.handle) == VoiceState::Waiting);
  CHECK(rig.now() == 50);
  CHECK(rig.play("other", {.at = 7}).started());
  CHECK(rig.left(50) == 0.25F);
  CHECK(rig.left(4849) == 0);
  CHECK(rig.left(4850) == 0.5F);
  CHECK(rig.state(later.handle) == VoiceState::Playing);
  CHECK(rig.seen(Notice::Kind::Schedule).at(0).start == 4850);
  CHECK(std::pair(rig.plays().back().frame, rig.plays().back().id) == std::pair(4850L, 1UL));
}

TEST_CASE("a scheduled play that is stopped is never heard, and costs nobody their voice") {
  Rig rig({{"tap", constant(0.25F, 9000)}});
  rig.play("tap");
  const Handle later = rig.play("tap", {.at = 1000}).handle;
  rig.runTo(999);
  CHECK(rig.stop(later) == Change::Done);
  for (Frame i = 0; i < 3000; ++i) REQUIRE(rig.left(i) == 0.25F);
  CHECK(rig.plays().size() == 1);
}

TEST_CASE("pausing holds back what is scheduled") {
  Rig rig({{"tap", constant(0.25F, 100)}});
  rig.play("tap", {.at = 1000});
  rig.runTo(400);
  rig.pauseCategory("ui");
  rig.runTo(5000);
  rig.resumeCategory("ui");
  CHECK(rig.left(5599) == 0);
  CHECK(rig.left(5600) == 0.25F);
  CHECK(rig.plays().at(0).frame == 5600);
}

TEST_CASE("plays scheduled beyond the ceiling all sound, and on time even if they steal") {
  Rig rig({{"tick", constant(0.25F, 100)}, {.name = "hum", .sound = constant(0, 9), .loop = true}},
          {.voices = 1});
  for (Frame i = 1; i <= 40; ++i) rig.play("tick", {.at = 1000 * i});
  rig.play("hum");
  rig.runTo(41000);
  for (Frame i = 1; i <= 40; ++i) REQUIRE(rig.left(1000 * i) == 0.25F);
  REQUIRE(rig.stops().size() == 1);
  CHECK(std::pair(rig.stops()[0].frame, rig.stops()[0].reason) ==
        std::pair(1000L, StopReason::Stolen));
}

TEST_CASE("scheduling a play gives the decisions and samples of making it at that frame") {
  const std::uint64_t seed = GENERATE(range(0U, 30U));
  CAPTURE(seed);
  Random random(seed);
  const auto limit = [&] {
    return VoiceLimit{1 + static_cast<int>(random.below(3)),
                      static_cast<WhenFull>(random.below(3))};
  };
  std::vector<TestCue> cues;
  for (const char* name : {"a", "b", "c", "d"}) {
    cues.push_back({name,
                    staircase(500 + static_cast<Frame>(random.below(4000))),
                    random.below(2) == 0 ? "x" : "y",
                    random.below(5) == 0,
                    {{random.between(-0.01, 0.02)},
                     static_cast<Retrigger>(random.below(3)),
                     limit(),
                     static_cast<int>(random.below(2))}});
  }
  const MixRules mix{{{"x", {limit()}}, {"y", {limit()}}}};
  Rig ahead(cues, {.voices = 32}, mix);
  Rig onTime(cues, {.voices = 32}, mix);

  struct Play {
    Frame asked;
    Frame due;
    const char* cue;
  };
  std::vector<Play> plays;
  for (Frame due = 3000; due < 30000; due += 1 + static_cast<Frame>(random.below(600))) {
    const Frame early = random.below(3) == 0 ? 0 : static_cast<Frame>(random.below(3000));
    plays.push_back({due - early, due, cues[random.below(4)].name.c_str()});
    onTime.runTo(due);
    onTime.play(plays.back().cue);
  }
  std::ranges::stable_sort(plays, {}, &Play::asked);
  for (const Play& play : plays) {
    ahead.runTo(play.asked);
    ahead.play(play.cue, {.at = play.due});
  }

  const auto decisions = [](Rig& rig) {
    rig.runTo(36000);
    std::vector<std::tuple<Frame, std::string_view, Outcome, StopReason, Frame>> made;
    for (const auto& notices : {rig.plays(), rig.stops()}) {
      for (const Notice& each : notices) {
        made.emplace_back(each.frame, each.cue, each.outcome, each.reason, each.end);
      }
    }
    std::ranges::sort(made);
    return made;
  };
  CHECK(decisions(ahead) == decisions(onTime));
  CHECK(ahead.statistics() == onTime.statistics());
  // The voices are in other slots, and so are summed in another order.
  float worst = 0;
  for (Frame i = 0; i < 36000; ++i)
    worst = std::max(worst, std::abs(ahead.left(i) - onTime.left(i)));
  CHECK(worst < 1e-6F);
}

}  // namespace uisfx::engine
