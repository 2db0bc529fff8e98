#include <uisfx/synth/meters.hpp>

#include "oracle.hpp"
#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

namespace {

/// 0.3 s of a tone at each level in turn.
Plan stairs(const std::vector<double>& levels, const Effect& effect, double hertz = 1000) {
  Layer layer;
  double at = 0;
  for (const double level : levels) {
    layer.envelope.points.insert(layer.envelope.points.end(),
                                 {{{at + 0.001}, level}, {{at + 0.3}, level}});
    at += 0.3;
  }
  return planOf(layer, noteOf(hertz, at), {effect});
}

double peakLevel(const Audio& audio, double from, double to, std::size_t channel = 0) {
  return decibels(peakOf(between(audio.channels.at(channel), from, to, audio.sampleRate)));
}

const Layer kStruckBar{.source = Modal{{{1, {}, Seconds{0.35}}, {2.76, {-5}, Seconds{0.15}}}}};

/// Two blows, too short to reach their loudness by gain alone.
Plan knocks(std::vector<Effect> effects) {
  const Note second{.at = {0.2}, .pitch = {520}, .pan = 0.3};
  return {{{Instrument{{kStruckBar}}, {noteOf(700, 0.1), second}}},
          std::move(effects),
          {},
          {{-9}, {-1}}};
}

}  // namespace

TEST_CASE("a compressor divides what is over its threshold by its ratio, and keeps the peak") {
  const int rate = GENERATE(16000, 44100, 192000);
  const Audio audio = synthesize(stairs({0, -12, -24, -40}, Compress{{-24}, 4, {}, {0.02}}), rate);
  double at = 0.2;
  for (const double level : {0, -3, -6, -22}) {
    CHECK_THAT(peakLevel(audio, at, at + 0.05), WithinAbs(level, 0.1));
    at += 0.3;
  }
}

TEST_CASE("a compressor's attack and release are time constants") {
  const Audio audio = synthesize(stairs({-20, 0, -20}, Compress{{-20}, 2, {0.04}, {0.08}}), 48000);
  const double open = peakLevel(audio, 0.2, 0.25);
  // It sees 4 ms either way.
  CHECK_THAT(peakLevel(audio, 0.3355, 0.3365) - open, WithinAbs(20 - 6.32, 0.2));
  CHECK_THAT(peakLevel(audio, 0.6845, 0.6855) - open, WithinAbs(-3.68, 0.2));
}

TEST_CASE("a limiter raises what is quiet by its amount, and does not distort a low tone") {
  const Audio audio = synthesize(stairs({-30, 0, -6}, Limit{Decibels{12}}, 60), 48000);
  CHECK_THAT(peakLevel(audio, 0.1, 0.25), WithinAbs(-18, 0.05));
  CHECK_THAT(peakLevel(audio, 0.8, 0.88), WithinAbs(0, 0.05));
  CHECK(peakLevel(audio, 0, 0.9) < 0.01);
  const Signal held = between(audio.channels[0], 0.38, 0.58);
  CHECK(levelAt(held, 180) < levelAt(held, 60) - 70);
}

TEST_CASE("a limiter gives both channels one gain") {
  Plan plan = stairs({0}, Limit{Decibels{12}});
  plan.parts[0].notes[0].pan = -0.8;
  const Audio limited = synthesize(plan, 48000);
  plan.effects.clear();
  const Audio plain = synthesize(plan, 48000);
  CHECK_THAT(peakLevel(limited, 0.1, 0.2, 1), WithinAbs(peakLevel(plain, 0.1, 0.2, 1), 0.05));
}

TEST_CASE("a limiter with no amount reaches the loudness, and does no more") {
  const int rate = GENERATE(8000, 22050, 44100, 48000, 192000);
  const int channels = GENERATE(1, 2);
  CAPTURE(rate, channels);
  REQUIRE(master(knocks({}), {rate, 16, channels}).loudness.value < -12);
  const Sound sound = master(knocks({Limit{}, Reverb{.mix = {-30}}}), {rate, 16, channels});
  const Reading reading = readWithOracle(toAudio(sound.pcm), false);
  CHECK_THAT(reading.loudness, WithinAbs(-9, 0.1));
  CHECK_THAT(reading.truePeak, WithinAbs(-1, 0.1));
  CHECK(sound.truePeak.value <= -1);
  CHECK(!sound.atCeiling);
}

TEST_CASE("it changes nothing where gain is enough, and stops at its most") {
  Plan plan = knocks({});
  plan.mastering.loudness = {-25};
  const Sound plain = master(plan);
  plan.effects = {Limit{}};
  CHECK((master(plan).pcm == plain.pcm));
  plan.mastering.loudness = {0};
  const Sound sound = master(plan);
  CHECK((sound.atCeiling && sound.limited == kMostLimiting && sound.truePeak.value <= -1));
}

TEST_CASE("limited takes share a gain, and each keeps under the ceiling") {
  std::vector<Plan> takes(3, knocks({Limit{}}));
  for (Note& note : takes[1].parts[0].notes) note.gain = {-2};
  for (Note& note : takes[2].parts[0].notes) note.gain = {2};
  const std::vector<Sound> sounds = renderTakes(takes, {48000, 24});
  const auto tailOf = [&](std::size_t take) {
    return peakLevel(toAudio(sounds[take].pcm), 0.42, 0.45);
  };
  CHECK_THAT(tailOf(1) - tailOf(0), WithinAbs(-2, 0.1));
  CHECK_THAT(tailOf(2) - tailOf(0), WithinAbs(2, 0.1));
  for (const Sound& sound : sounds) {
    CHECK_THAT(readWithOracle(toAudio(sound.pcm), false).truePeak, WithinAbs(-1, 0.1));
  }
}

TEST_CASE("a loop is compressed and limited as one turn of the same notes played on and on") {
  constexpr std::size_t kTurnFrames = 7200;
  const Effect effect = GENERATE(Effect{Compress{.release = {0.1}}}, Effect{Limit{Decibels{12}}});
  Plan plan = planOf(kStruckBar, {.at = {0.001}, .pitch = {700}}, {effect});
  plan.loop = Seconds{0.15};
  const Audio loop = toAudio(master(plan, {48000, 24}).pcm);
  plan.loop.reset();
  for (int turn = 1; turn < 12; ++turn) {
    plan.parts[0].notes.push_back({.at = {0.001 + 0.15 * turn}, .pitch = {700}});
  }
  const Audio run = synthesize(plan, 48000);
  const Signal turn = Signal(run.channels[0]).subspan(9 * kTurnFrames, kTurnFrames);
  const double scale = peakOf(turn) / peakOf(loop.channels[0]);
  REQUIRE(loop.frames() == kTurnFrames);
  double worst = 0;
  for (std::size_t i = 0; i < kTurnFrames; ++i) {
    worst = std::max(worst, std::abs(loop.channels[0][i] * scale - turn[i]));
  }
  CHECK(worst < 0.02 * peakOf(turn));
}

TEST_CASE("a loop reaches its loudness with a limiter") {
  Plan plan = knocks({Limit{}});
  plan.loop = Seconds{0.4137};
  const Reading reading = readWithOracle(toAudio(master(plan, {44100}).pcm), true);
  CHECK_THAT(reading.loudness, WithinAbs(-9, 0.1));
  CHECK_THAT(reading.truePeak, WithinAbs(-1, 0.1));
}

TEST_CASE("`reverse` plays what can be heard backwards, from where it would have started") {
  const Layer layer{.envelope = {.decay = Seconds{0.3}}};
  const Note note{.at = {0.1}, .pitch = {1000}};
  const auto forwards = play(layer, note);
  const auto whole = synthesize(planOf(layer, note, {Reverse{}}), 48000).channels[0];
  CHECK_THAT(static_cast<double>(whole.size()) / 48000, WithinAbs(0.4, 0.003));
  CHECK(std::equal(whole.rbegin(), whole.rend() - 4801, forwards.begin() + 4801));

  const Audio part = synthesize(planOf(layer, note, {Reverse{Seconds{0.05}}}), 48000);
  CHECK(part.frames() == 4801 + 2400);
  CHECK(std::equal(whole.rbegin(), whole.rbegin() + 1200, part.channels[0].rbegin()));
  CHECK(peakLevel(part, 0, 0.1005) < -60);
}

TEST_CASE("every effect passes over an instrument whose layers are all muted") {
  Plan plan = planOf({.mute = true}, {},
                     {Compress{}, Reverse{}, Drive{}, Crush{}, Limit{Decibels{3}}, Limit{}});
  const Effect first = GENERATE(Effect{Reverse{}}, Effect{Eq{}}, Effect{Delay{}}, Effect{Chorus{}},
                                Effect{Reverb{}});
  plan.effects.insert(plan.effects.begin(), first);
  if (GENERATE(false, true)) plan.loop = Seconds{0.1};
  CHECK(master(plan).loudness.value == kSilence);
}
