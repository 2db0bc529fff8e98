#include <uisfx/core/random.hpp>
#include <uisfx/synth/meters.hpp>

#include <numeric>

#include "oracle.hpp"
#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

TEST_CASE("100 ms of 997 Hz with a -20 dBFS peak reads -26.0 LUFS") {
  Audio tone{48000, {sine(997, 4800)}};
  for (float& x : tone.channels[0]) x *= 0.1F;
  CHECK_THAT(measureLoudness(tone, false).value, WithinAbs(-26.02, 0.02));
  CHECK_THAT(measureLoudness(tone, true).value, WithinAbs(-20, 0.05));
}

TEST_CASE("the true peak is found between samples") {
  const Audio tone{48000, {sine(12000, 4800, 48000, kTurn / 8)}};
  CHECK_THAT(decibels(peakOf(tone.channels[0])), WithinAbs(-3.01, 0.01));
  CHECK_THAT(measureTruePeak(tone, true).value, WithinAbs(0, 0.05));
}

TEST_CASE("mastered sounds meet their loudness or ceiling, as libebur128 hears them") {
  const int seed = GENERATE(range(0, 16));
  Random random(seed);
  const int rate = std::array{48000, 44100, 16000, 96000}[seed % 4];
  const std::array<SoundSource, 3> sources{Oscillator{}, Noise{NoiseColor::Pink}, Fm{1.4, 2}};
  const Layer layer{.source = sources[seed % 3],
                    .envelope = {.decay = Seconds{0.01 * std::exp2(random.between(0, 7))}},
                    .filters = {{FilterType::Lowpass, {3000}}},
                    .pan = seed % 5 == 0 ? 0.6 : 0};
  Plan plan = planOf(layer, noteOf(60 * std::exp2(random.between(0, 5)), 0.1));
  if (seed > 12) plan.loop = Seconds{random.between(0.25, 0.6)};
  CAPTURE(seed);

  const Sound sound = master(plan, {rate, seed % 2 == 0 ? 16 : 24});
  const Reading oracle = readWithOracle(toAudio(sound.pcm), plan.loop.has_value());
  CHECK_THAT(sound.loudness.value, WithinAbs(oracle.loudness, 0.1));
  CHECK_THAT(sound.truePeak.value, WithinAbs(oracle.truePeak, 0.15));
  CHECK_THAT(sound.atCeiling ? sound.truePeak.value + 6 : sound.loudness.value + 25,
             WithinAbs(0, 1e-9));
  CHECK(sound.truePeak.value < -5.999);
  CHECK(sound.loudness.value < -24.999);
}

TEST_CASE("a one-shot has no dead air, no mean, and 5 ms of silence at its end") {
  Note late = noteOf(50, 0.03);  // a cycle and a half, so the mean is far from zero
  late.at = {0.25};
  const Sound sound = master(planOf({}, late));
  const auto out = toAudio(sound.pcm).channels.at(0);
  CHECK_THAT(sound.trimmed.value, WithinAbs(0.249, 0.0002));
  CHECK_THAT(sound.pcm.seconds(), WithinAbs(0.041, 0.0002));
  CHECK(peakOf(Signal(out).last(240)) == 0);
  CHECK(out.front() == 0);
  CHECK(std::abs(std::accumulate(out.begin(), out.end(), 0.0) / 2000) < 1e-5);
}

TEST_CASE("a loop has its exact length, and a note that crosses the join carries on") {
  Note crossing = noteOf(440, 0.2);
  crossing.at = {0.9};
  Plan plan = planOf({}, crossing);
  plan.loop = Seconds{1};
  const auto loop = toAudio(master(plan).pcm).channels.at(0);
  REQUIRE(loop.size() == 48000);
  std::vector<float> join(loop.end() - 4000, loop.end());
  join.insert(join.end(), loop.begin(), loop.begin() + 4000);
  CHECK_THAT(levelAt(join, 440), WithinAbs(decibels(peakOf(loop)), 0.01));
  CHECK(levelAt(join, 2000) < -100);
}

TEST_CASE("takes share the first one's gain, but never pass the ceiling") {
  std::vector<Plan> takes(3, planOf({}, noteOf(1000, 0.2)));
  takes[1].parts[0].notes[0].gain = {-3};
  takes[2].parts[0].notes[0].gain = {30};
  const auto sounds = renderTakes(takes, {});
  CHECK_THAT(sounds[1].loudness.value, WithinAbs(-28, 0.001));
  CHECK_THAT(sounds[2].truePeak.value, WithinAbs(-6, 0.001));
}

TEST_CASE("a sound is mono unless its channels differ or two are asked for") {
  const Plan centred = planOf({}, {});
  const Plan aside = planOf({.pan = 0.5}, {});
  CHECK(master(centred).pcm.channels == 1);
  CHECK(master(planOf({.pan = 1e-12}, {})).pcm.channels == 1);
  CHECK(master(aside).pcm.channels == 2);
  CHECK(toAudio(master(centred, {.channels = 2}).pcm).channels.at(1) ==
        toAudio(master(centred).pcm).channels.at(0));
  const Audio folded = toAudio(master(aside, {.channels = 1}).pcm);
  CHECK(folded.channels.size() == 1);
  CHECK_THAT(readWithOracle(folded, false).loudness, WithinAbs(-25, 0.1));
}

TEST_CASE("a plan with nothing audible gives silence") {
  const Plan plan = GENERATE(Plan{}, planOf({}, noteOf(6000, 0.1), {Drive{}, Reverb{}, Crush{}}));
  const Sound sound = master(plan, {8000});
  CHECK(sound.loudness.value == kSilence);
  CHECK(sound.pcm.frames() >= 40);
  CHECK(peakOf(toAudio(sound.pcm).channels.at(0)) == 0);
}
