#include <cmath>
#include <set>
#include <string>
#include <variant>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

/// The cue `a`, which has two notes unless it brings its own, under these rules.
recipe::Cue arranged(const std::string& rules, const std::string& keys = "") {
  const std::string notes =
      "notes: [{at: 0ms, pitch: A4, length: 100ms, glide: +2st}, "
      "{at: 200ms, pitch: E5, length: 50ms, role: alarm}], ";
  const bool own = keys.find("notes") != std::string::npos;
  return compileText(kBare + "arrange: [" + rules + "]\ncues: {a: {" + (own ? "" : notes) + keys +
                     "}}")
      .at("a");
}

double aboveA4(const synth::Note& note) { return 12 * std::log2(note.pitch.value / 440); }

}  // namespace

TEST_CASE("Rules add and multiply in order, and the cue's own keys follow") {
  const auto notes =
      notesOf(arranged("{transpose: +3st, stretch: 2, ring: 2, gain: -3dB}, "
                       "{transpose: -1st, gate: 0.25, ring: 3, gain: -1dB, glide-scale: -0.5}",
                       "transpose: 10st, stretch: 1.5, ring: 0.5"));
  CHECK_THAT(notes[0].pitch.value, WithinRel(880, 1e-12));
  CHECK_THAT(notes[0].length.value, WithinRel(0.075, 1e-12));
  CHECK_THAT(notes[1].at.value, WithinRel(0.6, 1e-12));
  CHECK(notes[0].ring == 3);
  CHECK(notes[0].gain.value == -4);
  CHECK(notes[0].glide.value == -1);
}

TEST_CASE("No rule moves a loop's onsets or length, and a late double wraps") {
  const recipe::Cue cue =
      arranged("{stretch: 2, quantise: 150ms, double: {delay: 150ms}}", "loop: 300ms, stretch: 2");
  CHECK(cue.takes[0].loop == Seconds{0.3});
  const auto alarms = cue.takes[0].parts[1].notes;
  CHECK(alarms[0].at.value == 0.2);
  CHECK(alarms[0].length.value == 0.2);
  CHECK_THAT(alarms[1].at.value, WithinAbs(0.05, 1e-12));
  CHECK_THAT(notesOf(arranged("{quantise: 150ms}"))[1].at.value, WithinAbs(0.15, 1e-12));
}

TEST_CASE("A selector needs all its keys, and any of a key's values") {
  const auto hits = [](const std::string& selectors) {
    const auto notes = notesOf(
        arranged("{gain: -1dB, " + selectors + "}", "category: input, tags: [x, y], level: light"));
    return std::to_string(-int(notes[0].gain.value)) + std::to_string(-int(notes[1].gain.value));
  };
  CHECK(hits("when: {tag: [z, y], category: input, level: [bed, light], name: '?'}") == "11");
  CHECK(hits("when: {tag: x, level: bed}") == "00");
  CHECK(hits("when: {name: b*}") == "00");
  CHECK(hits("when: {role: tone}") == "10");
  CHECK(hits("unless: {role: tone}") == "01");
  CHECK(hits("unless: {tag: x}") == "00");
  CHECK(hits("unless: {tag: x, level: bed}") == "11");
  CHECK(hits("unless: {tag: z, role: tone}") == "11");
}

TEST_CASE("The instrument is the cue's, the last rule's, the note's, the role's, or default") {
  CHECK(instrumentsOf(arranged("")) == "default alarm");
  CHECK(instrumentsOf(arranged("", "notes: [{role: motion}]")) == "default");
  CHECK(instrumentsOf(arranged("", "notes: [{role: alarm, instrument: saw}]")) == "saw");
  CHECK(instrumentsOf(arranged("{instrument: default}, {instrument: alarm}",
                               "notes: [{instrument: saw}]")) == "alarm");
  CHECK(instrumentsOf(arranged("{instrument: alarm}", "instrument: saw")) == "saw");
  const std::string doubled = "{double: {instrument: saw}}, {instrument: alarm}";
  CHECK(instrumentsOf(arranged(doubled)) == "alarm saw");
  CHECK(instrumentsOf(arranged(doubled, "instrument: default")) == "default");
}

TEST_CASE("Snapping takes the nearest degree in any octave, and the lower of two") {
  const auto notes = notesOf(arranged("{snap: {root: D, scale: major-pentatonic}}",
                                      "notes: [{pitch: A3, repeat: 25, every: 1ms, step: 1st}]"));
  const std::vector expected{0, 0, 2, 2, 5, 5, 5, 7, 7, 9, 9, 12};
  for (std::size_t at = 0; at < notes.size(); ++at) {
    const int octaves = static_cast<int>(at / 12) - 1;
    CHECK_THAT(aboveA4(notes[at]), WithinAbs(expected[at % 12] + 12 * octaves, 1e-9));
  }
  const auto tritone = notesOf(arranged("{snap: {root: Eb, scale: [0]}}"));
  CHECK_THAT(aboveA4(tritone[0]), WithinAbs(-6, 1e-9));
}

TEST_CASE("Repeats, doubles, spread and mute") {
  const auto run = notesOf(arranged(
      "{spread: 0.4}", "notes: [{at: 10ms, repeat: 3, every: 60ms, step: +2st, fade: -3dB}]"));
  REQUIRE(run.size() == 3);
  CHECK_THAT(run[2].at.value, WithinAbs(0.13, 1e-12));
  CHECK_THAT(aboveA4(run[2]), WithinAbs(4, 1e-9));
  CHECK(run[2].gain.value == -6);
  CHECK(std::vector{run[0].pan, run[1].pan, run[2].pan} == std::vector{-0.4, 0.4, -0.4});
  CHECK(notesOf(arranged("{spread: 1}", "notes: [{}]"))[0].pan == 0);

  const auto pair =
      notesOf(arranged("{when: {role: alarm}, mute: true}, "
                       "{double: {transpose: -12st, gain: -6dB, delay: 20ms, pan: 0.5, ring: 2}}"));
  REQUIRE(pair.size() == 2);
  CHECK(pair[1] == synth::Note{{0.02}, {220}, {0.1}, {2}, {-6}, 0.5, {}, 2, pair[1].seed});
  CHECK(pair[1].seed != pair[0].seed);
}

TEST_CASE("Effects run cue then pack, and a rule replaces the pack's") {
  const recipe::Pack pack = compileText(kBare + R"(
effects: [reverb: {}]
arrange:
  - {when: {name: b}, effects: []}
  - {when: {name: c}, effects: [chorus: {}]}
cues:
  a: {notes: [{}], effects: [drive: {}]}
  b: {like: a}
  c: {like: a}
)");
  using Effects = std::vector<synth::Effect>;
  CHECK(pack.at("a").takes[0].effects == Effects{synth::Drive{}, synth::Reverb{}});
  CHECK(pack.at("b").takes[0].effects == Effects{synth::Drive{}});
  CHECK(pack.at("c").takes[0].effects == Effects{synth::Drive{}, synth::Chorus{}});
}

TEST_CASE("Take 1 is unvaried, and the others differ within `vary`") {
  const std::string vary = "vary: {pitch: 50ct, gain: 2dB, decay: 20%}, ";
  const recipe::Cue cue = arranged("{takes: 3}", vary + "takes: 8");
  REQUIRE(cue.takes.size() == 8);
  CHECK(cue.takes[0] == arranged("").takes[0]);
  CHECK(cue.takes[2] == arranged("{takes: 3}", vary).takes.at(2));
  std::set<long> cents;
  std::set<std::uint64_t> seeds;
  for (std::size_t take = 0; take < 8; ++take) {
    const synth::Note note = notesOf(cue, take)[0];
    CHECK_THAT(aboveA4(note), WithinAbs(0, 0.5));
    CHECK_THAT(note.gain.value, WithinAbs(-1, 1));
    CHECK_THAT(note.ring, WithinAbs(1, 0.2));
    cents.insert(std::lround(aboveA4(note) * 100 / 5));
    seeds.insert(note.seed);
  }
  CHECK(cents.size() == 8);
  CHECK(seeds.size() == 8);
}

TEST_CASE("A layer of fixed pitch ignores notes but varies with takes") {
  const recipe::Pack pack = compileText(
      "catalog: none\ninstruments: {default: {layers: [{osc: {}, pitch: 2kHz}]}}\n"
      "cues: {a: {takes: 2, notes: [{}]}}");
  const auto layer = [&](int take) {
    return pack.cues[0].takes[take].parts[0].instrument->layers[0];
  };
  CHECK(layer(0).follow == 0);
  CHECK(layer(1).transpose.value != 0);
  CHECK_THAT(layer(1).transpose.value, WithinAbs(aboveA4(notesOf(pack.cues[0], 1)[0]), 1e-9));
}

TEST_CASE("Seeds depend on the cue's name alone") {
  const std::string cue = "a: {takes: 2, notes: [{}, {}]}";
  const recipe::Pack alone = compileText(kBare + "pack: one\ncues: {" + cue + "}");
  const recipe::Pack among = compileText(kBare + "pack: two\ncues: {b: {like: a}, " + cue + "}");
  CHECK(alone.at("a").takes == among.at("a").takes);
  CHECK(notesOf(among.at("a"))[0].seed != notesOf(among.at("b"))[0].seed);
  CHECK(notesOf(alone.at("a"))[0].seed != notesOf(alone.at("a"))[1].seed);
}
