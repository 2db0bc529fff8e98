#include "bench.hpp"

namespace uisfx::studio {
namespace {

const std::string kBrand = R"(tempo: 120bpm
motifs:
  logo: [{pitch: F4}, {at: 1/2 beat, pitch: [A4, C5], strum: 20ms}]
cues:
  hello: {notes: [{motif: logo, at: 1beat}]}
)";

std::vector<synth::Note> notesHeard(const Bench& bench, const std::string& cue) {
  return bench.pack.heard()->at(cue).takes.at(0).parts.at(0).notes;
}

}  // namespace

TEST_CASE("Beats, chords and motifs move in their own spelling") {
  const std::string start = kChild + "key: G\nloudness-offset: -3dB\n";
  Bench bench(start + kBrand, "key: F\n" + kParent);
  CHECK(bench.pack.set("hello", "motifs.logo[1].at", 0.75) == "0.75 beat");
  CHECK(bench.pack.set("hello", "motifs.logo[1].pitch[1]", 587.0) == "D5");
  CHECK(bench.pack.set("hello", "cues.hello.notes[0].at", "2") == "2beat");
  CHECK(bench.pack.set("hello", "cues.hello.notes[0].transpose", 2.0) == "+2st");
  CHECK(bench.pack.set("hello", "tempo", 60.0) == "60bpm");
  CHECK(notesHeard(bench, "hello").at(2).at.value == Approx(2.77));
  bench.pack.set("ok", "key", "A");
  bench.pack.set("ok", "loudness-offset", -6.0);
  CHECK(bench.saved() == kChild + R"(key: A
loudness-offset: -6dB
tempo: 60bpm
motifs:
  logo: [{pitch: F4}, {at: 0.75 beat, pitch: [A4, D5], strum: 20ms}]
cues:
  hello: {notes: [{motif: logo, at: 2beat, transpose: +2st}]}
)");
}

TEST_CASE("An included file is followed, and overridden without being written") {
  Bench bench;
  bench.box.write("brand.yaml", kBrand);
  bench.saveInEditor(kChild + "include: brand.yaml\n");
  std::vector<synth::Note> expected = notesHeard(bench, "hello");
  expected.at(0).gain = {-4};
  bench.pack.set("hello", "motifs.logo[0].gain", -4.0);
  bench.pack.set("hello", "cues.hello.notes[0].at", 1.0);
  CHECK((notesHeard(bench, "hello") == expected));

  bench.saveInEditor("tempo: 60bpm" + kBrand.substr(kBrand.find('\n')), "brand.yaml");
  CHECK(notesHeard(bench, "hello").at(0).at.value == 1);
  CHECK_THAT(bench.saved(),
             ContainsSubstring("[{pitch: F4, gain: -4dB}, {at: 1/2 beat, pitch: [A4, C5]"));
  CHECK_THAT(bench.box.read("brand.yaml"), !ContainsSubstring("gain"));
}

TEST_CASE("A copy of inherited notes stays arranged and in key") {
  Bench bench(kChild + "key: G\n", "key: F\n" + kParent);
  std::vector<synth::Note> expected = notesHeard(bench, "ok");
  expected.at(0).gain = {-4};
  bench.pack.set("ok", "cues.ok.notes[0].gain", -4.0);
  CHECK((notesHeard(bench, "ok") == expected));
  CHECK_THAT(bench.saved(), ContainsSubstring("arranged: true"));
}

TEST_CASE("Notes that no copy would reproduce are left to their own file") {
  Bench bench(kChild, kParent.substr(0, kParent.find("cues:")) + kBrand);
  CHECK_THROWS_WITH(bench.pack.set("hello", "motifs.logo[0].gain", -4.0),
                    ContainsSubstring("change them in parent.yaml"));
  CHECK(bench.pack.edits().empty());
}

TEST_CASE("The loudness slider of a quiet variant starts from what is heard") {
  Bench bench(kChild + "loudness-offset: -10dB\n");
  const auto groups = bench.pack.controls("ok");
  bench.pack.set("ok", "cues.ok.loudness",
                 findControl(groups, "cues.ok.loudness")->number.value() + 1);
  CHECK(bench.pack.heard()->at("ok").takes[0].mastering.loudness.value == -39);
}

}  // namespace uisfx::studio
