#include "plans.hpp"

using namespace uisfx;
using namespace uisfx::synth;
using namespace uisfx::test;

namespace {

double semitonesAt(Signal tone, double time) {
  return 12 * std::log2(pitchOf(between(tone, time - 0.002, time + 0.002)) / 2000);
}

}  // namespace

TEST_CASE("release follows the gate, and a decaying layer without one rings out") {
  CHECK(play({.envelope = {.release = Seconds{0.02}}}, noteOf(440, 0.5)).size() == 24960);
  const auto ringing = play({.envelope = {.decay = Seconds{0.4}}}, noteOf(1000, 0.01));
  CHECK_THAT(rmsLevel(between(ringing, 0.01, 0.02)) - rmsLevel(between(ringing, 0.41, 0.42)),
             WithinAbs(60, 0.01));
}

TEST_CASE("no layer stops with a click") {
  const Envelope envelope = GENERATE(Envelope{}, Envelope{.release = Seconds{0}},
                                     Envelope{.decay = Seconds{2}, .release = Seconds{0}});
  const auto tone = play({.envelope = envelope}, noteOf(100, 0.0525));  // the gate shuts on a crest
  for (std::size_t i = 1; i < tone.size(); ++i) REQUIRE(std::abs(tone[i] - tone[i - 1]) < 0.04);
  CHECK(std::abs(tone.back()) < 0.002);
}

TEST_CASE("a swell peaks at its share of the note") {
  const auto tone = play({.envelope = {.swell = 0.5}}, noteOf(2000, 0.4));
  CHECK_THAT(peakOf(between(tone, 0.099, 0.101)), WithinAbs(0.5, 0.01));
  CHECK_THAT(peakOf(between(tone, 0.199, 0.201)), WithinAbs(1, 0.01));
}

TEST_CASE("glide is linear in semitones across the gate, then holds") {
  Note note = noteOf(2000, 0.4);
  note.glide = {-12};
  const auto tone = play({.envelope = {.release = Seconds{0.2}}}, note);
  CHECK_THAT(semitonesAt(tone, 0.1), WithinAbs(-3, 0.02));
  CHECK_THAT(semitonesAt(tone, 0.3), WithinAbs(-9, 0.02));
  CHECK_THAT(pitchOf(between(tone, 0.41, 0.55)), WithinAbs(1000, 0.05));
  CHECK_THAT(semitonesAt(play({.steps = {5}}, note), 0.1), WithinAbs(-5, 0.02));
}

TEST_CASE("bend dies away, rebounding if asked, and vibrato swings") {
  const Note note = noteOf(2000, 0.5);
  CHECK_THAT(semitonesAt(play({.bend = {{10}, {0.3}}}, note), 0.1), WithinAbs(1, 0.02));
  CHECK_THAT(semitonesAt(play({.bend = {{10}, {0.3}, {5}}}, note), 0.1), WithinAbs(-1, 0.02));
  CHECK_THAT(semitonesAt(play({.vibrato = {{5}, {2}}}, note), 0.15), WithinAbs(-2, 0.02));
}

TEST_CASE("a layer follows a share of the note's pitch") {
  const auto tone = play({.pitch = {1000}, .follow = 0.5}, noteOf(1760, 0.2));
  CHECK_THAT(pitchOf(between(tone, 0.01, 0.19)), WithinAbs(2000, 0.05));
}

TEST_CASE("tremolo dips by its depth") {
  const auto tone = play({.tremolo = {{5}, 0.75}}, noteOf(2000, 0.3));
  CHECK_THAT(peakOf(between(tone, 0.099, 0.101)), WithinAbs(0.25, 0.01));
}

TEST_CASE("a swept band-pass lets a tone through as it crosses it") {
  const auto tone =
      play({.filters = {{FilterType::Bandpass, {500}, {}, 8, {24}}}}, noteOf(1000, 1));
  CHECK_THAT(peakOf(between(tone, 0.49, 0.52)), WithinAbs(1, 0.02));
  CHECK(peakOf(between(tone, 0.05, 0.1)) < 0.12);
  CHECK(peakOf(between(tone, 0.9, 0.95)) < 0.12);
}

TEST_CASE("a filter set by ratio follows a glide") {
  Note note = noteOf(500, 0.5);
  note.glide = {19};
  const auto tone = play({.filters = {{.type = FilterType::Bandpass, .ratio = 1, .q = 8}}}, note);
  CHECK_THAT(peakOf(between(tone, 0.4, 0.45)), WithinAbs(1, 0.02));
}

TEST_CASE("pan travels across the note at constant power") {
  Note note = noteOf(1000, 1);
  note.pan = -1;
  note.panTo = 1;
  const Audio out = synthesize(planOf({}, note), 48000);
  const auto peaks = [&](double at) {
    return std::pair{peakOf(between(out.channels.at(0), at, at + 0.002)),
                     peakOf(between(out.channels.at(1), at, at + 0.002))};
  };
  CHECK(peaks(0.001).second < 0.01);
  CHECK(peaks(0.997).first < 0.01);
  CHECK_THAT(std::hypot(peaks(0.3).first, peaks(0.3).second), WithinAbs(std::sqrt(2), 0.01));
}
