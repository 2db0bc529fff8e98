#include <uisfx/core/random.hpp>

#include <set>
#include <string>
#include <tuple>

#include "hearing.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const std::string kLogo = "catalog: none\n" + kBeeper + R"(tempo: 120bpm
motifs:
  logo:
    - {pitch: F4, length: 40ms}
    - {at: 0.25beat, pitch: A4, length: 40ms, gain: -6dB}
    - {at: 0.5beat, pitch: C5, length: 40ms}
    - {at: 1beat, pitch: G5, length: 0.2beat}
)";

recipe::Cue cueOf(const std::string& keys, const std::string& before = kLogo) {
  return compileText(before + "cues: {a: {" + keys + "}}\n").at("a");
}

std::string problemWith(const std::string& keys, const std::string& before = kLogo) {
  return onlyProblem(tryText(before + "cues: {a: {" + keys + "}}\n"));
}

}  // namespace

TEST_CASE("A motif is quoted whole or in part, moved, stretched and repeated") {
  for (const auto& [note, tune] : {
           std::pair{"", "0:65 125:69 250:72 500:79"},
           {"at: 30ms, transpose: -5st", "30:60 155:64 280:67 530:74"},
           {"at: 1beat, stretch: 2", "500:65 750:69 1000:72 1500:79"},
           {"to: 2", "0:65 125:69"},
           {"from: 3, at: 10ms, stretch: 0.5", "10:72 135:79"},
           {"from: 2, to: 2, repeat: 3, every: 1/3beat, step: +2st", "0:69 167:71 333:73"},
       }) {
    CHECK(tuneOf(cueOf(std::string("notes: [{motif: logo, ") + note + "}]")) == tune);
  }
  const auto beeps =
      beepsOf(cueOf("notes: [{motif: logo}, {motif: logo, at: 1s, gain: -9dB, stretch: 2}]"));
  REQUIRE(beeps.size() == 8);
  CHECK(std::abs(beeps[5].level - beeps[0].level + 15) < 0.1);
  CHECK(std::abs(beeps[7].length - 201) < 1);
}

TEST_CASE("Motifs nest, and the outermost role holds") {
  const std::string motifs =
      kLogo + "  call: [{motif: logo, to: 2, at: 100ms, transpose: +2st, role: alarm}]\n";
  CHECK(tuneOf(cueOf("notes: [{motif: call, stretch: 2, transpose: +1st}]", motifs)) ==
        "200:68 450:72");
  const recipe::Pack pack = compileText(kBare + R"(
motifs: {inner: [{role: weight}], outer: [{motif: inner, role: alarm}]}
arrange: [{when: {role: sparkle}, instrument: saw}]
cues: {a: {notes: [motif: outer]}, b: {notes: [{motif: outer, role: sparkle}]}})");
  CHECK(pack.warnings.empty());
  CHECK(instrumentsOf(pack.at("a")) == "alarm");
  CHECK(instrumentsOf(pack.at("b")) == "saw");
}

TEST_CASE("A motif plays as the last file to write or quote it has it") {
  const Sandbox sandbox;
  sandbox.write("packs/parent.yaml",
                kLogo + "arrange: [transpose: +2st]\ncues: {a: {notes: [{motif: logo, to: 1}]}}");
  sandbox.write("packs/quotes.yaml", "extends: parent\ncues: {b: {notes: [{motif: logo, to: 1}]}}");
  sandbox.write("packs/writes.yaml", "extends: parent\nmotifs: {logo: [pitch: C5]}");
  CHECK(tuneOf(compileFile(sandbox, "quotes").at("a")) == "0:67");
  CHECK(tuneOf(compileFile(sandbox, "quotes").at("b")) == "0:65");
  CHECK(tuneOf(compileFile(sandbox, "writes").at("a")) == "0:72");
}

TEST_CASE("A chord sounds its pitches together, or strummed in the order written") {
  const std::vector<float> chord =
      samplesOf(cueOf("notes: [{pitch: [F4, A4, C5], length: 300ms}]"));
  const Signal held = between(chord, 0.01, 0.29);
  for (const int note : {69, 72})
    CHECK(std::abs(levelAt(held, hertzOf(note)) - levelAt(held, hertzOf(65))) < 0.1);
  CHECK(levelAt(held, hertzOf(67)) < levelAt(held, hertzOf(65)) - 60);
  CHECK(tuneOf(cueOf("notes: [{pitch: [C5, F4, A4], strum: 0.1beat, length: 30ms, repeat: 2, "
                     "every: 1beat, step: +12st}]")) == "0:72 50:65 100:69 500:84 550:77 600:81");
}

TEST_CASE("Every note of chords and motifs has noise of its own") {
  const recipe::Cue cue =
      cueOf("notes: [{motif: logo, repeat: 2, every: 0}, {motif: logo}, {pitch: [A4, A4, A4]}]",
            kLogo + "arrange: [double: {}, double: {}]\n");
  std::set<std::uint64_t> seeds;
  for (const synth::Note& note : notesOf(cue)) seeds.insert(note.seed);
  CHECK(seeds.size() == 4 * 15);
}

TEST_CASE("Beats last as long as the cue's tempo says, or else the last file's") {
  Random random(3);
  for (int count = 0; count < 12; ++count) {
    const auto tempo = 60 + random.below(140);
    const recipe::Cue loop =
        cueOf("tempo: " + std::to_string(tempo) +
              "bpm, loop: 2beats, notes: [{length: 30ms, repeat: 6, every: 1/3 beat}]");
    const double beat = 60'000 / static_cast<double>(tempo);
    CAPTURE(tempo);
    CHECK(synth::renderTakes(loop.takes, {}).at(0).pcm.frames() ==
          static_cast<std::size_t>(std::lround(2 * beat * 48)));
    CHECK(std::abs(beepsOf(loop).at(5).at - 5 * beat / 3) < 0.3);
  }
  const Sandbox sandbox;
  sandbox.write("packs/parent.yaml",
                kLogo + "cues: {a: {notes: [{motif: logo, to: 2}]}, b: {like: a, tempo: 150bpm}}");
  sandbox.write("packs/slow.yaml", "extends: parent\ntempo: 60bpm");
  CHECK(tuneOf(compileFile(sandbox, "slow").at("a")) == "0:65 250:69");
  CHECK(tuneOf(compileFile(sandbox, "slow").at("b")) == "0:65 100:69");
  CHECK(tuneOf(cueOf("notes: [{at: 230ms, length: 20ms}]",
                     kLogo + "arrange: [{quantise: 0.5beat, double: {delay: 0.25beat}}]\n")) ==
        "250:69 375:69");
}

TEST_CASE("Echoes keep time with the cue that they sound in") {
  const std::string echo =
      "effects: [delay: {time: 0.25beat, feedback: -40dB, mix: -3dB, width: 0}]";
  const std::string beeper = "default: {layers: [{osc: {wave: sine}, envelope: {release: 1ms}}]";
  for (const auto& [instrument, pack, cue] :
       {std::tuple<std::string, std::string, std::string>{echo, "", ""},
        {"", echo, ""},
        {"", "arrange: [" + echo + "]", ""},
        {"", "", echo}}) {
    const std::string before =
        joined({"catalog: none\ninstruments: {", beeper, ", ", instrument, "}}\n", pack, "\n"});
    const std::string keys = "notes: [length: 20ms], " + cue;
    CAPTURE(before, keys);
    CHECK(std::abs(beepsOf(cueOf(keys, before + "tempo: 100bpm\n")).at(1).at - 150) < 0.3);
    CHECK(std::abs(beepsOf(cueOf("tempo: 75bpm, " + keys, before)).at(1).at - 200) < 0.3);
    CHECK_THAT(problemWith(keys, before), ContainsSubstring("'0.25beat' needs a tempo"));
  }
}

TEST_CASE("A misused motif, chord or beat gets one error, at its cause") {
  const std::string bare = "catalog: none\n" + kBeeper;
  for (const auto& [keys, before, message] : {
           std::tuple{"notes: [motif: lgo]", kLogo, "did you mean 'logo'?"},
           {"notes: [motif: logo]", bare, "define it under `motifs`"},
           {"notes: [{motif: logo, to: 5}]", kLogo, "'logo' has no entry 5: its last is number 4"},
           {"notes: [{motif: logo, from: 3, to: 2}]", kLogo, "`to` comes before `from`"},
           {"notes: [{motif: logo, pitch: C5}]", kLogo, "move them with `transpose`"},
           {"notes: [{transpose: +1st}]", kLogo, "a note that names a `motif`"},
           {"motif: logo", kLogo, "notes: [{motif: logo}]"},
           {"notes: [motif: a]", kLogo + "  a: [motif: b]\n  b: [motif: a]\n",
            "11:14: error: motifs quote each other in a circle: a -> b -> a"},
           {"notes: [{strum: 5ms}]", kLogo, "`strum` does nothing without a chord"},
           {"notes: [{pitch: []}]", kLogo, "needs 1 or more"},
           {"notes: [{pitch: [F4, H4]}]", kLogo, "'H4' is not a pitch"},
           {"notes: [{at: 1beat}]", bare, "3:25: error: '1beat' needs a tempo"},
           {"notes: [{at: 1/0beat}]", kLogo, "'1/0beat' is not a time"},
           {"notes: [{at: -1beat}]", kLogo, "out of range"},
           {"tempo: 120, notes: [{}]", kLogo, "write it like 120bpm"},
           {"loop: 200beats, notes: [{}]", kLogo, "at 120bpm, '200beats' is 100s"},
           {"loop: 0beats, notes: [{}]", kLogo, "the tempo is set here"},
           {"loop: 1beat, notes: [motif: logo]", kLogo, "9:7: error: this note starts at 500ms"},
           {"tempo: 97bpm, loop: 1beat, notes: [{repeat: 4, every: 1/3beat}]", kLogo,
            "when the loop has ended"},
       }) {
    CAPTURE(keys);
    CHECK_THAT(problemWith(keys, before), ContainsSubstring(message));
  }
}

TEST_CASE("Motifs and chords cannot multiply past the limits") {
  const auto nested = [](int levels, const std::string& repeats) {
    std::string text = kLogo + "  m0: [{}]\n";
    for (int level = 1; level < levels; ++level) {
      text += "  m" + std::to_string(level) + ": [{motif: m" + std::to_string(level - 1) + repeats +
              "}]\n";
    }
    return text;
  };
  CHECK(notesOf(cueOf("notes: [motif: m15]", nested(16, ""))).size() == 1);
  CHECK_THAT(problemWith("notes: [motif: m16]", nested(17, "")),
             ContainsSubstring("limit of 16 levels"));
  CHECK_THAT(problemWith("notes: [motif: m15]", nested(16, ", repeat: 10000, every: 0")),
             ContainsSubstring("limit of 20,000 notes"));
  CHECK_THAT(problemWith("notes: [{pitch: [F4, A4, C5], repeat: 7000, every: 0}]"),
             ContainsSubstring("limit of 20,000 notes"));
}

TEST_CASE("`explain` gives the line of each value of a motif, a chord and a tempo") {
  const Sandbox sandbox;
  sandbox.write("packs/p.yaml",
                kLogo + "cues: {a: {notes: [{motif: logo, to: 2}, {pitch: [C4, E4]}]}}");
  const std::string text = sandbox.run("uisfx-recipe explain p a | tr -s ' '").out;
  for (const char* line : {" 125ms A4 40ms 0st -6dB 0 1 default p.yaml:7\n",
                           " notes[0].to 2 p.yaml:10\n", " notes[1].pitch[1] E4 p.yaml:10\n",
                           " logo[1].at 0.25beat p.yaml:7\n", " tempo 120bpm p.yaml:3\n"}) {
    CHECK_THAT(text, ContainsSubstring(line));
  }
}
