#include <uisfx/core/random.hpp>
#include <uisfx/dsp/simd.hpp>

#include "engine/listening.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

/// 50 ms from the middle of a full-scale tone, played at `rate`.
std::vector<float> toneAtRate(double hertz, double rate) {
  Rig rig({{"tone", tone(hertz, 1, 12000)}});
  rig.play("tone", {.rate = rate});
  rig.runTo(2700);
  return channelOf(Signal(rig.stereo).subspan(2 * 300), 0);
}

/// The engine holds a rate to 20 bits.
double exact(double rate) { return std::round(rate * 0x1p20) / 0x1p20; }

}  // namespace

TEST_CASE("aliases and images are 60 dB down at every rate") {
  Random random(7);
  double worst = -200;
  for (int trial = 0; trial < 400; ++trial) {
    const double rate =
        exact(trial < 72 ? 0.25 + (trial + 1) * 3.75 / 72 : 0.25 * std::pow(16, random.unit()));
    // Half the tones lie where the filter has least room: beside the lower Nyquist frequency.
    const double edge = 24000 / std::max(rate, 1.0);
    const double hertz = std::min(
        23990.0, trial % 2 == 0 ? random.between(100, 24000) : edge * random.between(0.9, 1.1));
    const std::vector<float> heard = toneAtRate(hertz, rate);
    const double pitch = hertz * rate;
    const double level = 3.01 + (pitch < 23900 ? restLevel(heard, {pitch}) : rmsLevel(heard));
    CAPTURE(rate, hertz);
    REQUIRE(level < -60);
    worst = std::max(worst, level);
  }
  CHECK(worst > -120);
}

TEST_CASE("a third of the lower sample rate passes unchanged") {
  const double rate = exact(GENERATE(0.25, 0.9, 1.06, 1.33, 1.5, 2.0, 2.7, 4.0));
  const double hertz = 15000 / std::max(rate, 1.0);
  CHECK_THAT(levelAt(toneAtRate(hertz, rate), hertz * rate), WithinAbs(0, 0.1));
}

TEST_CASE("every SIMD target resamples to the same bits") {
  const auto mixed = [] {
    Audio wide = tone(5000, 0.1, 777);
    wide.channels.push_back(tone(300, 0.1, 777).channels[0]);
    Rig rig({{"mono", tone(9000, 0.1, 3000)}, {.name = "wide", .sound = wide, .loop = true}});
    for (const double rate : {0.3, 1.06, 1.9, 4.0}) {
      for (const char* cue : {"mono", "wide"}) {
        rig.play(cue, {.rate = rate, .retrigger = Retrigger::Overlap});
      }
    }
    rig.runTo(2000);
    return rig.stereo;
  };
  const std::vector<float> expected = mixed();
  for (const std::string& target : dsp::simdTargets()) {
    REQUIRE(dsp::useSimdTarget(target));
    const bool same = mixed() == expected;
    REQUIRE(dsp::useSimdTarget(""));
    CAPTURE(target);
    CHECK(same);
  }
}

}  // namespace uisfx::engine
