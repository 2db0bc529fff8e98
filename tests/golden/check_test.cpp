#include "project.hpp"

namespace uisfx::test {
namespace {

std::string acceptLine(const Finished& check) {
  const std::string label = "To accept: ";
  REQUIRE_THAT(check.out, ContainsSubstring(label));
  return check.out.substr(check.out.find(label) + label.size());
}

}  // namespace

TEST_CASE("a golden hash is the hash of the rendered file's samples") {
  const Project project;
  CHECK(project.succeed("uisfx-golden check") == "4 sounds in 1 pack match\n");
  const std::string hash = project.succeed(
      "uisfx-render --pack acme --out dist >/dev/null\n"
      "ffmpeg -v error -i dist/acme/beep.wav -f s16le - | sha256sum");
  CHECK_THAT(project.read("golden/acme.json"), ContainsSubstring(hash.substr(0, 64)));
}

TEST_CASE("check says how each sound moved, writes nothing, and names a command that accepts") {
  const Project project;
  project.edit("440Hz, length: 100ms", "880Hz, length: 150ms");
  project.edit("boop:", "bop:");
  project.succeed(R"(mv golden "it's golden")");
  const std::string command = R"(uisfx-golden check --golden "it's golden")";
  const std::string before = project.read("it's golden/acme.json");
  const Finished check = project.run(command);
  CHECK(check.status == 1);
  CHECK_THAT(check.out, ContainsSubstring("changed   acme/beep") &&
                            ContainsSubstring("longer (125 to 175 ms)") &&
                            ContainsSubstring("brighter (440 to 880 Hz)") &&
                            ContainsSubstring("new       acme/bop") &&
                            ContainsSubstring("vanished  acme/boop") &&
                            ContainsSubstring("1 changed, 1 new, 1 vanished, 2 unchanged"));
  CHECK(project.read("it's golden/acme.json") == before);
  project.succeed(acceptLine(check) + command);
}

TEST_CASE("the review command shows a change that was already committed") {
  const Project project;
  project.edit("440Hz", "880Hz");
  project.commit();
  CHECK_THAT(project.succeed("eval \"$(uisfx-golden check | sed -n 's/^To review: //p')\""),
             ContainsSubstring("1 changed, 3 unchanged"));
}

TEST_CASE("update --cue accepts one sound and leaves the others failing") {
  const Project project;
  project.edit("440Hz", "450Hz");
  project.edit("level: light", "level: faint");
  project.edit("  tap:", "  # tap:");
  project.succeed("uisfx-golden update --cue beep");
  CHECK(project.succeed("git diff --numstat golden") == "1\t1\tgolden/acme.json\n");
  project.succeed("uisfx-golden update --cue tap && uisfx-golden check --cue beep");
  const Finished check = project.run("uisfx-golden check");
  CHECK_THAT(check.out, ContainsSubstring("quieter (-30.0 to -37.0 LUFS)") &&
                            ContainsSubstring("1 changed, 1 unchanged"));
  CHECK_THAT(project.run("uisfx-golden update --cue bep").err, ContainsSubstring("'beep'?"));
}

TEST_CASE("a changed synthesizer revision is named, but only when a sound differs") {
  const Project project;
  project.edit(R"("synth": )", R"("synth": 99)", "golden/acme.json");
  project.succeed("uisfx-golden check");
  project.edit("attack: 5ms", "attack: 6ms");
  project.succeed("uisfx-golden update --cue beep");
  CHECK_THAT(project.run("uisfx-golden check").out,
             ContainsSubstring("the synthesizer revision changed from 99"));
}

TEST_CASE("a golden file keeps its render settings") {
  const Project project;
  CHECK(project.run("uisfx-golden update --rate 22050 --cue beep").status == 2);
  project.succeed("uisfx-golden update --rate 22050 --bits 24 --channels 2");
  project.edit("440Hz", "450Hz");
  project.succeed("uisfx-golden update && uisfx-golden check");
  CHECK_THAT(project.read("golden/acme.json"),
             ContainsSubstring("22050,\n  \"bits\": 24,\n  \"channels\": 2"));
}

TEST_CASE("a missing golden file, a vanished pack and nothing to check all fail") {
  const Project project;
  project.succeed("sed s/acme/other/ packs/acme.yaml >packs/other.yaml");
  const Finished missing = project.run("uisfx-golden check");
  CHECK(missing.status == 1);
  CHECK_THAT(missing.out, ContainsSubstring("other has no golden file golden/other.json"));
  project.succeed(acceptLine(missing) + "rm packs/acme.yaml");

  const Finished vanished = project.run("uisfx-golden check");
  CHECK(vanished.status == 1);
  CHECK_THAT(vanished.out, ContainsSubstring("acme has vanished"));
  project.succeed("uisfx-golden check --pack other && uisfx-golden update");
  CHECK(project.exists("golden/acme.json"));
  project.succeed(acceptLine(vanished) + "uisfx-golden check");
  CHECK_FALSE(project.exists("golden/acme.json"));

  CHECK(Sandbox().run("uisfx-golden check").status == 2);
}

TEST_CASE("a built-in pack with a golden file is checked with the others") {
  const Project project;
  project.succeed("uisfx-golden update --pack minimal");
  CHECK_THAT(project.succeed("uisfx-golden check"), ContainsSubstring("in 2 packs match"));
}

TEST_CASE("a recipe error leaves every golden file alone") {
  const Project project;
  project.edit("440Hz", "450Hz");
  project.write("packs/broken.yaml", "pack: broken\nextends: acmee\n");
  CHECK(project.run("uisfx-golden update").status == 2);
  CHECK(project.succeed("git status --short golden").empty());
}

TEST_CASE("a CRLF checkout passes and is left as it is") {
  const Project project;
  project.succeed("rm -r golden packs && git -c core.autocrlf=true checkout -q .");
  project.succeed("uisfx-golden check && uisfx-golden update");
  CHECK_THAT(project.read("golden/acme.json"), ContainsSubstring("\r\n"));
}

TEST_CASE("a real merge conflict is named, and update resolves it with the file's settings") {
  const Project project;
  project.succeed("uisfx-golden update --rate 32000");
  project.commit();
  project.succeed("git checkout -qb side");
  project.edit("440Hz", "450Hz");
  project.succeed("uisfx-golden update && git commit -qam side && git checkout -q main");
  project.succeed("echo 'arrange: [{stretch: 2}]' >>packs/acme.yaml");
  project.succeed("uisfx-golden update && git commit -qam main");
  REQUIRE(project.run("git -c merge.conflictStyle=diff3 merge side").status == 1);

  const Finished check = project.run("uisfx-golden check");
  CHECK(check.status == 2);
  CHECK_THAT(check.err, ContainsSubstring("golden/acme.json:9: it has merge-conflict markers"));
  project.succeed("uisfx-golden update && uisfx-golden check");
  CHECK_THAT(project.read("golden/acme.json"), ContainsSubstring("32000"));
}

TEST_CASE("JUnit, Markdown and JSON reports tell the same story") {
  const Project project;
  project.edit("440Hz", "880Hz");
  const Finished check = project.run(
      "mv golden '<g&\"' && uisfx-golden check --golden '<g&\"' --junit out/golden.xml "
      "--markdown out/golden.md --json >check.json");
  CHECK(check.status == 1);
  CHECK(project.succeed("xmllint --xpath 'concat(count(//testcase), \" \", //@failures, \" \", "
                        "//testcase[failure]/@name, \" \", //failure)' out/golden.xml") ==
        "4 1 beep changed: brighter (440 to 880 Hz)\nTo accept: uisfx-golden update --golden "
        "'<g&\"'\n");
  CHECK_THAT(project.read("out/golden.md"),
             ContainsSubstring("| `acme/beep` | changed | brighter (440 to 880 Hz) |"));
  CHECK(project.succeed(R"(node -p 'const r = require("./check.json");
      [r.passed, r.changed, r.unchanged, r.packs[0].changes[0].after.brightness].join()')") ==
        "false,1,3,880\n");
}

}  // namespace uisfx::test
