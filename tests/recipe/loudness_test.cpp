#include <string>

#include "hearing.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

/// At 1 kHz the weighting is 0.7 dB, which the standard takes off again, and the two speakers make
/// up for the sine's crest. So a long tone's loudness is its peak level.
const std::string kTones = "catalog: none\n" + kBeeper + R"(cues:
  tone: {notes: [{pitch: 1kHz, length: 600ms}]}
  own: {like: tone, loudness: -18 LUFS, tags: mine}
  click: {level: faint, notes: [{pitch: 1kHz, length: 1ms}]}
)";

double peakLevel(const recipe::Pack& pack, const std::string& cue) {
  const synth::Sound sound = synth::renderTakes(pack.at(cue).takes, {48000, 24}).front();
  return decibels(peakOf(toAudio(sound.pcm).channels[0]));
}

}  // namespace

TEST_CASE("Loudness offsets add up, and move sounds that their ceiling holds") {
  const Sandbox sandbox;
  sandbox.write("packs/day.yaml", kTones);
  sandbox.write("packs/night.yaml", "extends: day\nloudness-offset: -10dB");
  sandbox.write("packs/late.yaml",
                "extends: night\nloudness-offset: -3dB\narrange: [{when: {tag: mine}, "
                "loudness-offset: +5dB}]");
  const recipe::Pack day = compileFile(sandbox, "day");
  REQUIRE(synth::renderTakes(day.at("click").takes, {}).front().atCeiling);
  CHECK(std::abs(peakLevel(day, "tone") + 25) < 0.1);
  for (const std::string cue : {"tone", "own", "click"}) {
    CAPTURE(cue);
    const auto change = [&](const char* pack) {
      return peakLevel(compileFile(sandbox, pack), cue) - peakLevel(day, cue);
    };
    CHECK(std::abs(change("night") + 10) < 0.02);
    CHECK(std::abs(change("late") - (cue == "own" ? -8 : -13)) < 0.02);
  }
  CHECK_THAT(sandbox.run("uisfx-recipe explain late tone | tr -s ' '").out,
             ContainsSubstring(
                 " loudness-offset -10dB night.yaml:2\n loudness-offset -3dB late.yaml:2\n"));
}

TEST_CASE("An offset lifts no peak above -1 dBTP, and no loudness out of range") {
  CHECK(peakLevel(compileText(kTones + "loudness-offset: +17.5dB"), "own") < -0.99);
  CHECK_THAT(onlyProblem(tryText(kTones + "loudness-offset: -35dB")),
             ContainsSubstring("`loudness-offset` of -35dB in all, this is -72 LUFS"));
}

TEST_CASE("`levels` redefines a level's loudness and ceiling, key by key") {
  const Sandbox sandbox;
  sandbox.write(
      "packs/a.yaml",
      kTones + "levels: {normal: {loudness: -12 LUFS, ceiling: -15dB}, faint: {ceiling: -30dB}}");
  sandbox.write("packs/b.yaml", "extends: a\nlevels: {normal: -31 LUFS}");
  const recipe::Pack a = compileFile(sandbox, "a");
  const recipe::Pack b = compileFile(sandbox, "b");
  CHECK(std::abs(peakLevel(a, "tone") + 15) < 0.1);
  CHECK(std::abs(peakLevel(b, "tone") + 31) < 0.1);
  CHECK(std::abs(peakLevel(b, "click") + 30) < 0.1);
  CHECK(std::abs(peakLevel(b, "own") + 18) < 0.1);
  CHECK_THAT(sandbox.run("uisfx-recipe explain b tone | tr -s ' '").out,
             ContainsSubstring(" levels.normal -31 LUFS b.yaml:2\n"));
  CHECK_THAT(onlyProblem(tryText(kTones + "levels: {loud: -9 LUFS}")),
             ContainsSubstring("expected one of: faint, bed"));
}

TEST_CASE("A rule's `gain` on whole cues gets a warning, in its own pack only") {
  const std::string cues = kBare + "cues: {a: {notes: [{}]}, b: {notes: [{}, {role: alarm}]}}\n";
  for (const char* selector : {"", "when: {name: b}, ", "when: {name: a, role: tone}, "}) {
    CHECK_THAT(onlyProblem(tryText(cues + "arrange: [{" + selector + "gain: -10dB}]")),
               ContainsSubstring("warning: this `gain` changes every note") &&
                   ContainsSubstring("`loudness-offset`"));
  }
  CHECK(compileText(cues + "arrange: [{when: {role: tone}, gain: -10dB}]").warnings.empty());
  const Sandbox sandbox;
  sandbox.write("packs/a.yaml", cues + "arrange: [gain: -10dB]");
  sandbox.write("packs/b.yaml", "extends: a");
  CHECK(compileFile(sandbox, "b").warnings.empty());
}
