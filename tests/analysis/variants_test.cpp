#include "recipes.hpp"
#include "support/catch.hpp"

using namespace uisfx;
using namespace uisfx::test;

TEST_CASE("A variant that says it is quieter is not blamed for it") {
  for (const std::string change : {"loudness-offset: -10dB", "levels: {normal: -36 LUFS}",
                                   "arrange: [{when: {name: beep}, loudness-offset: +9dB}]"}) {
    CAPTURE(change);
    const Recipes recipes;
    recipes.add("day", kPlainTone, kPlainCue);
    recipes.write("packs/night.yaml", "extends: day\n" + change);
    CHECK(rulesOf(recipes.lint()).empty());
  }
}

TEST_CASE("A cue that strays within a quiet variant is still found") {
  const Recipes recipes;
  recipes.add("day", kPlainTone, kPlainCue);
  // It comes out as loud as by day, though the pack says that it is quieter.
  recipes.write("packs/night.yaml",
                "extends: day\nloudness-offset: -10dB\ncues: {beep: {loudness: -15 LUFS}}");
  const analysis::LintReport report = recipes.lint();
  REQUIRE(rulesOf(report) == Names{"loudness-match", "loudness-spread"});
  CHECK(report.findings[0].pack == "night");
}

TEST_CASE("Packs that include one file are meant to sound alike") {
  const Recipes recipes;
  recipes.write("packs/brand.yaml", "instruments: {default: {layers: [" + kPlainTone +
                                        "]}}\ncues: {beep: " + kPlainCue + "}");
  for (const std::string name : {"one", "two"})
    recipes.write("packs/" + name + ".yaml", "catalog: none\ninclude: brand.yaml");
  CHECK(rulesOf(recipes.lint()).empty());
  recipes.add("copy", kPlainTone, kPlainCue);
  CHECK(rulesOf(recipes.lint()).at(0) == "pack-likeness");
}
