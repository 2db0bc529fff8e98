#include <uisfx/core/random.hpp>

#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

namespace {

/// The level of a 1 kHz tone over the two cycles around `time`.
double toneLevelAt(Signal tone, double time, int rate = 48000) {
  return rmsLevel(between(tone, time - 0.001, time + 0.001, rate)) + 3.01;
}

double secondsOf(Signal signal) { return static_cast<double>(signal.size()) / 48000; }

/// The most that a signal differs from a sine of `hertz` going on as it was: 0 for a steady one.
double sharpestKink(Signal signal, double hertz) {
  double kink = 0;
  for (std::size_t i = 2; i < signal.size(); ++i) {
    const double expected = 2 * std::cos(kTurn * hertz / 48000) * signal[i - 1] - signal[i - 2];
    kink = std::max(kink, std::abs(signal[i] - expected));
  }
  return kink;
}

/// The highest level at 4 kHz of any 10 ms, which a low tone has only where it clicks.
double loudestSplash(Signal signal) {
  double loudest = -200;
  for (std::size_t at = 0; at + 480 <= signal.size(); at += 60) {
    loudest = std::max(loudest, levelAt(signal.subspan(at, 480), 4000));
  }
  return loudest;
}

}  // namespace

TEST_CASE("`hold` keeps full level, and the decay follows it") {
  const int rate = GENERATE(8000, 48000, 192000);
  const Layer layer{.envelope = {.attack = {0.01}, .decay = Seconds{0.3}, .hold = {0.1}}};
  const auto tone = play(layer, noteOf(1000, 0.02), rate);
  CHECK_THAT(toneLevelAt(tone, 0.105, rate), WithinAbs(0, 0.05));
  CHECK_THAT(toneLevelAt(tone, 0.26, rate), WithinAbs(-30, 0.2));
  CHECK_THAT(toneLevelAt(tone, 0.41, rate), WithinAbs(-60, 0.2));
}

TEST_CASE("a decay settles at `sustain` until the note is over") {
  const Layer layer{.envelope = {.attack = {},
                                 .decay = Seconds{0.15},
                                 .release = Seconds{0.05},
                                 .sustain = Decibels{-12}}};
  const auto tone = play(layer, noteOf(1000, 0.5));
  CHECK_THAT(toneLevelAt(tone, 0.05), WithinAbs(decibels(0.2512 + 0.7488 * 0.1), 0.1));
  CHECK_THAT(toneLevelAt(tone, 0.49), WithinAbs(-12, 0.05));
  CHECK_THAT(toneLevelAt(tone, 0.525), WithinAbs(-18, 0.2));
  CHECK_THAT(secondsOf(tone), WithinAbs(0.55, 1e-4));
  CHECK(sharpestKink(Signal(tone).subspan(48), 1000) < 1e-3);
}

TEST_CASE("the level follows its points in straight lines of decibels") {
  const int rate = GENERATE(16000, 44100, 192000);
  const Layer layer{
      .envelope = {.points = {{{0.05}, -20}, {{0.15}, 0}, {{0.25}, -30}, {{0.35}, -10}}}};
  const auto tone = play(layer, noteOf(1000, 0.5), rate);
  for (const auto& [time, level] :
       {std::pair{0.02, -20}, {0.1, -10}, {0.2, -15}, {0.3, -20}, {0.45, -10}}) {
    CHECK_THAT(toneLevelAt(tone, time, rate), WithinAbs(level, 0.15));
  }
}

TEST_CASE("a curve that ends in silence rings out, and `ring` stretches only its fall") {
  const Layer layer{.envelope = {.points = {{{0}, -20}, {{0.1}, 0}, {{0.3}, -60}}}};
  Note note = noteOf(1000, 0.01);
  note.ring = GENERATE(0.5, 1.0, 2.0);
  const auto tone = play(layer, note);
  CHECK_THAT(toneLevelAt(tone, 0.05), WithinAbs(-10, 0.1));
  CHECK_THAT(toneLevelAt(tone, 0.1 + 0.1 * note.ring), WithinAbs(-30, 0.2));
  CHECK_THAT(secondsOf(tone), WithinAbs(0.1 + 0.2 * note.ring, 1e-4));
  CHECK_THAT(durationOf(planOf(layer, note)).value, WithinAbs(secondsOf(tone), 1e-4));
}

TEST_CASE("the corners of random curves do not click") {
  auto clicking = sine(200, 4800);
  for (float& sample : std::span(clicking).subspan(2460)) sample *= 0.97F;
  REQUIRE(loudestSplash(clicking) > -70);
  Random random(3);
  for (int count = 0; count < 30; ++count) {
    Layer layer{.envelope = {.attack = {0.005}}};
    for (double at = 0; layer.envelope.points.size() < 12; at += random.between(0.005, 0.03)) {
      layer.envelope.points.push_back({{at}, random.between(-30, 0)});
      layer.bend.points.push_back({{at}, random.between(-1, 1)});
    }
    CHECK(loudestSplash(play(layer, noteOf(200, 0.3))) < -70);
  }
}

TEST_CASE("the pitch follows its points, on top of the glide") {
  const Layer layer{.bend = {.points = {{{0.1}, 12}, {{0.3}, -12}}}};
  Note note = noteOf(1000, 0.5);
  const auto tone = play(layer, note);
  CHECK_THAT(pitchOf(between(tone, 0.01, 0.09)), WithinRel(2000, 1e-4));
  CHECK_THAT(pitchOf(between(tone, 0.195, 0.205)), WithinRel(1000, 5e-3));
  CHECK_THAT(pitchOf(between(tone, 0.31, 0.49)), WithinRel(500, 1e-4));
  note.glide = {12};
  CHECK_THAT(pitchOf(between(play(layer, note), 0.39, 0.41)),
             WithinRel(500 * std::pow(2, 0.8), 5e-3));
}

TEST_CASE("a curve brings a partial down from above the Nyquist frequency") {
  const Layer layer{.source = Additive{{{30}}}, .bend = {.points = {{{0}, 0}, {{0.05}, -24}}}};
  CHECK_THAT(levelAt(between(play(layer, noteOf(1000, 0.2)), 0.06, 0.19), 7500), WithinAbs(0, 0.1));
}

TEST_CASE("a recording that a curve slows plays to its end") {
  const auto recording = std::make_shared<Audio>(Audio{48000, {sine(1000, 4800)}});
  const auto tone = play({.source = Sample{recording}, .bend = {.points = {{{0}, -12}}}}, {});
  CHECK_THAT(levelAt(between(tone, 0.15, 0.19), 500), WithinAbs(0, 0.1));
}

TEST_CASE("a cutoff follows its points") {
  const Filter filter{.cutoff = {1000}, .bend = {.points = {{{0.1}, 0}, {{0.2}, -24}}}};
  const auto tone = play({.filters = {filter}}, noteOf(1000, 0.4));
  CHECK_THAT(toneLevelAt(tone, 0.08), WithinAbs(-3.01, 0.1));
  CHECK_THAT(toneLevelAt(tone, 0.3), WithinAbs(-24.1, 0.1));
}

TEST_CASE("a softer note loses overtones by `dull`, and keeps its fundamental") {
  const int rate = GENERATE(22050, 48000, 192000);
  Layer layer{.source = Additive{{{1}, {24}}}, .dull = GENERATE(0.5, 1.5)};
  Note note = noteOf(200, 0.2);
  const auto loud = play(layer, note, rate);
  note.gain = {-12};
  const auto soft = play(layer, note, rate);
  CHECK_THAT(levelAt(soft, 200, rate), WithinAbs(-12, 0.3));
  CHECK_THAT(levelAt(soft, 4800, rate), WithinAbs(-12 - 12 * layer.dull, 0.1));
  layer.dull = 0;
  CHECK((loud == play(layer, noteOf(200, 0.2), rate)));
}

TEST_CASE("a muted layer is silent, costs nothing, and leaves the others' noise as it was") {
  const Layer hiss{.source = Noise{}};
  Layer first{.source = Noise{}, .pan = -1, .delay = {1}};
  const auto planWith = [&] { return Plan{{{Instrument{{first, hiss}}, {Note{}}}}}; };
  const Audio both = synthesize(planWith(), 48000);
  first.mute = true;
  const Audio one = synthesize(planWith(), 48000);
  REQUIRE(one.channels.size() == 1);
  CHECK(std::ranges::equal(one.channels[0], between(both.channels[0], 0, 0.105)));
  CHECK(workOf(planWith()) == workOf(planOf(hiss, {})));
}
