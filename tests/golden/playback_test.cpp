#include "project.hpp"

namespace uisfx::test {
namespace {

/// Leaves the golden file as uisfx 0.1.0 wrote it.
constexpr const char* kDropNewFields = R"(node -e 'const file = "./golden/acme.json";
  const {recipe, playback, ...old} = require(file); fs.writeFileSync(file, JSON.stringify(old))')";

}  // namespace

TEST_CASE("every playback rule is guarded, against a golden file, a revision and a folder") {
  const Project project;
  project.succeed("uisfx-render -p acme -o dist");
  const std::string recipe = project.read("packs/acme.yaml");
  const auto tap = [&](const std::string& rule) {
    return std::string(recipe).insert(recipe.find("takes: 2"), rule + ", ");
  };
  for (const auto& [text, line] : std::vector<std::pair<std::string, std::string>>{
           {tap("cooldown: 10s"), "tap cooldown (0ms to 10s)"},
           {tap("retrigger: overlap"), "tap retrigger (restart to overlap)"},
           {tap("priority: -2"), "tap priority (0 to -2)"},
           {tap("limit: {voices: 3}"), "tap limit (none to 3 stop-oldest)"},
           {tap("distance: {min: 2, max: 9}"), "tap distance (none to 2..9 linear)"},
           {tap("category: keys"), " to keys)"},
           {recipe + "buses: {master: {mute: true}}", "bus master mute (false to true)"},
           {recipe + "buses: {master: {soft-clip: true}}", "soft-clip (false to true)"},
           {recipe + "buses: {master: {gain: -6dB}}", "bus master gain (0dB to -6dB)"},
           {recipe + "buses: {side: {outputs: []}}", "bus side outputs (master to none)"},
           {recipe + "buses: {side: {duck: {by: master}}}",
            "bus side duck (none to -12dB by master with attack 30ms and release 300ms)"},
           {recipe + "categories: {keys: {fade: 1s}}", "category keys fade (100ms to 1s)"},
           {recipe + "categories: {keys: {bus: master}}", "category keys bus (keys to master)"},
       }) {
    project.write("packs/acme.yaml", text);
    for (const std::string command :
         {"check || test $? = 1", "diff --against HEAD", "diff --against dist"}) {
      CHECK_THAT(project.succeed("(uisfx-golden " + command + ") | tr -s ' '"),
                 ContainsSubstring(line) && ContainsSubstring("1 rule change, 4 unchanged"));
    }
    project.succeed("uisfx-golden update && uisfx-golden check && git checkout -q golden");
  }
}

TEST_CASE("spelling out a default changes no rule") {
  const Project project;
  project.edit("takes: 2", "retrigger: restart, takes: 2");
  project.succeed("echo 'buses: {master: {gain: 0dB}}' >>packs/acme.yaml && uisfx-golden check");
}

TEST_CASE("a changed rule is in every report, and --cue accepts only its cues' rules") {
  const Project project;
  project.edit("takes: 2", "priority: 1, takes: 2");
  project.edit("level: light", "priority: 1, level: light");
  project.succeed(R"(echo 'buses: {master: {mute: true}}' >>packs/acme.yaml
    uisfx-golden update --cue tap && uisfx-golden diff --against HEAD -o r.html
    uisfx-golden check --junit r.xml --markdown r.md --json >r.json || test $? = 1)");
  CHECK(project.succeed(R"(node -p 'const r = require("./r.json");
      [r.passed, r.ruleChanges, r.packs[0].rules.map((rule) => rule.name)].join()')") ==
        "false,2,master,boop\n");
  const auto mute = ContainsSubstring("mute (false to true)");
  CHECK_THAT(project.succeed("xmllint --xpath 'string(//failure)' r.xml"), mute);
  CHECK_THAT(project.read("r.md"), mute);
  CHECK_THAT(project.read("r.html"), mute);
  CHECK_THAT(project.run("uisfx-golden check --cue tap").out,
             mute && ContainsSubstring("To accept: uisfx-golden update\n"));
}

TEST_CASE("a golden file without rules passes, and update adds them") {
  const Project project;
  const std::string whole = project.read("golden/acme.json");
  project.succeed(kDropNewFields);
  project.succeed("uisfx-golden check && uisfx-golden update " +
                  std::string(GENERATE("", "--cue tap")));
  CHECK(project.read("golden/acme.json") == whole);
}

TEST_CASE("a golden file leads to its recipe, from any checkout and any folder") {
  const Project project;
  project.succeed(R"(mv packs brand && uisfx-golden update --pack "$PWD/brand/acme.yaml")");
  CHECK_THAT(project.read("golden/acme.json"), ContainsSubstring(R"("../brand/acme.yaml")"));
  project.commit();
  project.succeed(R"(uisfx-golden update --prune && uisfx-golden check --pack acme
    git clone -q . clone && rm -r brand && cd clone/brand && uisfx-golden check --golden ../golden)");
  project.edit("440Hz", "880Hz", "clone/brand/acme.yaml");
  CHECK_THAT(project.run("cd clone && uisfx-golden check").out, ContainsSubstring("1 changed"));
  CHECK_THAT(project.succeed("uisfx-golden diff --against HEAD"), ContainsSubstring("4 vanished"));
}

TEST_CASE("pruning is not advised for a golden file that names no recipe") {
  const Project project;
  project.succeed(std::string("mv packs brand && ") + kDropNewFields);
  CHECK_THAT(project.run("uisfx-golden check").out,
             ContainsSubstring("update --pack FILE") &&
                 ContainsSubstring("To accept: uisfx-golden update\n"));
}

TEST_CASE("one recipe does not take over the golden file of another") {
  const Project project;
  project.succeed("mkdir brand && sed s/440/880/ packs/acme.yaml >brand/acme.yaml");
  CHECK_THAT(project.run("uisfx-golden update --pack brand/acme.yaml").err,
             ContainsSubstring("both named 'acme'"));
  CHECK(project.run("uisfx-golden check --pack brand/acme.yaml").status == 1);
  project.succeed("uisfx-golden check");
}

TEST_CASE("packs in sub-folders are checked, listed and found by name") {
  const Project project;
  project.write("packs/brands/b.yaml", "extends: acme");
  project.write("packs/brands/c/pack.yaml", "pack: c\nextends: b");
  project.write("packs/brands/d/pack.yaml", "pack: d\nextends: c");
  project.write("packs/brands/settings.yaml", "colour: red");
  project.write("packs/brands/busy.yaml", "pack: b\nevents: []");
  project.write("packs/.old/e.yaml", "extends: acme");
  project.succeed("ln -s .. packs/brands/up");
  CHECK_THAT(project.run("uisfx-golden check").out, ContainsSubstring("b has no golden file"));
  CHECK_THAT(project.succeed("uisfx-golden update && uisfx-golden check"),
             ContainsSubstring("in 4 packs match"));
  CHECK_THAT(project.run("uisfx-recipe lint").out, ContainsSubstring("of 4 packs"));
  CHECK_THAT(project.succeed("uisfx-recipe list"), ContainsSubstring("packs/brands/d/pack.yaml"));
  CHECK(project.succeed("uisfx-render --all --packs packs -o dist >/dev/null && ls dist") ==
        "acme\nb\nc\nd\n");

  project.write("packs/more/b.yaml", "extends: acme");
  for (const std::string command : {"golden check", "recipe list", "recipe explain b beep"}) {
    CHECK_THAT(project.run("uisfx-" + command).err,
               ContainsSubstring("packs/brands/b.yaml and packs/more/b.yaml are both named 'b'"));
  }
  project.succeed("mv packs/more/b.yaml packs/more/soft.yaml");
  CHECK_THAT(project.run("uisfx-recipe list").err, ContainsSubstring("a built-in pack"));
}

}  // namespace uisfx::test
