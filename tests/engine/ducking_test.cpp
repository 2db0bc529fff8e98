#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

const std::vector<TestCue> kDuckedCues{{"bed", constant(0.5F, 100), "beds", true},
                                       {"alarm", constant(0, 4800), "alarms"},
                                       {"voice", constant(0, 4800), "speech"}};

MixRules duckedMix() {
  MixRules mix;
  mix.buses["alarms"].outputs = {"alerts"};
  mix.buses["beds"].ducks = {{"alerts", {-20}, {0.02}, {0.1}}, {"speech", {-6}, {0.02}, {0.1}}};
  mix.buses["music"].ducks = {{"alerts", {-40}, {0.05}, {0.1}}};
  return mix;
}

}  // namespace

TEST_CASE("a bus falls over the attack while another sounds, and rises over the release") {
  Rig rig(kDuckedCues, {}, duckedMix());
  rig.play("bed");
  rig.play("alarm", {.at = 1000});
  rig.play("voice", {.at = 2000});
  rig.runTo(12000);
  for (const auto& [frame, gain] : {std::pair{1000, 1.0},
                                    {1480, 0.55},
                                    {1960, 0.1},
                                    {5800, 0.1},
                                    {7000, 0.325},
                                    {10600, 0.896081},
                                    {11600, 1.0}}) {
    CAPTURE(frame);
    CHECK_THAT(rig.left(frame), WithinAbs(0.5 * gain, 1e-6));
  }
}

TEST_CASE("an app reads the gain for a bus that it plays itself, also across a change of mix") {
  Rig rig(kDuckedCues, {}, duckedMix());
  CHECK(rig.duckGain("music") == 1);
  const Handle alarm = rig.play("alarm", {.loop = true}).handle;
  rig.runTo(1200);
  CHECK_THAT(rig.duckGain("music"), WithinAbs(0.505, 1e-6));
  rig.changeBus("beds", {.gain = Decibels{-3}});
  rig.setPack("first");
  CHECK_THAT(rig.duckGain("music"), WithinAbs(0.505, 1e-6));
  rig.runTo(2400);
  CHECK_THAT(rig.duckGain("music"), WithinAbs(0.01, 1e-6));
  CHECK(rig.duckGain("no such bus") == 1);

  // What cannot be heard ducks nothing.
  const int silencer = GENERATE(0, 1, 2, 3);
  if (silencer == 0) rig.pause(alarm);
  if (silencer == 1) rig.changeBus("alarms", {.mute = true});
  if (silencer == 2) rig.disconnect("alerts", "master");
  if (silencer == 3) rig.setVolume(0);
  rig.runTo(2400 + 4800);
  CHECK(rig.duckGain("music") == 1);
}

}  // namespace uisfx::engine
