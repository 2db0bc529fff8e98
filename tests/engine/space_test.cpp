#include <cmath>
#include <numbers>

#include "engine/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

TestCue beacon(Rolloff rolloff = Rolloff::Linear) {
  return {"beacon",
          constant(0.5F, 100),
          "ui",
          true,
          {.cooldown = {0.001}, .distance = DistanceRange{2, 32, rolloff}}};
}

}  // namespace

TEST_CASE("gain falls from the minimum distance to the maximum") {
  const auto [rolloff, distance, gain] = GENERATE(table<Rolloff, double, double>({
      {Rolloff::Linear, 0, 1},
      {Rolloff::Linear, 2, 1},
      {Rolloff::Linear, 17, 0.5},
      {Rolloff::Linear, 32, 0},
      {Rolloff::Logarithmic, 4, 0.75},
      {Rolloff::Logarithmic, 8, 0.5},
      {Rolloff::Logarithmic, 32, 0},
  }));
  Rig rig({beacon(rolloff)});
  CHECK(rig.play("beacon", {.position = Vec3{0, 0, -32.01}}).outcome == Outcome::OutOfRange);
  CHECK(rig.play("beacon", {.position = Vec3{0, 0, -distance}}).started());
  CHECK(rig.play("beacon", {.position = Vec3{0, 0, -99}}).outcome == Outcome::Cooldown);
  CHECK_THAT(rig.left(0), WithinAbs(0.5 * gain, 1e-7));
  CHECK(rig.right(0) == rig.left(0));
  CHECK(rig.play("beacon", {.cooldown = Seconds{}, .position = Vec3{0, 0, -99}}).outcome ==
        Outcome::OutOfRange);
}

TEST_CASE("the pan follows the way the listener faces") {
  Rig rig({beacon()});
  rig.play("beacon", {.position = Vec3{2, 0, 0}});
  CHECK(rig.left(0) == 0);
  CHECK_THAT(rig.right(0), WithinAbs(std::sqrt(0.5), 1e-7));
  rig.setListener({.forward = {0, 0, 5}});
  CHECK_THAT(rig.left(481), WithinAbs(0.5, 1e-7));
  CHECK(rig.right(961) == 0);
  CHECK(rig.setListener({.forward = {0, 1, 0}}) == Change::Ignored);
  rig.setListener({.position = {50, 0, 0}});
  CHECK(rig.stops().at(0).reason == StopReason::OutOfRange);
}

TEST_CASE("inside the minimum distance the pan closes to the centre") {
  const double x = GENERATE(-1.0, -0.001, 0.0, 0.5, 2.0);
  Rig rig({beacon()});
  rig.play("beacon", {.position = Vec3{x, 0, 0}});
  const double angle = (x / 2 + 1) * std::numbers::pi / 4;
  CHECK_THAT(rig.left(0), WithinAbs(std::sqrt(0.5) * std::cos(angle), 1e-7));
  CHECK_THAT(rig.right(0), WithinAbs(std::sqrt(0.5) * std::sin(angle), 1e-7));
}

TEST_CASE("a voice follows its emitter, and fades when it goes or leaves the range") {
  Rig rig({beacon(), {"plain", constant(0.25F, 100)}});
  rig.moveEmitter(7, {0, 0, -1});
  const Handle voice = rig.play("beacon", {.emitter = 7}).handle;
  rig.runTo(100);
  rig.moveEmitter(7, {0, 0, -17});
  rig.moveEmitter(8, {0, 0, -99});
  rig.setListener({});
  CHECK(rig.left(100) == 0.5F);
  CHECK(rig.left(1999) == 0.25F);

  const bool removed = GENERATE(true, false);
  CHECK((removed ? rig.removeEmitter(7) : rig.moveEmitter(7, {0, 0, -33})) == Change::Done);
  CHECK(rig.stops().at(0).reason ==
        (removed ? StopReason::EmitterRemoved : StopReason::OutOfRange));
  CHECK(rig.left(2360) == 0.125F);

  // The next voice in that slot keeps nothing: no position, gain, fade or looping.
  rig.runTo(3000);
  REQUIRE(rig.play("plain").handle.slot == voice.slot);
  rig.moveEmitter(7, {99, 0, 0});
  CHECK(rig.left(3099) == 0.25F);
  CHECK(rig.left(3100) == 0);
}

}  // namespace uisfx::engine
