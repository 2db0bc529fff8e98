#include <uisfx/core/elementary.hpp>
#include <uisfx/core/random.hpp>

#include "support/catch.hpp"
#include "support/signals.hpp"

using namespace uisfx;

TEST_CASE("the elementary functions agree with libm") {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double x = random.between(-20, 20);
    CAPTURE(x);
    REQUIRE_THAT(maths::sinTurns(x), WithinAbs(std::sin(test::kTurn * x), 1e-13));
    REQUIRE_THAT(maths::cosTurns(x), WithinAbs(std::cos(test::kTurn * x), 1e-13));
    REQUIRE_THAT(maths::exp2(x), WithinRel(std::exp2(x), 1e-13));
    REQUIRE_THAT(maths::log2(std::exp2(x)), WithinAbs(x, 1e-13));
    REQUIRE_THAT(maths::tanh(x), WithinAbs(std::tanh(x), 1e-13));
  }
}

TEST_CASE("unit conversions are exact where a recipe expects no change") {
  CHECK(maths::toAmplitude({0}) == 1);
  CHECK(maths::toRatio({12}) == 2);
  CHECK(maths::pow(3.7, 0) == 1);
  CHECK(maths::exp2(-2000) == 0);
}

TEST_CASE("panning keeps the power") {
  for (const double pan : {-1.0, -0.3, 0.0, 0.8}) {
    const auto [left, right] = maths::panGains(pan);
    CHECK_THAT(left * left + right * right, WithinAbs(2, 1e-12));
  }
  CHECK(maths::panGains(-1).right == 0);
}
