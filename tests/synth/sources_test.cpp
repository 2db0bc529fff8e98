#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

TEST_CASE("a sine has its pitch at every rate") {
  const int rate = GENERATE(8000, 44100, 192000);
  const double hertz = GENERATE(27.5, 440.0, 3520.3);
  const auto tone = play({}, noteOf(hertz, 1), rate);
  CHECK_THAT(pitchOf(between(tone, 0.1, 0.9, rate), rate), WithinAbs(hertz, 0.05));
}

TEST_CASE("a sine is pure to 100 dB") {
  auto error = play({}, noteOf(997, 0.2));
  const auto ideal = sine(997, error.size());
  for (std::size_t i = 0; i < error.size(); ++i) error[i] -= ideal[i];
  CHECK(rmsLevel(between(error, 0.01, 0.2)) < -103);
}

TEST_CASE("waves have their Fourier series") {
  const auto harmonic = [](const Oscillator& oscillator, int k) {
    return levelAt(between(play({oscillator}, noteOf(300, 0.1)), 0.01, 0.1), 300.0 * k);
  };
  constexpr double kPi = std::numbers::pi;
  CHECK_THAT(harmonic({Wave::Saw}, 7), WithinAbs(decibels(2 / kPi / 7), 0.01));
  CHECK_THAT(harmonic({Wave::Triangle}, 3), WithinAbs(decibels(8 / kPi / kPi / 9), 0.01));
  CHECK_THAT(harmonic({Wave::Pulse, 0.5}, 5), WithinAbs(decibels(4 / kPi / 5), 0.01));
  CHECK(harmonic({Wave::Triangle}, 2) < -100);
  CHECK(harmonic({Wave::Pulse, 0.25}, 4) < -100);
}

TEST_CASE("the aliases of a 3 kHz wave are over 90 dB down") {
  const Wave wave = GENERATE(Wave::Saw, Wave::Pulse, Wave::Triangle);
  const auto tone = play({Oscillator{wave, 0.3}}, noteOf(3070, 0.15));
  for (int k = 8; k < 24; ++k) {
    CHECK(levelAt(between(tone, 0.01, 0.15), std::abs(48000 - 3070.0 * k)) < -94);
  }
}

TEST_CASE("a partial that passes the Nyquist frequency goes silent") {
  CHECK(peakOf(play({Additive{{{.ratio = 5}}}}, noteOf(1000, 0.1), 8000)) == 0);
  Note rising = noteOf(3000, 0.2);
  rising.glide = {12};
  const auto tone = play({}, rising, 8000);
  CHECK(peakOf(between(tone, 0, 0.04, 8000)) > 0.9);
  CHECK(peakOf(between(tone, 0.085, 0.2, 8000)) == 0);
}

TEST_CASE("each mode falls 60 dB in its own decay time") {
  const Modal bell{{{1, {}, Seconds{0.8}}, {2.76, {-6}, Seconds{0.3}}}};
  Note note = noteOf(500, 0.01);
  note.ring = GENERATE(1.0, 2.0);
  const auto tone = play({bell}, note);
  const auto fall = [&](double hertz) {
    return levelAt(between(tone, 0.02, 0.06), hertz) - levelAt(between(tone, 0.17, 0.21), hertz);
  };
  CHECK_THAT(60 * 0.15 / fall(500), WithinRel(0.8 * note.ring, 0.002));
  CHECK_THAT(60 * 0.15 / fall(1380), WithinRel(0.3 * note.ring, 0.002));
}

TEST_CASE("a softer mallet weakens the high modes") {
  const auto overtone = [](Seconds contact) {
    const Modal bar{{{1, {}, Seconds{5}}, {4, {}, Seconds{5}}}, contact};
    const auto tone = play({bar}, noteOf(500, 0.1));
    return levelAt(between(tone, 0.01, 0.05), 2000) - levelAt(between(tone, 0.01, 0.05), 500);
  };
  CHECK_THAT(overtone({0}), WithinAbs(0, 0.01));
  CHECK_THAT(overtone({0.006}), WithinAbs(-24, 0.2));  // 12 dB an octave
}

TEST_CASE("a split mode beats at its rate") {
  const auto tone = play({Additive{{{.beat = {5}}}}}, noteOf(1000, 0.5));
  CHECK_THAT(peakOf(between(tone, 0.098, 0.102)), WithinAbs(0.4, 0.02));
  CHECK_THAT(peakOf(between(tone, 0.198, 0.202)), WithinAbs(1, 0.02));
}

TEST_CASE("a string lacks the modes with a node where it is plucked, and loses treble first") {
  const auto tone = play({Pluck{{1}, 0.25}}, noteOf(220, 0.1));
  const auto early = between(tone, 0.01, 0.11);
  const auto late = between(tone, 0.21, 0.31);
  CHECK(levelAt(early, 880) < levelAt(early, 660) - 60);
  CHECK_THAT(levelAt(early, 220) - levelAt(late, 220), WithinAbs(12, 0.1));
  CHECK(levelAt(early, 1100) - levelAt(late, 1100) > 20);
}

TEST_CASE("stiffness sharpens a string's upper modes") {
  const auto tone = play({Pluck{{4}, 0.13, 1, 0.002}}, noteOf(200, 0.1));
  const double sixth = 1200 * std::sqrt((1 + 0.002 * 36) / 1.002);
  CHECK(levelAt(between(tone, 0, 0.3), sixth) > levelAt(between(tone, 0, 0.3), 1200) + 40);
}

TEST_CASE("FM sidebands follow the Bessel functions") {
  const auto tone = play({Fm{0.1, 2}}, noteOf(4000, 0.1));
  for (int n = 0; n < 5; ++n) {
    CHECK_THAT(levelAt(between(tone, 0.01, 0.1), 4000 + 400 * n),
               WithinAbs(decibels(std::abs(std::cyl_bessel_j(n, 2.0))), 0.02));
  }
}

TEST_CASE("the FM index decays, and is held back before it would alias") {
  const auto fading = play({Fm{1, 3, Seconds{0.1}}}, noteOf(500, 0.3));
  CHECK(levelAt(between(fading, 0.2, 0.3), 1000) < -90);
  const auto high = play({Fm{1.37, 20}}, noteOf(2000, 0.1));
  for (int n = 9; n < 16; ++n) CHECK(levelAt(between(high, 0.01, 0.1), 46000 - 2740 * n) < -78);
}

TEST_CASE("a bright FM tone has the same sidebands at higher rates") {
  const auto sideband = [](int rate) {
    const auto tone = play({Fm{1.37, 20}}, noteOf(2000, 0.1), rate);
    return levelAt(between(tone, 0.01, 0.1, rate), 4740, rate);
  };
  CHECK_THAT(sideband(192000), WithinAbs(sideband(48000), 0.01));
}

TEST_CASE("noise colours have their slopes, and meet at 1 kHz") {
  const auto [color, perOctave] = GENERATE(table<NoiseColor, double>(
      {{NoiseColor::White, 0}, {NoiseColor::Pink, -3}, {NoiseColor::Brown, -6}}));
  const auto noise = play({Noise{color}}, noteOf(440, 2));
  const auto white = play({Noise{}}, noteOf(440, 2));
  const auto tilt = [&](double hertz) { return bandLevel(noise, hertz) - bandLevel(white, hertz); };
  CHECK_THAT(tilt(250), WithinAbs(-2 * perOctave, 0.7));
  CHECK_THAT(tilt(1000), WithinAbs(0, 0.5));
  CHECK_THAT(tilt(4000), WithinAbs(2 * perOctave, 0.7));
}

TEST_CASE("white noise is uncorrelated with its past and with other seeds") {
  Note note = noteOf(440, 1);
  const auto first = play({Noise{}}, note);
  note.seed = 1;
  const auto second = play({Noise{}}, note);
  const auto correlation = [&](const std::vector<float>& other, std::size_t lag) {
    double total = 0;
    for (std::size_t i = 0; i < 40000; ++i) total += first[i] * other[i + lag];
    return std::abs(total / 40000 * 3);
  };
  CHECK_THAT(correlation(first, 0), WithinAbs(1, 0.02));
  for (const std::size_t lag : {1, 2, 16, 256, 4096}) CHECK(correlation(first, lag) < 0.02);
  CHECK(correlation(second, 0) < 0.02);
}

TEST_CASE("filtered noise is as strong at every rate") {
  const Layer hiss{.source = Noise{}, .filters = {{FilterType::Bandpass, {800}, {}, 2}}};
  const double usual = rmsLevel(play(hiss, noteOf(440, 2)));
  CHECK_THAT(rmsLevel(play(hiss, noteOf(440, 2), GENERATE(16000, 192000))), WithinAbs(usual, 0.7));
}

TEST_CASE("grains without jitter come at their rate") {
  const auto ratchet = play({Grains{{50}, {0.005}, 0, {}, 0}}, noteOf(2000, 0.2));
  for (int tooth = 1; tooth < 10; ++tooth) {
    CHECK(peakOf(between(ratchet, tooth * 0.02, tooth * 0.02 + 0.001)) > 0.7);
    CHECK(peakOf(between(ratchet, tooth * 0.02 - 0.01, tooth * 0.02)) < 1e-3);
  }
}

TEST_CASE("a recording is trimmed, pitched from its root and played to its end") {
  const auto recording =
      std::make_shared<Audio>(Audio{44100, {sine(300, 44100, 44100), sine(500, 44100, 44100)}});
  const Sample pitched{recording, Seconds{0.2}, Seconds{0.8}, Hertz{300}};
  const Audio out = synthesize(planOf({pitched}, noteOf(450, 0.01)), 48000);
  CHECK(out.frames() == 19200);
  CHECK_THAT(pitchOf(between(out.channels.at(0), 0.05, 0.35)), WithinAbs(450, 0.05));
  CHECK_THAT(pitchOf(between(out.channels.at(1), 0.05, 0.35)), WithinAbs(750, 0.05));

  const auto unpitched = play({.source = Sample{recording}, .transpose = {12}}, noteOf(999, 0.01));
  CHECK_THAT(pitchOf(between(unpitched, 0.05, 0.45)), WithinAbs(600, 0.05));
}
