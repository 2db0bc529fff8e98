#include "engine/listening.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("volume and pan glide on their own clocks, and the pan at equal power") {
  Rig rig({{.name = "hum", .sound = constant(0.5F, 100), .loop = true}});
  const Handle hum = rig.play("hum", {.pan = -1}).handle;
  rig.runTo(100);
  CHECK(rig.changeVoice(hum, {.volume = 0, .glide = {0.2}}) == Change::Done);
  rig.changeVoice(hum, {.pan = 1, .glide = {0.1}});
  for (Frame i = 0; i <= 9600; i += 60) {
    const double volume = std::sqrt(0.5) * (1 - static_cast<double>(i) / 9600);
    const double angle = kTurn / 4 * std::min(1.0, static_cast<double>(i) / 4800);
    REQUIRE_THAT(rig.left(100 + i), WithinAbs(volume * std::cos(angle), 1e-6));
    REQUIRE_THAT(rig.right(100 + i), WithinAbs(volume * std::sin(angle), 1e-6));
  }
  CHECK(rig.changeVoice(hum, {.volume = 1, .rate = NAN}) == Change::Ignored);
  rig.stop(hum);
  CHECK(rig.changeVoice(hum, {.volume = 1}) == Change::Ignored);
}

TEST_CASE("a change to a voice that is not being heard does not glide") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap").handle;
  rig.changeVoice(tap, {.volume = 0.5});
  CHECK(rig.left(0) == 0.25F);
  rig.pause(tap);
  rig.runTo(1000);
  rig.changeVoice(tap, {.volume = 0});
  rig.resume(tap);
  for (Frame i = 1000; i < 2000; ++i) REQUIRE(rig.left(i) == 0);
}

TEST_CASE("a rate glide is a straight sweep with no break in phase") {
  const auto [from, to] = GENERATE(table<double, double>({{1, 2}, {0.25, 4}, {3, 1}, {1, 0.5}}));
  Rig rig({{.name = "tone", .sound = tone(1000, 0.5, 480), .loop = true}});
  const Handle voice = rig.play("tone", {.rate = from}).handle;
  rig.runTo(1000);
  rig.changeVoice(voice, {.rate = to, .glide = {0.1}});
  rig.runTo(8000);
  double worst = 0;
  for (Frame i = 0; i < 8000; ++i) {
    const double after = std::max(0.0, static_cast<double>(i) - 1000);
    const double within = std::min(after, 4800.0);
    const double place =
        from * static_cast<double>(i) + (to - from) * (within * within / 9600 + after - within);
    worst = std::max(worst, std::abs(rig.left(i) - 0.5 * std::sin(kTurn * place / 48)));
  }
  CHECK(worst < 5e-4);
}

TEST_CASE("a tone that glides past the Nyquist frequency fades, and does not fold back") {
  Rig rig({{.name = "tone", .sound = tone(12000, 1, 480), .loop = true}});
  const Handle voice = rig.play("tone").handle;
  rig.changeVoice(voice, {.rate = 4, .glide = {0.3}});
  rig.runTo(19200);
  const std::vector<float> heard = channelOf(rig.stereo, 0);
  CHECK(rmsLevel(between(heard, 0, 0.02)) > -3.1);
  CHECK(decibels(peakOf(between(heard, 0.1, 0.4))) < -60);
}

TEST_CASE("a one-shot whose rate glides ends when it has been read") {
  Rig rig({{"tap", constant(0.5F, 10000)}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(1000);
  const auto [glide, end] =
      GENERATE(table<double, Frame>({{0.05, 1000 + 2400 + 1400}, {0.25, 7000}}));
  rig.changeVoice(tap, {.rate = 3, .glide = {glide}});
  CHECK_THAT(rig.left(end - 30), WithinAbs(0.5, 1e-3));
  CHECK(rig.left(end) == 0);
  CHECK(rig.seen(Notice::Kind::End).at(0).frame == end);
}

}  // namespace uisfx::engine
