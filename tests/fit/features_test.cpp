#include <uisfx/fit/features.hpp>

#include "sounds.hpp"
#include "support/catch.hpp"

namespace uisfx::test {

TEST_CASE("even strikes are found as onsets and as a pulse") {
  Audio audio = silence(0.3);
  for (int i = 0; i < 5; ++i) strike(audio, 0.052 * i, 2500, {{1, 1, 0.01}, {2.3, 1, 0.005}});
  const fit::Features features = fit::analyse(fit::prepare(audio));
  REQUIRE(features.onsets.size() == 5);
  CHECK_THAT(features.onsets[3].at.value, WithinAbs(0.156, 0.001));
  REQUIRE(features.pulses.size() == 1);
  CHECK(features.pulses.front().count == 5);
  CHECK_THAT(features.pulses.front().every.value, WithinAbs(0.052, 0.0003));
}

TEST_CASE("a sweep is read as a glide that is cut off") {
  Audio audio = silence(0.3);
  double turns = 0;
  for (int i = 0; i < 9600; ++i) {
    turns += 1000 * std::exp2(i / 9600.0) / 48000;
    audio.channels.front()[i] = static_cast<float>(std::sin(kTurn * turns));
  }
  const fit::Tone tone = fit::analyse(fit::prepare(audio)).tones.at(0);
  CHECK(tone.cutOff);
  CHECK_THAT(tone.length.value, WithinAbs(0.2, 0.01));
  CHECK_THAT(tone.glide.value, WithinAbs(12, 0.6));
  CHECK_THAT(centsBetween(tone.frequency.value, 1000), WithinAbs(0, 20));
}

TEST_CASE("noise has no clear tones") {
  Audio audio = silence(0.5);
  addNoise(audio, 0.5, 11);
  CHECK(std::ranges::none_of(fit::analyse(fit::prepare(audio)).tones, &fit::Tone::isClear));
}

}  // namespace uisfx::test
