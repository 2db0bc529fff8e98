#include <cmath>
#include <limits>
#include <numbers>
#include <set>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;

TEST_CASE("a cue played alone comes out as it went in, and ends after its last frame") {
  Audio stereo = staircase(500);
  stereo.channels.emplace_back(500, -29204.0F / 32768);  // The most that -1 dBFS allows.
  const Audio sound = GENERATE_COPY(staircase(500), stereo);
  Rig rig({{"tap", sound}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(499);
  CHECK(rig.state(tap) == VoiceState::Playing);
  rig.runTo(500);
  CHECK(rig.state(tap) == VoiceState::Ended);
  for (Frame i = 0; i < 500; ++i) {
    REQUIRE(rig.left(i) == sound.channels.front()[i]);
    REQUIRE(rig.right(i) == sound.channels.back()[i]);
  }
  CHECK(rig.left(500) == 0);
  CHECK(rig.seen(Notice::Kind::End).at(0).frame == 500);
  CHECK(rig.stops().empty());
}

TEST_CASE("a stop ramps from the current gain to zero in 15 ms and ends at 18") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap", {.fadeIn = {{0.1}}}).handle;
  rig.runTo(2400);
  rig.stop(tap);
  CHECK(rig.state(tap) == VoiceState::Ended);
  for (Frame i = 0; i < 863; ++i) {
    const double gain = std::max(0.0, 1 - static_cast<double>(i) / 720);
    REQUIRE_THAT(rig.left(2400 + i), WithinAbs(0.25 * gain, 1e-7));
  }
  CHECK(rig.voices().at(0).state == VoiceState::Fading);
  rig.runTo(2400 + 864);
  CHECK(rig.voices().empty());
  CHECK(rig.seen(Notice::Kind::Faded).at(0).frame == 2400 + 864);
  CHECK(rig.seen(Notice::Kind::End).empty());
}

TEST_CASE("a burst of restarts within one frame sounds like one play") {
  Rig rig({{"tap", constant(0.05F, 2000)}});
  for (int i = 0; i < 10; ++i) rig.play("tap");
  for (Frame i = 0; i < 1000; ++i) REQUIRE(rig.left(i) == 0.05F);
}

TEST_CASE("fades follow their curves, in and out") {
  const Curve curve = GENERATE(Curve::Linear, Curve::EqualPower, Curve::Exponential);
  const auto rise = [&](Frame frame) {
    const double progress = static_cast<double>(frame) / 4800;
    if (curve == Curve::EqualPower) return std::sin(progress * std::numbers::pi / 2);
    return curve == Curve::Linear ? progress : (std::pow(1024, progress) - 1) / 1023;
  };
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap", {.fadeIn = {{0.1}, curve}}).handle;
  rig.runTo(10000);
  rig.stop(tap, {{0.1}, curve});
  for (Frame i = 0; i <= 4800; i += 200) {
    REQUIRE_THAT(rig.left(i), WithinAbs(0.5 * rise(i), 1e-7));
    REQUIRE_THAT(rig.left(10000 + i), WithinAbs(0.5 * rise(4800 - i), 1e-7));
  }
}

TEST_CASE("a stop with no fade falls during its 3 ms of rest") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(100);
  rig.stop(tap, {{0}});
  CHECK(rig.stops().at(0).end == 244);
  CHECK(rig.left(100) == 0.5F);
  CHECK_THAT(rig.left(172), WithinAbs(0.25, 1e-6));
  CHECK(rig.left(244) == 0);
}

TEST_CASE("a voice that is stopped before its first frame is not heard") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  const Handle tap = rig.play("tap").handle;
  if (GENERATE(false, true)) {
    rig.stop(tap);
  } else {
    rig.setEnabled(false);
  }
  for (Frame i = 0; i < 1000; ++i) REQUIRE(rig.left(i) == 0);
}

TEST_CASE("a paused voice fades to silence, counts, and resumes where it was") {
  Rig rig({{.name = "tap",
            .sound = staircase(1000),
            .rules = {.limit = VoiceLimit{1, WhenFull::DiscardNew}}}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(100);
  rig.pause(tap);
  CHECK(rig.left(100) == 101 * 0x1p-16F);
  CHECK(rig.left(460) == 461 * 0x1p-17F);
  CHECK(rig.left(820) == 0);
  rig.runTo(5000);
  CHECK(rig.state(tap) == VoiceState::Paused);
  CHECK(rig.play("tap", kOverlap).outcome == Outcome::CueLimit);
  rig.resume(tap);
  CHECK(rig.left(5000) == 0);
  CHECK(rig.left(5720) == 821 * 0x1p-16F);
  rig.runTo(6000);
  CHECK(rig.seen(Notice::Kind::End).at(0).frame == 5900);
}

TEST_CASE("pausing a category freezes its fades and leaves the others alone") {
  Rig rig({{"tap", constant(0.5F, 48000)}, {"other", constant(0.125F, 48000), "elsewhere"}});
  rig.play("other");
  rig.stop(rig.play("tap").handle, {{0.1}});
  rig.runTo(1680);
  rig.pauseCategory("ui");
  CHECK(rig.left(4999) == 0.125F);
  rig.resumeCategory("ui");
  CHECK(rig.left(5720) == 0.375F);
  CHECK(rig.left(8119) > 0.125F);
  CHECK(rig.left(8120) == 0.125F);
  CHECK(rig.pauseCategory("nowhere") == Change::Ignored);
  rig.stopCategory("elsewhere");
  CHECK(rig.left(8121 + 720) == 0);
}

TEST_CASE("stopping a paused voice is immediate, once the pause has faded out") {
  Rig rig({{"tap"}});
  const Handle tap = rig.play("tap").handle;
  rig.runTo(100);
  rig.pause(tap);
  const Frame stop = GENERATE(200, 820, 2000);
  rig.runTo(stop);
  rig.stop(tap);
  const Frame end = std::max(stop, Frame{820});
  CHECK(rig.stops().at(0).end == end);
  rig.runTo(end);
  CHECK(rig.voices().empty());
  CHECK(rig.left(end) == 0);
}

TEST_CASE("a stale handle cannot stop the sound that reused its slot") {
  Rig rig({{"short", constant(0.5F, 10)}, {"long", constant(0.25F, 48000)}});
  const Handle stale = rig.play("short").handle;
  rig.runTo(10);
  const Handle fresh = rig.play("long").handle;
  REQUIRE(fresh.slot == stale.slot);
  for (const Handle handle : {stale, Handle{}, Handle{9999, 1}}) {
    CHECK(rig.stop(handle) == Change::Ignored);
    CHECK(rig.pause(handle) == Change::Ignored);
  }
  CHECK(rig.left(2000) == 0.25F);
  CHECK(rig.stop(fresh) == Change::Done);
  CHECK(rig.stop(fresh, {{0}}) == Change::Ignored);
  CHECK(rig.left(2001 + 360) == 0.125F);
}

TEST_CASE("mono pans at equal power with a centre of unity, and stereo by balance") {
  Audio wide = constant(0.5F, 10);
  wide.channels.emplace_back(10, 0.25F);
  const double pan = GENERATE(-3.0, -1.0, -0.4, 0.0, 0.5, 1.0);
  const double held = std::clamp(pan, -1.0, 1.0);
  Rig rig({{"mono", constant(0.5F, 10)}, {"wide", wide}});
  rig.play("mono", {.volume = 0.5, .pan = pan});
  const double angle = (held + 1) * std::numbers::pi / 4;
  CHECK_THAT(rig.left(0), WithinAbs(0.25 * std::sqrt(2) * std::cos(angle), 1e-7));
  CHECK_THAT(rig.right(0), WithinAbs(0.25 * std::sqrt(2) * std::sin(angle), 1e-7));
  rig.runTo(10);
  rig.play("wide", {.pan = pan});
  CHECK_THAT(rig.left(10), WithinAbs(0.5 * std::min(1.0, 1 - held), 1e-7));
  CHECK_THAT(rig.right(10), WithinAbs(0.25 * std::min(1.0, 1 + held), 1e-7));
}

TEST_CASE("the rate changes pitch and length together, also across a loop's join") {
  const double rate = GENERATE(0.01, 0.25, 0.75, 1.5, 4.0, 9.0);
  const double held = std::clamp(rate, 0.25, 4.0);
  const auto wave = [](double frame) { return 0.5 * std::sin(2 * std::numbers::pi * frame / 100); };
  Audio sine = constant(0, 1200);
  for (int i = 0; i < 1200; ++i) sine.channels[0][i] = static_cast<float>(wave(i));
  Rig once({{"sine", sine}});
  once.play("sine", {.rate = rate});
  CHECK(once.plays().at(0).frames == std::lround(1200 / held));
  CHECK(once.left(std::lround(1200 / held) - 1) != 0);
  CHECK(once.left(std::lround(1200 / held)) == 0);

  Rig looped({{"sine", sine}});
  looped.play("sine", {.rate = rate, .loop = true});
  // The filter against aliases has a ripple, which scales the wave and must do nothing else.
  double along = 0, size = 0, worst = 0;
  for (int i = 0; i < 6000; ++i) {
    along += looped.left(i) * wave(i * held);
    size += wave(i * held) * wave(i * held);
  }
  const double gain = along / size;
  for (int i = 0; i < 6000; ++i) {
    worst = std::max(worst, std::abs(looped.left(i) - gain * wave(i * held)));
  }
  CHECK_THAT(gain, WithinAbs(1, 2e-4));
  CHECK(worst < 5e-6);
}

TEST_CASE("a loop repeats exactly, unless the play says otherwise") {
  Rig rig({{.name = "hum", .sound = staircase(7), .loop = true}});
  const Handle hum = rig.play("hum").handle;
  rig.runTo(1000);
  for (Frame i = 0; i < 1000; ++i) REQUIRE(rig.left(i) == static_cast<float>(i % 7 + 1) * 0x1p-16F);
  rig.stop(hum);
  rig.runTo(2000);
  rig.play("hum", {.loop = false});
  CHECK(rig.left(2006) > 0);
  CHECK(rig.left(2007) == 0);
}

TEST_CASE("takes start with the first and rotate in a seeded order with no repeat") {
  const auto order = [](std::uint64_t seed) {
    Rig rig({{"key"}}, {.seed = seed});
    rig.store(
        "first", "key",
        takesOf({constant(0.125F, 1), constant(0.25F, 1), constant(0.375F, 1), constant(0.5F, 1)}));
    std::vector<int> takes;
    for (Frame i = 0; i < 200; ++i) {
      if (seed == 1) rig.play("key", {.volume = NAN});
      rig.play("key");
      takes.push_back(static_cast<int>(rig.left(i) * 8));
    }
    CHECK(rig.plays().back().take == takes.back());
    return takes;
  };
  const std::vector<int> takes = order(0);
  CHECK(takes.front() == 1);
  CHECK(std::adjacent_find(takes.begin(), takes.end()) == takes.end());
  for (auto round = takes.begin(); round != takes.end(); round += 4) {
    REQUIRE(std::set(round, round + 4).size() == 4);
  }
  CHECK(order(0) == takes);
  CHECK(order(1) != takes);
  CHECK(order(1).front() == 1);
}

TEST_CASE("the master volume glides over 20 ms, and ignores a NaN") {
  Rig rig({{"tap", constant(0.5F, 48000)}});
  rig.play("tap");
  rig.runTo(100);
  rig.setVolume(0.5);
  CHECK(rig.setVolume(NAN) == Change::Ignored);
  CHECK(rig.left(100) == 0.5F);
  CHECK(rig.left(100 + 480) == 0.375F);
  CHECK(rig.left(100 + 959) > 0.25F);
  CHECK(rig.left(100 + 960) == 0.25F);
  CHECK(rig.volume() == 0.5);
}

TEST_CASE("disabling stops everything, even a long fade") {
  Rig rig({{.name = "hum", .loop = true}, {"tap"}, {"held"}});
  rig.play("hum");
  rig.stop(rig.play("tap").handle, {{0.9}});
  rig.pause(rig.play("held").handle);
  rig.runTo(100);
  rig.setEnabled(false);
  CHECK(rig.stops().back().reason == StopReason::Disabled);
  CHECK(rig.left(100 + 719) > 0);
  CHECK(rig.left(100 + 720) == 0);
  rig.runTo(100 + 864);
  CHECK(rig.voices().empty());
  rig.setEnabled(true);
  CHECK(rig.play("tap").started());
}

TEST_CASE("the clock can be run to the end of time") {
  Rig rig({{.name = "hum", .loop = true}, {"tap"}});
  const Handle hum = rig.play("hum").handle;
  rig.play("tap");
  rig.advanceTo(std::numeric_limits<Frame>::max());
  CHECK(rig.voices().size() == 1);
  CHECK(rig.play("tap").started());
  CHECK(rig.stop(hum) == Change::Done);
  CHECK(rig.stops().at(0).end == rig.now() + 864);
}

TEST_CASE("only the latest notices are kept") {
  Rig rig({{"tap"}});
  for (Frame frame = 0; frame < 3000; ++frame) {
    rig.advanceTo(frame);
    rig.play("what");
  }
  CHECK(rig.plays().size() == Engine::kNoticesKept);
  CHECK(rig.plays().back().frame == 2999);
}

}  // namespace uisfx::engine
