#include "recipes.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace uisfx::test {
namespace {

std::string cueAt(const std::string& pitch, const std::string& length,
                  const std::string& keys = "") {
  return "{" + keys + "notes: [{at: 0ms, pitch: " + pitch + ", length: " + length + "}]}";
}

std::string loopOf(const std::string& length, const std::vector<int>& milliseconds) {
  std::string notes;
  for (const int at : milliseconds) {
    notes += "{at: " + std::to_string(at) + "ms, pitch: 800Hz, length: 40ms}, ";
  }
  return "{loop: " + length + ", notes: [" + notes + "]}";
}

/// The synthesizer never leaves some faults in, so these tests put them into its output.
analysis::LintReport lintDamaged(const std::function<void(std::vector<int>&)>& damage) {
  const Recipes recipes;
  recipes.add("one", kPlainTone, kPlainCue);
  const recipe::Pack pack = recipes.compile().front();
  std::vector<synth::Sound> takes = synth::renderTakes(pack.cues[0].takes, {});
  Pcm& pcm = takes[0].pcm;
  std::vector<int> samples(pcm.samples());
  for (std::size_t i = 0; i < samples.size(); ++i) samples[i] = pcm.sample(i);
  damage(samples);
  pcm.bytes.clear();
  for (const int sample : samples) {
    pcm.bytes.push_back(static_cast<std::uint8_t>(sample));
    pcm.bytes.push_back(static_cast<std::uint8_t>(sample >> 8));
  }
  const analysis::MeasuredPack measured{&pack, {analysis::measureTakes(pack.cues[0], takes)}};
  return analysis::lint(std::span(&measured, 1));
}

}  // namespace

TEST_CASE("a plain tone is clean, and its figures are a tone's") {
  const auto report = lintOne(kPlainTone, kPlainCue);
  CHECK(rulesOf(report).empty());
  CHECK_THAT(figureOf(report, "centroid"), WithinAbs(800, 1));
  CHECK_THAT(figureOf(report, "length"), WithinAbs(0.225, 0.002));
  CHECK(figureOf(report, "shrill") < 1e-6);
}

TEST_CASE("missed-loudness: a tick cannot reach a high loudness") {
  const auto report = lintOne("{osc: {wave: sine}, envelope: {decay: 20ms}}",
                              cueAt("1kHz", "20ms", "loudness: -12 LUFS, "));
  REQUIRE(rulesOf(report) == Names{"missed-loudness"});
  CHECK_THAT(report.findings[0].value, WithinAbs(-12 - report.sounds[0].loudness.value, 1e-6));
  CHECK(report.findings[0].diagnostic.where.line() == 6);
  CHECK(report.findings[0].diagnostic.help.find("`{limit: {}}`") != std::string::npos);
}

TEST_CASE("missed-level: a spike is held far under its level, and silence is named") {
  const auto spike = lintOne("{osc: {wave: sine}, envelope: {attack: 0ms, decay: 1ms}}",
                             cueAt("1kHz", "20ms", "level: normal, "));
  REQUIRE(rulesOf(spike) == Names{"missed-level"});
  CHECK(spike.findings[0].diagnostic.where.line() == 4);

  const auto silent = lintOne("{osc: {wave: sine}, transpose: +24st}", cueAt("15kHz", "100ms"));
  REQUIRE(rulesOf(silent) == Names{"missed-level"});
  CHECK_THAT(silent.findings[0].diagnostic.message, ContainsSubstring("one/beep is silent"));
}

TEST_CASE("true-peak: a pack can ask for more headroom than its levels leave") {
  const auto report = lintOne(kPlainTone, cueAt("997Hz", "500ms", "loudness: -5 LUFS, "),
                              "lint: {thresholds: {true-peak: -6dB}}");
  REQUIRE(rulesOf(report) == Names{"true-peak"});
  // On two speakers, a 997 Hz tone's loudness equals its peak level.
  CHECK_THAT(report.findings[0].value, WithinAbs(-5, 0.05));
}

TEST_CASE("phone-loss: a low tone loses what a fourth-order high-pass takes") {
  const auto report = lintOne("{osc: {wave: sine}, envelope: {attack: 50ms, release: 50ms}}",
                              cueAt("200Hz", "600ms"));
  REQUIRE(rulesOf(report) == Names{"phone-loss"});
  CHECK_THAT(report.findings[0].value, WithinAbs(10 * std::log10(1 + std::pow(2, 8)), 0.1));
  CHECK_THAT(report.findings[0].diagnostic.help, ContainsSubstring("transpose it up"));
}

TEST_CASE("phone-loss: the pack's speaker sets the cutoff, for a loop too") {
  const std::string tone = "{osc: {wave: sine}, envelope: {attack: 50ms, release: 50ms}}";
  const auto watch = lintOne(tone, cueAt("600Hz", "600ms"), "lint: {speaker: 1.2kHz}");
  REQUIRE(rulesOf(watch) == Names{"phone-loss"});
  CHECK_THAT(watch.findings[0].value, WithinAbs(10 * std::log10(1 + std::pow(2, 8)), 0.1));
  CHECK_THAT(watch.findings[0].diagnostic.message, ContainsSubstring("cuts off at 1.2kHz"));

  const auto kiosk = lintOne(tone, cueAt("60Hz", "1s", "loop: 1s, "), "lint: {speaker: 60Hz}");
  CHECK_THAT(figureOf(kiosk, "phone-loss"), WithinAbs(10 * std::log10(2), 0.1));
}

TEST_CASE("mono-loss: opposed channels cancel, while a hard pan is fine") {
  const Recipes recipes;
  recipes.add("one", "{sample: {file: wide.wav}}", kPlainCue);
  const auto tone = [](double time) { return 0.5 * sineAt(800, time) * sineAt(2.5, time); };
  recipes.record("wide.wav", audioOf(0.2, {tone, [&](double time) { return -0.5 * tone(time); }}));
  const auto report = recipes.lint();
  REQUIRE(rulesOf(report) == Names{"mono-loss"});
  CHECK_THAT(report.findings[0].value, WithinAbs(10, 0.05));  // (1 + 1/4) / (2 * 1/16)

  const auto panned = lintOne(kPlainTone, "{notes: [{at: 0ms, pitch: A5, pan: -1}]}");
  CHECK(rulesOf(panned).empty());
  CHECK_THAT(figureOf(panned, "mono-loss"), WithinAbs(3.01, 0.05));
}

TEST_CASE("shrill and centroid: treble is a fault in a long sound sooner than in a tick") {
  const std::string halfTreble =
      "{partials: [{ratio: 1}, {ratio: 10}], envelope: {attack: 5ms, release: 20ms}}";
  const auto report = lintOne(halfTreble, kPlainCue);
  REQUIRE(rulesOf(report) == Names{"shrill"});
  CHECK_THAT(report.findings[0].value, WithinAbs(0.5, 0.01));
  CHECK(rulesOf(lintOne(halfTreble, cueAt("800Hz", "50ms"))).empty());
  CHECK(rulesOf(lintOne(kPlainTone, cueAt("9kHz", "50ms"))) == Names{"centroid"});
}

TEST_CASE("length and keystroke-length go by the tag") {
  CHECK(rulesOf(lintOne(kPlainTone, cueAt("800Hz", "1.6s"))) == Names{"length"});
  CHECK(rulesOf(lintOne(kPlainTone, cueAt("800Hz", "90ms"))).empty());
  CHECK(rulesOf(lintOne(kPlainTone, cueAt("800Hz", "90ms", "tags: [keystroke], "))) ==
        Names{"keystroke-length"});
}

TEST_CASE("dc-offset, late-onset and loud-tail catch damaged samples") {
  const auto offset = lintDamaged([](std::vector<int>& samples) {
    std::for_each(samples.begin(), samples.end() - 240, [](int& sample) { sample += 335; });
  });
  REQUIRE_THAT(rulesOf(offset), Catch::Matchers::VectorContains(std::string("dc-offset")));
  CHECK_THAT(figureOf(offset, "dc-offset"), WithinAbs(-40, 0.1));

  const auto late = lintDamaged([](auto& samples) { samples.insert(samples.begin(), 1440, 0); });
  REQUIRE(rulesOf(late) == Names{"late-onset"});
  CHECK_THAT(late.findings[0].value, WithinAbs(0.03, 0.001));

  const auto cut = lintDamaged([](auto& samples) { samples.resize(4800); });
  REQUIRE(rulesOf(cut) == Names{"loud-tail"});
  CHECK_THAT(cut.findings[0].value, WithinAbs(figureOf(cut, "true-peak") - 3.01, 0.1));
}

TEST_CASE("click: a tone that is cut off is found, with the time") {
  const std::string cue = cueAt("400Hz", "150ms");
  const auto report = lintOne("{osc: {wave: sine}, envelope: {attack: 5ms, release: 0ms}}", cue);
  REQUIRE(rulesOf(report) == Names{"click"});
  CHECK_THAT(report.findings[0].diagnostic.message, ContainsSubstring("clicks at 15"));
  CHECK(rulesOf(lintOne("{osc: {wave: sine}}", cue)).empty());
}

TEST_CASE("click: a splice in a recording is found, in a one-shot and in a loop") {
  const Recipes recipes;
  recipes.record("spliced.wav", audioOf(0.25, {[](double time) {
                                          return 0.5 * sineAt(2, time) *
                                                 sineAt(1000, time + (time > 0.12 ? 0.00025 : 0));
                                        }}));
  const std::string keys = GENERATE("", "loop: 1s, ");
  recipes.add("one", "{sample: {file: spliced.wav}}",
              "{" + keys + "notes: [{at: 950ms, pitch: A4}]}");
  const auto report = recipes.lint();
  REQUIRE(rulesOf(report) == Names{"click"});
  CHECK_THAT(report.findings[0].diagnostic.message,
             ContainsSubstring(keys.empty() ? "clicks at 1" : "clicks at 70ms"));
}

TEST_CASE("click: onsets, their echoes, and spiky sources are not faults") {
  const std::string tick = "{osc: {wave: sine}, envelope: {attack: 0ms, decay: 8ms}}";
  const std::string notes =
      "notes: [{at: 30ms, pitch: 2kHz, length: 300ms}, {at: 400ms, pitch: 3kHz, length: 90ms}]}";
  const auto [layer, effects] = GENERATE_COPY(table<std::string, std::string>({
      {tick, ""},
      {tick + ", {osc: {wave: sine}, envelope: {decay: 5ms}, delay: 70ms}", ""},
      {tick, "delay: {time: 73.3ms, feedback: -6dB, mix: -3dB}"},
      {tick, "reverb: {predelay: 80ms, size: 1, mix: 0dB}"},
      {"{osc: {wave: sine}, envelope: {decay: 300ms}}", "crush: {bits: 3}"},
      {"{grains: {rate: 10Hz, decay: 3ms}}", ""},
      {"{osc: {wave: pulse}, pitch: 20Hz, follow: 0}", ""},
      {"{noise: {color: brown}, envelope: {release: 0ms}}", ""},
  }));
  CAPTURE(layer, effects);
  const std::string cue = "{effects: [" + (effects.empty() ? "" : "{" + effects + "}") + "], ";
  CHECK(figureOf(lintOne(layer, cue + notes), "click") < 10);
}

TEST_CASE("loop-seam: a hard attack on the join is a kink, and a note across it is not") {
  const std::string hard = "{osc: {wave: sine}, envelope: {attack: 0ms, decay: 200ms}}";
  CHECK(rulesOf(lintOne(hard, loopOf("1s", {0, 500}))) == Names{"loop-seam"});
  CHECK(rulesOf(lintOne(hard, loopOf("1s", {480, 980}))).empty());
}

TEST_CASE("uneven-pulse: a stumble is a fault, and a rhythm is not") {
  const auto stumble = lintOne(kPlainTone, loopOf("1s", {20, 320, 620}));
  REQUIRE(rulesOf(stumble) == Names{"uneven-pulse"});
  CHECK_THAT(stumble.findings[0].value, WithinAbs(1.0 / 3, 1e-6));

  CHECK(rulesOf(lintOne(kPlainTone, loopOf("900ms", {20, 320, 620}))).empty());
  CHECK(rulesOf(lintOne(kPlainTone, loopOf("1.2s", {20, 320, 620}))).empty());       // a rest
  CHECK(rulesOf(lintOne(kPlainTone, loopOf("1s", {20, 320, 520, 820}))).empty());    // dotted
  CHECK(rulesOf(lintOne(kPlainTone, loopOf("2s", {20, 180, 1020, 1180}))).empty());  // a heartbeat
}

TEST_CASE("a threshold moves a rule and a waiver lifts it, for that rule alone") {
  const std::string cue = cueAt("100Hz", "2s", "lint: {waive: {length: a drone}}, ");
  const auto waived = lintOne(kPlainTone, cue);
  CHECK(rulesOf(waived) == Names{"phone-loss"});
  REQUIRE(waived.waived.size() == 1);
  CHECK(waived.waived[0].waiver == "a drone");
  CHECK(rulesOf(lintOne(kPlainTone, cue, "lint: {thresholds: {phone-loss: 60dB}}")).empty());
}

TEST_CASE("a fault in a later take is found, once") {
  const auto report =
      lintOne("{osc: {wave: sine}, envelope: {decay: 60ms}}",
              cueAt("1kHz", "20ms", "tags: [keystroke], takes: 16, vary: {decay: 50%}, "));
  CHECK(figureOf(report, "keystroke-length") < 0.08);
  REQUIRE(rulesOf(report) == Names{"keystroke-length"});
  CHECK_THAT(report.findings[0].diagnostic.message, ContainsSubstring("take "));
}

}  // namespace uisfx::test
