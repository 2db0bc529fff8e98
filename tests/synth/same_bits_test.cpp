#include <uisfx/core/error.hpp>
#include <uisfx/dsp/simd.hpp>

#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

TEST_CASE("every source and effect gives the same floats on every SIMD target") {
  const auto recording = std::make_shared<Audio>(Audio{44100, {sine(300, 3001, 44100)}});
  const std::vector<SoundSource> sources{Oscillator{Wave::Saw},
                                         Oscillator{Wave::Pulse, 0.3},
                                         Additive{{{1}, {2.5, {-3}, Seconds{0.05}, {4}}}},
                                         Modal{{{1.5, {}, Seconds{0.1}}}, {0.001}, 0.5},
                                         Pluck{{0.1}},
                                         Fm{1.4, 3, Seconds{0.05}},
                                         Noise{NoiseColor::Pink},
                                         Grains{},
                                         Sample{recording, {}, {}, Hertz{300}}};
  Instrument all{{}, {Drive{}, Eq{.gain = {4}}, Chorus{}, Delay{.width = 0.5}, Reverb{{0.2}}}};
  for (const SoundSource& source : sources) {
    all.layers.push_back({.source = source,
                          .bend = {{3}},
                          .tremolo = {{9}, 0.5},
                          .filters = {{.sweep = {12}}, {FilterType::Highpass, {90}}}});
  }
  const std::vector<Point> points{{{0.01}, -9}, {{0.03}, 4}, {{0.06}, -20}};
  const Layer shaped{.source = Fm{},
                     .envelope = {.decay = Seconds{0.1},
                                  .hold = {0.01},
                                  .sustain = Decibels{-9},
                                  .points = points},
                     .bend = {.points = points},
                     .filters = {{.bend = {.points = points}}},
                     .dull = 1};
  const Note note{{0.0013}, {523}, {0.0777}, {5}, {-4}, -0.3, 0.4};
  const Plan plan{{{all, {note}},
                   {Instrument{{{}}, {Crush{5, Hertz{7000}}}}, {note}},
                   {Instrument{{shaped}, {Compress{}, Reverse{}, Limit{Decibels{6}}}}, {note}}},
                  {Limit{}},
                  {},
                  {{-12}, {-1}}};
  const int rate = GENERATE(8000, 44100, 192000);

  const Audio floats = synthesize(plan, rate);
  const Sound sound = master(plan, {rate});
  CHECK(static_cast<double>(floats.frames()) / rate < durationOf(plan).value + 0.13);
  REQUIRE(dsp::simdTargets().size() > 1);
  for (const std::string& target : dsp::simdTargets()) {
    CAPTURE(target);
    REQUIRE(dsp::useSimdTarget(target));
    CHECK((synthesize(plan, rate) == floats));
    const Sound again = master(plan, {rate});
    CHECK((again.pcm == sound.pcm));
    CHECK(again.truePeak.value == sound.truePeak.value);
  }
  REQUIRE(dsp::useSimdTarget(""));
}

TEST_CASE("an unknown SIMD target is refused, with the known ones") {
  CHECK_THAT(dsp::useSimdTarget("MMX").failure().message,
             ContainsSubstring(dsp::simdTargets().front()));
}
