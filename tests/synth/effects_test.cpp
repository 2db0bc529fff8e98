#include <set>

#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

namespace {

const Layer kBurst{.source = Noise{},
                   .envelope = {.decay = Seconds{0.03}},
                   .filters = {{FilterType::Bandpass, {1500}, {}, 1}}};

Audio withEffect(const Layer& layer, const Note& note, const Effect& effect, int rate = 48000) {
  return synthesize(planOf(layer, note, {effect}), rate);
}

/// What the effect added to each channel.
Audio wetOf(const Layer& layer, const Note& note, const Effect& effect, int rate = 48000) {
  // A reverb stops once it is inaudible; a silent note keeps its whole tail there to measure.
  Plan plan = planOf(layer, note, {effect});
  plan.parts[0].notes.push_back({.at = {1.5}, .gain = {-300}});
  Audio wet = synthesize(plan, rate);
  const auto dry = play(layer, note, rate);
  for (auto& channel : wet.channels) {
    for (std::size_t i = 0; i < dry.size(); ++i) channel[i] -= dry[i];
  }
  return wet;
}

double energyOf(Signal signal) { return rmsLevel(signal) + 10 * std::log10(signal.size()); }

}  // namespace

TEST_CASE("a reverb falls 60 dB in its decay time, with the energy that mix asks for") {
  const int rate = GENERATE(16000, 48000, 96000);
  const double decay = GENERATE(0.3, 1.5);
  const Audio wet = wetOf(kBurst, {}, Reverb{{decay}, {-6}, {}, GENERATE(0.0, 1.0), 0}, rate);
  const auto levelFrom = [&](double share) {
    return rmsLevel(between(wet.channels[0], share * decay, (share + 0.2) * decay, rate));
  };
  CHECK_THAT(levelFrom(0.25) - levelFrom(0.75), WithinAbs(30, 3));
  CHECK_THAT(energyOf(wet.channels[0]) - energyOf(play(kBurst, {}, rate)), WithinAbs(-6, 1.5));
}

TEST_CASE("a reverb's tail is dense and wide") {
  const Audio wet = wetOf(kBurst, {}, Reverb{{1}, {0}, {0.02}, 1, 0, 1});
  CHECK(peakOf(between(wet.channels[0], 0, 0.02)) < 1e-6);
  const auto left = between(wet.channels.at(0), 0.15, 0.25);
  const auto right = between(wet.channels.at(1), 0.15, 0.25);
  // Gaussian noise of this length peaks about 12 dB above its mean level; separate echoes far more.
  CHECK(decibels(peakOf(left)) - rmsLevel(left) < 15);
  double shared = 0;
  for (std::size_t i = 0; i < left.size(); ++i) shared += left[i] * right[i];
  CHECK(std::abs(shared) < 0.2 * std::pow(10, (energyOf(left) + energyOf(right)) / 20));
}

TEST_CASE("damping shortens a reverb's treble") {
  const Layer click{.source = Noise{}, .envelope = {.decay = Seconds{0.02}}};
  const auto tail = wetOf(click, {}, Reverb{{1.5}, {0}, {}, 0.3, 0.5, 0}).channels.at(0);
  const auto fall = [&](double hertz) {
    return bandLevel(between(tail, 0.1, 0.35), hertz) - bandLevel(between(tail, 0.5, 0.75), hertz);
  };
  CHECK_THAT(fall(500), WithinAbs(16, 4));
  CHECK_THAT(fall(4000), WithinAbs(32, 4));
}

TEST_CASE("echoes come on time, fall by the feedback and change sides") {
  const Audio out = withEffect({}, noteOf(500, 0.04), Delay{{0.1}, {-9}, {-6}, {12000}, 1});
  const auto levelOf = [&](int side, double at) {
    return decibels(peakOf(between(out.channels.at(side), at + 0.01, at + 0.04)));
  };
  CHECK_THAT(levelOf(0, 0), WithinAbs(0, 0.05));
  CHECK(levelOf(0, 0.05) < -100);
  CHECK_THAT(levelOf(0, 0.1), WithinAbs(-6 + 3.01, 0.05));
  CHECK(levelOf(1, 0.1) < -100);
  CHECK_THAT(levelOf(1, 0.2), WithinAbs(-15 + 3.01, 0.05));
}

TEST_CASE("a chorus adds the sound through a swinging delay") {
  const Audio wet = wetOf({}, noteOf(1000, 1), Chorus{{2}, {0.003}, {-6}});
  for (std::size_t i = 2000; i < 46000; i += 7) {
    const double time = static_cast<double>(i) / 48000;
    const double lag = 0.012 + 0.003 * std::sin(kTurn * 2 * time);
    REQUIRE_THAT(wet.channels[0][i],
                 WithinAbs(0.5012 * std::sin(kTurn * 1000 * (time - lag)), 0.008));
  }
  CHECK(wet.channels[0] != wet.channels.at(1));
}

TEST_CASE("drive is a tanh curve whose harmonics do not fold back") {
  const auto low = withEffect({}, noteOf(200, 0.1), Drive{{12}}).channels[0];
  const auto clean = sine(200, 4000);
  for (std::size_t i = 500; i < clean.size(); ++i) {
    REQUIRE_THAT(low[i], WithinAbs(std::tanh(3.981 * clean[i]) / std::tanh(3.981), 0.005));
  }
  const auto high = withEffect({}, noteOf(5000, 0.1), Drive{{12}}).channels[0];
  CHECK(levelAt(between(high, 0.01, 0.09), 15000) > -15);
  CHECK(levelAt(between(high, 0.01, 0.09), 48000 - 35000) < -70);
}

TEST_CASE("crush leaves few levels, each held for its period") {
  const auto out = withEffect({}, noteOf(110, 0.1), Crush{3, Hertz{6000}}).channels[0];
  CHECK(std::set<float>(out.begin(), out.end()).size() == 9);
  for (std::size_t i = 0; i < out.size(); ++i) REQUIRE(out[i] == out[i - i % 8]);
}

TEST_CASE("an EQ has its gain, and rings on rather than being cut") {
  const auto out = withEffect({}, noteOf(300, 1), Eq{EqType::Peak, {300}, {12}, 10}).channels[0];
  CHECK_THAT(levelAt(between(out, 0.5, 0.9), 300), WithinAbs(12, 0.02));
  CHECK(peakOf(Signal(out).last(200)) < 0.004);
}
