#include <uisfx/core/random.hpp>

#include "recipes.hpp"
#include "support/catch.hpp"

namespace uisfx::test {

TEST_CASE("inaudible: a cue with no way out is found, at the bus that stops it") {
  const auto [mix, cause] = GENERATE(table<std::string, std::string>({
      {"buses: {master: {mute: true}}", "'master' is muted"},
      {"buses: {general: {outputs: []}}", "'general' has no outputs"},
      {"buses: {general: {outputs: [a]}, a: {outputs: [b]}, b: {outputs: []}}",
       "'b' has no outputs"},
      {"buses: {ui: {mute: true}}\ncategories: {general: {bus: ui}}", "'ui' is muted"},
      {"buses: {general: {outputs: [a, b]}, a: {mute: true}, b: {gain: -80dB}}", "bus 'b'"},
      {"buses: {general: {gain: -30dB}, master: {gain: -20dB}}", "75dB under"},
  }));
  const auto report = lintOne(kPlainTone, kPlainCue, mix);
  REQUIRE(rulesOf(report) == Names{"inaudible"});
  const document::Diagnostic& found = report.findings[0].diagnostic;
  CHECK_THAT(found.message + found.help, ContainsSubstring(cause));
  CHECK(found.where.line() == 7);
}

TEST_CASE("inaudible: one open route is enough, and routes add up") {
  const auto [mix, level] = GENERATE(table<std::string, double>({
      {"", 25},
      {"buses: {general: {outputs: [a, master, master]}, a: {mute: true}}", 25},
      {"buses: {general: {outputs: [a, master]}, a: {}}", 18.98},
      {"buses: {general: {gain: -60dB}, master: {gain: +24dB}}", 61},
      {"buses: {general: {mute: true}}\ncategories: {general: {bus: master}}", 25},
  }));
  const auto report = lintOne(kPlainTone, kPlainCue, mix);
  CHECK(rulesOf(report).empty());
  CHECK_THAT(figureOf(report, "inaudible"), WithinAbs(level, 0.01));
}

TEST_CASE("loop-dip: a recording's fades at the join are found, and a joined one is clean") {
  const Recipes recipes;
  const double hertz = GENERATE(60.0, 442.5, 3000.0);
  const std::string at = GENERATE("0ms", "90ms");
  recipes.record("hum.wav",
                 audioOf(0.2, {[&](double time) { return sineAt(hertz, time + 0.001); }}));
  const auto dipWith = [&](const std::string& keys) {
    recipes.add("one", "{sample: {file: hum.wav" + keys + "}}",
                "{loop: 200ms, notes: [{at: " + at + "}]}");
    return figureOf(recipes.lint(), "loop-dip");
  };
  CAPTURE(hertz, at);
  CHECK(dipWith(", whole: true") > 8);
  CHECK(dipWith("") < 3);
}

TEST_CASE("loop-dip: the swings of a rumble do not hide a dip") {
  const Recipes recipes;
  Random random(5);
  double rumble = 0;
  recipes.record("rumble.wav", audioOf(1, {[&](double /*time*/) {
                                         return rumble += 0.01 * (random.between(-1, 1) - rumble);
                                       }}));
  const bool whole = GENERATE(false, true);
  recipes.add("one",
              whole ? "{sample: {file: rumble.wav, whole: true}}" : "{sample: {file: rumble.wav}}",
              "{loop: 1s, notes: [{}]}");
  CHECK((figureOf(recipes.lint(), "loop-dip") > 8) == whole);
}

TEST_CASE("late-onset: a noise floor does not hide a late hit") {
  const Recipes recipes;
  Random random(1);
  recipes.record("late.wav",
                 audioOf(0.5, {[&](double time) {
                           const double hit =
                               time < 0.25 ? 0 : sineAt(900, time) * std::exp(30 * (0.25 - time));
                           return hit + random.between(-0.01, 0.01);
                         }}));
  recipes.add("one", "{sample: {file: late.wav, start: 0s}}", kPlainCue);
  const auto report = recipes.lint();
  REQUIRE(rulesOf(report) == Names{"late-onset"});
  CHECK_THAT(report.findings[0].value, WithinAbs(0.25, 0.005));
  recipes.add("one", "{sample: {file: late.wav}}", kPlainCue);
  CHECK(rulesOf(recipes.lint()).empty());
}

}  // namespace uisfx::test
