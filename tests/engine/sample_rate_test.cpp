#include "engine/listening.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("voices, handles, cooldowns and the mix outlast a change of sample rate") {
  const int rate = GENERATE(8000, 44100, 96000);
  const auto at = [&](double seconds) { return 4800 + std::lround(seconds * rate); };
  Rig rig({{.name = "hum", .sound = tone(500, 0.4, 9600), .loop = true},
           {.name = "tap", .sound = constant(0, 14400), .rules = {.cooldown = {0.5}}},
           {"late", constant(0, 100)},
           {"gone"}});
  const Handle hum = rig.play("hum").handle;
  rig.play("tap");
  rig.play("late", {.delay = {0.4}});
  rig.stop(rig.play("gone").handle, {{9}});
  rig.setVolume(0.5);
  rig.changeBus("ui", {.gain = Decibels{-6.0206}});
  rig.runTo(4800);

  CHECK_THROWS_WITH(rig.setSampleRate(100), ContainsSubstring("8000 to 192000"));
  rig.setSampleRate(rate);
  CHECK(rig.config().sampleRate == rate);
  CHECK(rig.now() == 4800);
  CHECK(rig.voices().size() == 3);
  CHECK(rig.voices().at(0).progress == 0.5);
  CHECK(rig.play("tap").outcome == Outcome::NotLoaded);
  rig.store("first", "tap", takesOf({{rate, {{0}}}}));

  rig.runTo(at(0.4) - 1);
  CHECK(rig.play("tap").outcome == Outcome::Cooldown);
  rig.runTo(at(0.4));
  CHECK(rig.play("tap").started());
  CHECK(rig.seen(Notice::Kind::End).at(0).frame == at(0.2));
  CHECK(rig.plays().at(4).frame == at(0.3));
  double worst = 0;
  for (Frame i = at(0.015); i < at(0.4); ++i) {
    const double seconds = static_cast<double>(i - 4800) / rate;
    worst = std::max(worst, std::abs(rig.left(i) - 0.1 * std::sin(kTurn * 500 * seconds)));
  }
  CHECK(worst < 1e-4);
  CHECK(rig.stop(hum) == Change::Done);
  CHECK(rig.stops().back().end == at(0.418));
}

}  // namespace uisfx::engine
