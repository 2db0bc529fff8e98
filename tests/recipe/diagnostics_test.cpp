#include <sstream>
#include <string>
#include <utility>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

TEST_CASE("An error shows its place, its span, and what to try") {
  const auto result = tryText(kBare + "cues:\n  é: {notes: [{lenght: 1s}]}\n");
  REQUIRE(result.diagnostics.size() == 2);
  const std::span typo(&result.diagnostics[1], 1);
  CHECK(toText(typo) ==
        "no-folder/test.yaml:6:16: error: unknown key 'lenght' in note\n"
        "    6 |   é: {notes: [{lenght: 1s}]}\n"
        "      |                ^~~~~~\n"
        "      = help: did you mean 'length'?\n");
  CHECK_THAT(toText(typo, true), ContainsSubstring("\x1B[1;31merror:"));
  CHECK(toJson(typo) == R"([{"severity":"error","message":"unknown key 'lenght' in note",)"
                        R"("file":"no-folder/test.yaml","line":6,"column":16,"length":6,)"
                        R"("help":"did you mean 'length'?","notes":[]}])");
}

TEST_CASE("One mistake in a cue gets one error that names it") {
  for (const auto& [cue, message] : {
           std::pair{"{notes: [{length: 120}]}", "120ms or 0.12s"},
           {"{notes: [{length: 3dB}]}", "not a time from 0ms to 60s"},
           {"{notes: [{length: 61s}]}", "out of range"},
           {"{notes: [{pitch: H4}]}", "F#4"},
           {"{notes: [{pan: .nan}]}", "not a share"},
           {"{notes: [{repeat: 2.5, every: 1s}]}", "whole number"},
           {"{notes: [{repeat: 2}]}", "needs `every`"},
           {"{notes: [{step: 1st}]}", "without `repeat`"},
           {"{notes: [{instrument: sav}]}", "did you mean 'saw'?"},
           {"{notes: [{instrument: \u201Csaw\u201D}]}", "curly quotes"},
           {"{notes: []}", "1 or more"},
           {"{notes: {at: 0}}", "start each item with a dash"},
           {"{notes: [{}], level: loud}", "faint, bed, light, normal, prominent"},
           {"{notes: [{}], gain: -3dB}", "set `level` or `loudness`"},
           {"{notes: [{}], pitch: A5}", "set `transpose`"},
           {"{notes: [{}], decay: 1s}", "set `ring`"},
           {"{notes: [{}], notes: [{}]}", "keep one, and move"},
           {"{notes: [{}], voices: 2}", "belongs under `limit`"},
           {"{notes: [{}], opposite: B}", "lower-case"},
           {"{notes: [{}], opposite: b}", "unknown cue 'b'"},
           {"{notes: [{}], effects: [{drive: {}, crush: {}}]}", "has both"},
           {"{notes: [{}], effects: [{revreb: {}}]}", "did you mean 'reverb'?"},
           {"{notes: [{}], distance: {min: 5, max: 2}}", "less than"},
           {"{notes: [{}], lint: {waive: {clik: x}}}", "did you mean 'click'?"},
           {"{notes: [{}], lint: {waive: {click: ''}}}", "needs a reason"},
           {R"({notes: [{}], about: "\e[2J"})", "control character"},
           {"{notes: [{at: 1s}], loop: 1s}", "loop has ended"},
           {"{notes: [{pitch: 20kHz}], transpose: 24st}", "pitch is 80kHz"},
           {"{like: a}", "circle: a -> a"},
           {"{like: b}", "unknown cue 'b'"},
           {"{level: faint}", "needs `notes` or `like`"},
           {"\n    notes: [{}]\n    about: #1 sound", "# starts a comment"},
           {"\n    notes:\n      - length: 1,5s", "decimal point"},
       }) {
    CAPTURE(cue);
    const auto result = tryText(kBare + "cues:\n  a: " + cue);
    CHECK_FALSE(result.pack);
    CHECK_THAT(onlyProblem(result), ContainsSubstring(message));
  }
}

TEST_CASE("An unknown parent does not hide the file's other errors") {
  const auto result = tryText("extends: sofft\ncues: {success: {transpose: 2}}\n");
  REQUIRE(result.diagnostics.size() == 2);
  CHECK_THAT(result.diagnostics[0].message, ContainsSubstring("did you mean 'soft'?"));
  CHECK_THAT(result.diagnostics[1].message, ContainsSubstring("needs a unit"));
}

TEST_CASE("One mistake elsewhere in a pack gets one error that names it") {
  for (const auto& [text, message] : {
           std::pair{"pack: ../up", "lower-case letters"},
           {"format: 2\nfuture: key", "install a newer uisfx"},
           {"cues: {sucess: {takes: 2}}", "did you mean 'success'?"},
           {"cues: {sucess: none}", "did you mean 'success'?"},
           {"instruments: {default: {layers: [{gain: 0}]}}", "needs one of: osc, partials"},
           {"instruments: {x: {layers: [{osc: {}, decay: 1s}]}}", "belongs under `envelope`"},
           {"instruments: {x: {layers: [modal: {modes: [{ratio: 1}]}]}}", "needs `decay`"},
           {"instruments: {x: {layers: [{osc: {}, filter: {cutoff: A4, ratio: 2}}]}}", "both"},
           {"instruments: {x: {layers: [sample: {file: gone.wav}]}}", "no-folder/gone.wav"},
           {"effects:\n  - reverb:\n    decay: 1s", "belongs under `reverb`"},
           {"effects: [reverb]", "write reverb: {}"},
           {"instruments: {x: {layers: [osc: sine]}}", "write {wave: sine}"},
           {"cues:\n  hover:\n  cooldown: 1s", "indent it further"},
           {"arrange: [{instrument: bel}]", "unknown instrument 'bel'"},
           {"arrange: [{when: {tag: good}}]", "does nothing"},
           {"arrange: [{unless: {}, gate: 2}]", "selector is empty"},
           {"arrange: [{when: {name: success}, mute: true}]", "mutes the last notes"},
           {"buses: {a: {outputs: b}, b: {outputs: [master, a]}}", "a -> b -> a"},
           {"buses: {master: {outputs: input}}", "master -> input -> master"},
           {"buses: {input: {outputs: mastre}}", "did you mean 'master'?"},
           {"lint: {thresholds: {length: 3}}", "needs a unit"},
       }) {
    CAPTURE(text);
    const auto result = tryText(std::string("extends: minimal\n") + text);
    CHECK_FALSE(result.pack);
    CHECK_THAT(onlyProblem(result), ContainsSubstring(message));
  }
  CHECK_THAT(onlyProblem(tryText("pack: a")), ContainsSubstring("no instrument named 'default'"));
  CHECK_THAT(onlyProblem(tryText(kBare)), ContainsSubstring("no cues"));
  CHECK_THAT(onlyProblem(tryText("extends: glas")), ContainsSubstring("did you mean 'glass'?"));
}

TEST_CASE("A word that selects nothing is a warning") {
  for (const auto& [text, message] : {
           std::pair{"arrange: [{when: {tag: frequnt}, gate: 2}]", "did you mean 'frequent'?"},
           {"arrange: [{unless: {category: rewards}, gate: 2}]", "did you mean 'reward'?"},
           {"arrange: [{when: {role: contract}, gate: 2}]", "did you mean 'contact'?"},
           {"arrange: [{when: {name: [toggle-*, tuggle-*]}, gate: 2}]", "matches 'tuggle-*'"},
           {"categories: {inptu: {fade: 1s}}", "did you mean 'input'?"},
           {"buses: {inptu: {mute: true}}", "nothing feeds"},
       }) {
    CAPTURE(text);
    const auto result = tryText(std::string("extends: minimal\n") + text);
    CHECK(require(result).warnings.size() == 1);
    CHECK_THAT(onlyProblem(result), ContainsSubstring("warning") && ContainsSubstring(message));
  }
}

TEST_CASE("All of a file's errors come in one run, in line order") {
  const auto result = tryText(
      "extends: minimal\n"
      "cues: {a: {like: nothing}}\n"
      "arrange: [{instrument: nothing}]\n"
      "instruments: {b: {layers: [{osc: {wave: square}, gain: 0,5dB}]}}\n"
      "abut: this\n");
  std::vector<int> lines;
  for (const document::Diagnostic& each : result.diagnostics) lines.push_back(each.where.line());
  CHECK(lines == std::vector{2, 3, 4, 4, 5});
}

TEST_CASE("Reports stop at 50 errors and excerpts at 120 columns") {
  const auto result = tryText(kBare + "cues: {a: {notes: [" + repeated("{at: é1}, ", 500) + "]}}");
  REQUIRE(result.diagnostics.size() == 50);
  const std::string text = toText(result.diagnostics);
  CHECK_THAT(text, ContainsSubstring("stopped after 50 errors"));
  std::istringstream lines(text);
  std::string above;
  for (std::string line; std::getline(lines, line); above = line) {
    std::erase(line, '\xA9');
    CHECK(line.size() <= 120);
    if (line.ends_with("^~"))
      CHECK(above.substr(line.size() - 2, 2) ==
            "\xC3"
            "1");
  }
}
