#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/lint_rules.hpp>

#include "recipes.hpp"
#include "support/catch.hpp"

namespace uisfx::test {

TEST_CASE("lint exits 1 with the line and a remedy, 0 when clean and 2 when it cannot run") {
  const Recipes recipes;
  CHECK_THAT(recipes.run("uisfx-recipe lint").err, ContainsSubstring("no packs in packs"));

  recipes.add("one", kPlainTone, kPlainCue, "  thud: {notes: [{at: 0ms, pitch: 90Hz}]}");
  const Finished found = recipes.run("uisfx-recipe lint");
  CHECK(found.status == 1);
  CHECK_THAT(found.out, ContainsSubstring("packs/one.yaml:4:3"));
  CHECK_THAT(found.out, ContainsSubstring("one/thud loses"));
  CHECK_THAT(found.out, ContainsSubstring("transpose it up"));
  CHECK_THAT(found.out, ContainsSubstring("1 finding in 2 cues of 1 pack"));

  const Finished clean = recipes.run("uisfx-recipe lint one --cue beep --stats");
  CHECK(clean.status == 0);
  CHECK_THAT(clean.out, ContainsSubstring("centroid"));
  CHECK(recipes.run("uisfx-recipe lint --speaker 60Hz").status == 0);
  CHECK_THAT(recipes.run("uisfx-recipe lint --speaker 2000").out,
             ContainsSubstring("one/beep loses"));
  CHECK_THAT(recipes.run("uisfx-recipe lint --speaker 9kHz").err, ContainsSubstring("to 8000Hz"));
  CHECK(recipes.run("uisfx-recipe lint --pack onne").status == 2);
  CHECK(recipes.run("uisfx-recipe lint --cue bep").status == 2);

  const Finished json = recipes.run(R"(uisfx-recipe lint --json | node -e '
    const {findings: [f], sounds} = JSON.parse(fs.readFileSync(0));
    console.log("%s", [f.rule, f.cue, f.line, f.value > f.threshold, Math.round(sounds[0].centroid)].join(" "))')");
  CHECK(json.out == "phone-loss thud 4 true 800\n");
}

TEST_CASE("a pack that extends a built-in one inherits no finding") {
  const Sandbox sandbox;
  sandbox.write("packs/mine.yaml", "pack: mine\nextends: minimal\n");
  const Finished finished = sandbox.run("uisfx-recipe lint mine minimal");
  CHECK(finished.out == "no findings in 156 cues of 2 packs\n");
}

TEST_CASE("the manual lists every rule with its default") {
  const std::string manual = readFile(sourceDir() / "docs/lint.md", 1 << 20);
  for (const LintRule& rule : kLintRules) {
    CHECK_THAT(manual,
               ContainsSubstring("| `" + std::string(rule.name) + "` | " +
                                 analysis::formatMeasure(rule.name, rule.threshold) + " |"));
  }
}

TEST_CASE("plot draws one cue or a sheet, and writes nothing but PNG files") {
  const Recipes recipes;
  recipes.add("one", kPlainTone, kPlainCue, "  boop: " + kPlainCue);
  CHECK(recipes.run("uisfx-recipe plot one beep").out ==
        "wrote one-beep.png (1 sound, 1200x680)\n");
  CHECK(recipes.read("one-beep.png").starts_with("\x89PNG"));
  CHECK_THAT(recipes.run("uisfx-recipe plot --pack one --out pictures/sheet.png").out,
             ContainsSubstring("2 sounds"));
  CHECK(recipes.exists("pictures/sheet.png"));

  CHECK_THAT(recipes.run("uisfx-recipe plot one bep").err, ContainsSubstring("'beep'?"));
  CHECK(recipes.run("uisfx-recipe plot").status == 2);
  CHECK(recipes.run("uisfx-recipe plot one --out packs/one.yaml").status == 2);
  CHECK(recipes.read("packs/one.yaml").starts_with("pack: one"));
}

}  // namespace uisfx::test
