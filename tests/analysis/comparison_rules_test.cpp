#include <uisfx/core/random.hpp>

#include "recipes.hpp"
#include "support/catch.hpp"

#include <algorithm>

namespace uisfx::test {
namespace {

const std::string kStruckTone = "{partials: [{ratio: 1}, {ratio: 2.7}], envelope: {decay: 90ms}}";
const std::string kHiss = "{noise: {color: pink}, filter: {type: bandpass, cutoff: 1kHz}}";

std::string withKeys(const std::string& keys) { return "{" + keys + ", " + kPlainCue.substr(1); }

bool hasRule(const analysis::LintReport& report, const std::string& rule) {
  const Names rules = rulesOf(report);
  return std::count(rules.begin(), rules.end(), rule) > 0;
}

/// Cues of two seeded notes each; `keys` start every one.
std::string randomCues(int count, std::uint64_t seed, int lowest, const std::string& keys = "") {
  Random random(seed);
  std::string cues;
  for (int i = 0; i < count; ++i) {
    cues += "  cue" + std::to_string(i) + ": {" + keys + "notes: [";
    for (int note = 0; note < 2; ++note) {
      cues += "{at: " + std::to_string(note * (100 + random.below(60))) +
              "ms, pitch: " + std::to_string(lowest + random.below(lowest)) + "Hz, length: 60ms}, ";
    }
    cues += "]}\n";
  }
  return cues;
}

/// The plain definition, with no bound to skip anything.
double cosineBetween(const analysis::Fingerprint& a, const analysis::Fingerprint& b, int shift) {
  double product = 0;
  double squaresA = 0;
  double squaresB = 0;
  for (std::ptrdiff_t i = 0; i < std::ssize(a.cells); ++i) {
    squaresA += a.cells[i] * a.cells[i];
    if (i + shift >= 0 && i + shift < std::ssize(b.cells))
      product += a.cells[i] * b.cells[i + shift];
  }
  for (const int cell : b.cells) squaresB += cell * cell;
  return product / std::sqrt(squaresA * squaresB);
}

}  // namespace

TEST_CASE("cue-likeness: twins are one finding whatever their level, unless they are opposites") {
  const auto twins = lintOne(kPlainTone, kPlainCue, "  twin: " + withKeys("level: faint"));
  REQUIRE(rulesOf(twins) == Names{"cue-likeness"});
  CHECK(twins.findings[0].value > 0.999);
  CHECK_THAT(twins.findings[0].diagnostic.message,
             ContainsSubstring("one/twin sounds like one/beep"));
  CHECK(twins.findings[0].diagnostic.where.line() == 7);

  CHECK(rulesOf(lintOne(kPlainTone, kPlainCue, "  twin: " + withKeys("opposite: beep"))).empty());
  CHECK(rulesOf(lintOne(kPlainTone, withKeys("lint: {waive: {cue-likeness: an alias}}"),
                        "  twin: " + kPlainCue))
            .empty());
}

TEST_CASE("pack-likeness: another key is no disguise, but a pack may resemble its family") {
  const Recipes recipes;
  const std::string cue = "{notes: [{at: 0ms, pitch: 2kHz, length: 200ms}]}";
  recipes.add("base", kPlainTone, cue);
  recipes.write("packs/child.yaml", "pack: child\nextends: base\n");
  recipes.write("packs/sibling.yaml", "pack: sibling\nextends: base\n");
  recipes.write("packs/grandchild.yaml", "pack: grandchild\nextends: child\n");
  recipes.write("packs/cousin.yaml", "pack: cousin\nextends: sibling\n");
  recipes.add("other", kStruckTone, cue);
  CHECK(rulesOf(recipes.lint()).empty());

  recipes.add("twin", kStruckTone, cue, "arrange: [{transpose: +1st}]");
  const auto report = recipes.lint();
  REQUIRE(rulesOf(report) == Names{"pack-likeness"});
  CHECK_THAT(report.findings[0].diagnostic.message,
             ContainsSubstring("twin/beep sounds like other/beep"));
}

TEST_CASE("loudness-match and loudness-spread point at the pack that strays") {
  const Recipes recipes;
  recipes.add("a", kPlainTone, withKeys("level: normal"));
  recipes.add("b", kHiss, withKeys("level: prominent"));
  recipes.add("c", kStruckTone, withKeys("level: normal"));
  const auto mismatched = recipes.lint();
  REQUIRE(rulesOf(mismatched) == Names{"loudness-match"});
  CHECK(mismatched.findings[0].pack == "b");
  CHECK_THAT(mismatched.findings[0].value, WithinAbs(5, 0.01));

  recipes.add("b", "{osc: {wave: sine}, envelope: {attack: 0ms, decay: 2ms}}",
              withKeys("level: normal, lint: {waive: {missed-level: a tick}}"));
  const auto held = recipes.lint();
  REQUIRE(rulesOf(held) == Names{"loudness-spread"});
  CHECK(held.findings[0].pack == "b");
}

TEST_CASE("medians judge a library, and not a few packs") {
  const auto [rule, layer, lowest] = GENERATE(table<std::string, std::string, int>({
      {"median-centroid", kPlainTone, 2000},
      {"median-phone-loss", kPlainTone, 220},
      {"median-shrill", "{partials: [{ratio: 1}, {ratio: 11, gain: -12dB}]}", 600},
      {"median-pack-likeness", kPlainTone, 600},
      {"median-loudness-spread", kPlainTone, 600},
  }));
  CAPTURE(rule);
  const Recipes recipes;
  for (const std::string name : {"a", "b", "c"}) {
    recipes.add(name, layer, kPlainCue, randomCues(25, 1, lowest, "level: normal, "));
  }
  recipes.write("packs/child.yaml", "pack: child\nextends: a\n");
  CHECK_FALSE(hasRule(recipes.lint(), rule));

  recipes.add("d", layer, kPlainCue, randomCues(25, 1, lowest, "level: light, "));
  CHECK(hasRule(recipes.lint(), rule));
}

TEST_CASE("the likeness search finds what comparing every pair finds") {
  const Recipes recipes;
  recipes.add("a", kPlainTone, kPlainCue, randomCues(12, 1, 500));
  recipes.add("b", kStruckTone, kPlainCue, randomCues(12, 2, 700));
  recipes.add("c", "{fm: {index: 2}}", kPlainCue, randomCues(12, 3, 400));
  const std::vector<recipe::Pack> packs = recipes.compile();
  std::vector<analysis::Fingerprint> prints;
  for (const recipe::Pack& pack : packs) {
    for (const recipe::Cue& cue : pack.cues) {
      prints.push_back(
          analysis::measureTakes(cue, synth::renderTakes(cue.takes, {}))[0].fingerprint);
    }
  }

  const auto sounds = analysis::lint(packs).sounds;
  for (std::size_t i = 0; i < sounds.size(); ++i) {
    double inPack = 0;
    double acrossPacks = 0;
    for (std::size_t j = 0; j < sounds.size(); ++j) {
      if (i == j) continue;
      if (sounds[i].pack == sounds[j].pack) {
        inPack = std::max(inPack, cosineBetween(prints[i], prints[j], 0));
      }
      for (int shift = -12; shift <= 12 && sounds[i].cue == sounds[j].cue; ++shift) {
        acrossPacks = std::max(acrossPacks, cosineBetween(prints[i], prints[j], shift));
      }
    }
    CHECK_THAT(sounds[i].values.at("cue-likeness"), WithinAbs(inPack, 0.001));
    CHECK_THAT(sounds[i].values.at("pack-likeness"), WithinAbs(acrossPacks, 0.001));
  }
}

}  // namespace uisfx::test
