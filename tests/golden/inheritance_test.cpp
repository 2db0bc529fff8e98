#include "project.hpp"

namespace uisfx::test {

TEST_CASE("check names the cues that `arranged: true` would restore, and no others") {
  const Project project;
  // With `arranged`, these are the sounds that 0.1.0 made of the recipe without it.
  const std::string recipe = R"(extends: acme
cues:
  beep: {arranged: true, notes: [{pitch: F4}]}
  boop: {arranged: true, notes: [{pitch: A4}]}
  tap: {arranged: true, notes: [{pitch: C5}]}
  twin: {like: beep, transpose: +2st}
)";
  project.edit("cues:", "arrange: [{transpose: -4st, stretch: 1.3}]\ncues:");
  project.write("packs/logo.yaml", recipe);
  project.succeed("uisfx-golden update");

  project.edit("A4", "B4", "packs/logo.yaml");
  CHECK_THAT(project.run("uisfx-golden check").out,
             ContainsSubstring("1 changed") && !ContainsSubstring("arranged"));

  project.succeed("sed -i 's/arranged: true, //' packs/logo.yaml");
  const Finished check = project.run("uisfx-golden check");
  CHECK(check.status == 1);
  CHECK_THAT(check.out, ContainsSubstring("used to move the notes of beep, tap, twin, which") &&
                            ContainsSubstring("add `arranged: true`"));
  CHECK_THAT(project.run("uisfx-golden check --json | tr -d ' \\n'").out,
             ContainsSubstring(R"("matchIfArranged":["beep","tap","twin"])"));

  project.write("packs/logo.yaml", recipe);
  project.succeed("uisfx-golden check");
}

TEST_CASE("check and diff follow included files, in the packs folder and out of it") {
  const Project project;
  project.write("packs/brand.yaml",
                "include: ../shared/logo.yaml\ncues: {hello: {notes: [motif: logo]}}");
  project.write("shared/logo.yaml", "motifs: {logo: [pitch: F4]}");
  project.edit("cues:", "include: brand.yaml\ncues:");
  project.succeed("uisfx-golden update");
  CHECK_FALSE(project.exists("golden/brand.json"));
  project.commit();
  project.edit("F4", "G4", "shared/logo.yaml");
  CHECK_THAT(project.run("uisfx-golden check").out, ContainsSubstring("1 changed, 4 unchanged"));
  CHECK_THAT(project.succeed("uisfx-golden diff --against HEAD"),
             ContainsSubstring("1 changed, 4 unchanged"));
}

}  // namespace uisfx::test
