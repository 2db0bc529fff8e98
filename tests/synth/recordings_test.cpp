#include <uisfx/core/random.hpp>
#include <uisfx/synth/recording.hpp>

#include <functional>
#include <memory>

#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

namespace {

std::vector<float> signalOf(double seconds, const std::function<double(double)>& valueAt,
                            int rate = 48000) {
  std::vector<float> samples(std::lround(seconds * rate));
  for (std::size_t i = 0; i < samples.size(); ++i) {
    samples[i] = static_cast<float>(valueAt(static_cast<double>(i) / rate));
  }
  return samples;
}

Sample sampleOf(std::vector<float> samples, int rate = 48000) {
  return {std::make_shared<Audio>(Audio{rate, {std::move(samples)}})};
}

Plan loopOf(const Layer& layer, double seconds) {
  Plan plan = planOf(layer, {});
  plan.loop = Seconds{seconds};
  return plan;
}

std::vector<float> twoTurnsOf(const Plan& plan, int rate = 48000) {
  const std::vector<float> once = toAudio(master(plan, {rate, 24}).pcm).channels.front();
  std::vector<float> twice = once;
  twice.insert(twice.end(), once.begin(), once.end());
  return twice;
}

/// The lowest peak of any stretch of `width` frames, in dB against the highest.
double deepestDip(Signal signal, std::size_t width) {
  double lowest = 1;
  for (std::size_t at = 0; at + width <= signal.size(); at += width / 4) {
    lowest = std::min(lowest, test::peakOf(signal.subspan(at, width)));
  }
  return decibels(lowest / test::peakOf(signal));
}

/// The sharpest bend over that of a sine of the same height at `hertz`.
double sharpnessOver(Signal signal, double hertz, int rate = 48000) {
  double sharpest = 0;
  for (std::size_t i = 2; i < signal.size(); ++i) {
    sharpest = std::max(sharpest, std::abs(signal[i] - 2.0 * signal[i - 1] + signal[i - 2]));
  }
  return sharpest / test::peakOf(signal) / std::pow(kTurn * hertz / rate, 2);
}

double leadingNoiseIn(double seconds, const std::function<double(double)>& valueAt) {
  return leadingNoiseOf(excerptOf(sampleOf(signalOf(seconds, valueAt)))).value;
}

double hitAt(double start, double time) {
  return time < start ? 0 : std::sin(kTurn * 900 * (time - start)) * std::exp(30 * (start - time));
}

}  // namespace

TEST_CASE("a seamless recording loops as its own samples, once or several times a loop") {
  const std::vector<float> hum = signalOf(0.2, [](double time) {
    return std::cos(kTurn * 220 * time) + std::sin(kTurn * 1235 * time);
  });
  const int turns = GENERATE(1, 3);
  Plan plan = loopOf({sampleOf(hum)}, 0.2 * turns);
  for (int turn = 1; turn < turns; ++turn) plan.parts[0].notes.push_back({.at = {0.2 * turn}});
  const std::vector<float> heard = twoTurnsOf(plan);
  REQUIRE(heard.size() == 2 * hum.size() * turns);
  const double gain = test::peakOf(heard) / test::peakOf(hum);
  double worst = 0;
  for (std::size_t i = 0; i < heard.size(); ++i) {
    worst = std::max(worst, std::abs(heard[i] - gain * hum[i % hum.size()]));
  }
  CHECK(decibels(worst) < -125);
}

TEST_CASE("a seamless recording stays so when it is resampled, filtered or started late") {
  const int rate = GENERATE(8000, 48000, 96000);
  Plan plan = loopOf({.source = sampleOf(sine(300, 8820, 44100, 1), 44100),
                      .filters = {{FilterType::Lowpass, {2000}}}},
                     0.2);
  plan.parts[0].notes[0].at = {0.07};
  const std::vector<float> heard = twoTurnsOf(plan, rate);
  CHECK(deepestDip(heard, rate / 300) > -0.1);
  CHECK(sharpnessOver(heard, 300, rate) < 1.1);
}

TEST_CASE("a tone of any pitch and phase, as long as the loop or not, joins with no dip or click") {
  Random random(7);
  for (int round = 0; round < 60; ++round) {
    const double hertz = 60 * std::pow(50, random.unit());
    const double loop = random.between(0.2, 0.6);
    const double length = loop * std::array{1.0, 1.0, 0.97, 1.02, 1.7}[round % 5];
    CAPTURE(hertz, loop, length);
    const auto tone = sine(hertz, std::lround(length * 48000), 48000, random.between(0, kTurn));
    const std::vector<float> heard = twoTurnsOf(loopOf({sampleOf(tone)}, loop));
    CHECK(deepestDip(heard, static_cast<std::size_t>(48000 / hertz) + 4) > -1);
    CHECK(sharpnessOver(heard, hertz) < 1.5);
    CHECK_THAT(pitchOf(heard), WithinAbs(hertz, 1.01 / loop));
  }
}

TEST_CASE("noise that is longer than its loop keeps one level all the way round") {
  Random random(2);
  const auto noise = signalOf(0.8, [&](double /*time*/) { return random.between(-1, 1); });
  const std::vector<float> heard = twoTurnsOf(loopOf({sampleOf(noise)}, 0.5));
  for (int step = 0; step < 60; ++step) {
    CHECK_THAT(rmsLevel(between(heard, step * 0.01, step * 0.01 + 0.01)),
               WithinAbs(rmsLevel(heard), 1));
  }
}

TEST_CASE("a recording that dies away, or is `whole`, plays in a loop as it does alone") {
  Sample hum = sampleOf(sine(220, 9600));
  hum.whole = true;
  for (const Sample& sample :
       {hum, sampleOf(signalOf(0.3, [](double t) { return hitAt(0, t); }))}) {
    CHECK((synthesize(loopOf({sample}, 0.2), 48000).channels[0] == play({sample}, {})));
  }
}

TEST_CASE("ring multiplies the decay of a pitched recording, and leaves others alone") {
  const auto bell = [](double time) { return std::sin(kTurn * 440 * time) * std::pow(1e-3, time); };
  Sample sample = sampleOf(signalOf(1, bell));
  const std::vector<float> recorded = play({sample}, {});
  CHECK((play({sample}, {.ring = 0.25}) == recorded));

  sample.root = Hertz{440};
  const std::vector<float> damped = play({sample}, {.ring = 0.25});
  CHECK(damped.size() == 12000);
  CHECK_THAT(rmsLevel(between(damped, 0.025, 0.05)) - rmsLevel(between(damped, 0.15, 0.175)),
             WithinAbs(30, 0.2));
  CHECK((play({sample}, {.ring = 3}) == recorded));
  sample.whole = true;
  CHECK((play({sample}, {.ring = 0.25}) == recorded));
}

TEST_CASE("a steady floor of hiss, rumble or hum ends just before the hit") {
  Random random(4);
  for (int round = 0; round < 45; ++round) {
    const double start = random.between(0.06, 1);
    const double level = std::pow(10, random.between(-52, -28) / 20);
    CAPTURE(round, start, level);
    double rumble = 0;
    const double found = leadingNoiseIn(start + 0.2, [&](double time) {
      const double hiss = random.between(-1, 1);
      rumble += 0.03 * (hiss - rumble);
      const std::array floors{hiss, 4 * rumble, std::sin(kTurn * 50 * time) + hiss / 9};
      return level * floors[round % 3] + hitAt(start, time);
    });
    CHECK(found < start);
    CHECK(found > start - 0.006);
  }
}

TEST_CASE("a swell, a quiet note or a soft first tick is no noise floor") {
  Random random(9);
  for (int round = 0; round < 120; ++round) {
    const double rise = random.between(0.03, 2);
    const double depth = random.between(15, 70);
    const double power = random.between(0.5, 4);
    CAPTURE(round, rise, depth, power);
    CHECK(leadingNoiseIn(rise, [&](double time) {
            const double level = round % 2 == 0 ? std::pow(time / rise, power)
                                                : std::pow(10, depth * (time / rise - 1) / 20);
            return level * (round % 4 < 2 ? random.between(-1, 1) : std::sin(kTurn * 90 * time));
          }) == 0);
  }
  CHECK(leadingNoiseIn(0.5, [](double time) {
          return 0.02 * std::sin(kTurn * 440 * time) + hitAt(0.3, time);
        }) == 0);
  const auto floor = [&] { return 0.003 * random.between(-1, 1); };
  CHECK_THAT(
      leadingNoiseIn(0.6, [&](double t) { return floor() + hitAt(0.1, t) / 30 + hitAt(0.4, t); }),
      WithinAbs(0.097, 0.003));
  CHECK_THAT(leadingNoiseIn(0.8,
                            [&](double time) {
                              return floor() +
                                     std::max(time - 0.3, 0.0) * std::sin(kTurn * 500 * time);
                            }),
             WithinAbs(0.298, 0.004));
}
