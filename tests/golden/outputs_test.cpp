#include "project.hpp"

namespace uisfx::test {
namespace {

constexpr const char* kHashEveryFile =
    "find . -name .git -prune -o -type f -print0 | sort -z | xargs -0 sha256sum";

}  // namespace

TEST_CASE("no tool's output replaces a user's file, and a refusal writes nothing") {
  const Project project;
  project.succeed(R"(uisfx-render -p acme -o dist
    ffmpeg -v error -f lavfi -i sine=d=0.1:r=48000 -ac 2 -c:a pcm_f32le voice.wav
    ffmpeg -v error -f lavfi -i color=0x14161d -frames:v 1 -pix_fmt rgb24 logo.png
    uisfx-golden check --junit old.xml --markdown notes.md && echo 'My notes.' >>notes.md
    echo '# Acme' >README.md && echo '<!doctype html><title>Acme</title>' >index.html
    echo '<?xml version="1.0"?><testsuites name="app"/>' >app.xml
    echo '{"frame": 1, "fps": 60}' >frames.jsonl
    ln -s README.md soft && ln packs/acme.yaml hard && cp packs/acme.yaml other.yaml)");
  const std::string before = project.succeed(kHashEveryFile);
  for (const std::string command : {
           "golden check --junit packs/acme.yaml",
           "golden check --junit app.xml",
           "golden check --junit soft",
           "golden check --junit new.xml --markdown README.md",
           "golden check --markdown notes.md",
           "golden check --markdown old.xml",
           "golden check --markdown golden/acme.json",
           "golden check --junit both --markdown ./both",
           "golden check --pack minimal --cue hover --junit golden/minimal.json",
           "golden diff --against HEAD --out index.html",
           "golden diff --against HEAD --out hard",
           "recipe plot acme beep --out logo.png",
           "preview play -p acme beep --out voice.wav",
           "preview play -p acme beep --out new.wav --trace other.yaml",
           "preview play -p acme beep --out new.wav --trace frames.jsonl",
           "preview play -p acme beep --out new.wav --trace new.wav",
           "preview play -p dist/acme beep --out dist/acme/boop.wav",
           "preview play -p dist/acme beep --out new.wav --trace dist/acme/manifest.json",
       }) {
    const Finished finished = project.run("uisfx-" + command);
    INFO(command);
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, ContainsSubstring("would overwrite"));
    CHECK(project.succeed(kHashEveryFile) == before);
  }
}

TEST_CASE("every output replaces an earlier one of its kind") {
  const Project project;
  const std::string writeAll = R"(
    uisfx-golden check --junit r.xml --markdown r.md || test $? = 1
    uisfx-golden diff --against HEAD -o r.html
    uisfx-recipe plot acme beep -o one.png && uisfx-recipe plot acme -o sheet.png
    uisfx-preview play -p acme beep -o mix.wav --trace r.jsonl
    )";
  const std::string hashAll = "sha256sum r.* *.png mix.wav";
  project.succeed(writeAll);
  const std::string first = project.succeed(hashAll + " | tee first");
  project.edit("440Hz, length: 100ms", "880Hz, length: 150ms");
  project.succeed(writeAll);
  CHECK(project.succeed(hashAll + " | sort - first | uniq -d").empty());
  project.succeed("git checkout -q packs" + writeAll);
  CHECK(project.succeed(hashAll) == first);
  CHECK(project.succeed("ffprobe -v warning -of csv -show_entries stream=channels mix.wav 2>&1") ==
        "stream,2\n");
}

TEST_CASE("reports go to pipes, and after other steps' text in a step summary") {
  const Project project;
  project.succeed(R"(printf 'Tests passed' >summary
    GITHUB_STEP_SUMMARY=$PWD/summary uisfx-golden check --markdown summary --junit /dev/null)");
  CHECK(project.read("summary") == "Tests passed\n### Golden sounds: 4 unchanged\n");
  CHECK_THAT(project.succeed("uisfx-golden check --junit /dev/stdout --markdown /dev/stdout | cat"),
             ContainsSubstring("</testsuites>\n### Golden sounds"));
  project.succeed(R"(
    uisfx-recipe plot acme beep -o a.png && uisfx-recipe plot acme beep -o /dev/stdout | cmp - a.png
    uisfx-preview play -p acme beep -o a.wav
    uisfx-preview play -p acme beep -o /dev/stdout --trace /dev/null | cmp - a.wav)");
}

TEST_CASE("a flag is not taken for another's value") {
  const Project project;
  for (const std::string command :
       {"golden check --junit --json", "golden check --junit= --json", "golden check --markdown",
        "golden diff --against HEAD -o -j1", "render -p acme --out --watch",
        "preview play beep -wo --json", "recipe new x --from --packs"}) {
    const Finished finished = project.run("uisfx-" + command);
    INFO(command);
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, ContainsSubstring("needs a value"));
  }
  CHECK(project.succeed("git status --short").empty());
  project.succeed("uisfx-golden check --junit=--odd --markdown -1");
  CHECK((project.exists("--odd") && project.exists("-1")));
}

TEST_CASE("other JSON in the golden folder is neither replaced, pruned nor checked") {
  const Project project;
  const std::string foreign = R"({"name": "app", "format": 1, "sounds": []})";
  project.write("golden/package.json", foreign);
  project.succeed("uisfx-golden check && uisfx-golden update --prune");
  project.write("golden/acme.json", foreign);
  CHECK_THAT(project.run("uisfx-golden update").err, ContainsSubstring("is not a golden file"));
  CHECK(project.read("golden/package.json") == foreign);
  CHECK(project.read("golden/acme.json") == foreign);
  project.succeed(": >golden/acme.json && uisfx-golden update && uisfx-golden check");
}

TEST_CASE("no tool makes up a file name that Windows cannot hold") {
  const Project project;
  project.edit("pack: acme", "pack: aux");
  for (const std::string command : {"golden update", "recipe plot aux", "recipe new com1"}) {
    CHECK_THAT(project.run("uisfx-" + command).err, ContainsSubstring("Windows"));
  }
  CHECK(project.succeed("git status --short") == " M packs/acme.yaml\n");
}

TEST_CASE("updates of different cues at once are all kept") {
  const Project project;
  for (int round = 1; round <= 5; ++round) {
    project.succeed("sed -i s/0Hz/0.1Hz/ packs/acme.yaml && sed -i -E 's/\\.[0-9]Hz/." +
                    std::to_string(round) + R"(Hz/' packs/acme.yaml
      for cue in beep boop tap; do uisfx-golden update --cue $cue & done; wait
      uisfx-golden check)");
  }
}

TEST_CASE("a path that is not UTF-8 leaves every report well-formed, and its command working") {
  const Project project;
  project.succeed(R"sh(odd=$'caf\xe9 \xef\xbf\xbf%41'
    mv packs "$odd" && cp -r "$odd" "old$odd" && mv golden "g$odd"
    uisfx-golden update --packs "$odd" --golden "g$odd" && uisfx-golden check --golden "g$odd"
    sed s/acme/other/ "$odd/acme.yaml" >"$odd/other.yaml" && sed -i s/440/880/ "$odd/acme.yaml"
    uisfx-golden check --packs "$odd" --golden "g$odd" --junit r.xml --markdown r.md --json \
      >check.json || test $? = 1
    uisfx-golden diff --packs "$odd" --against "old$odd" -o r.html --json >diff.json
    uisfx-recipe lint --packs "$odd" --json >lint.json || test $? = 1
    uisfx-recipe list "$odd/acme.yaml" --json >list.json
    uisfx-recipe explain "$odd/acme.yaml" beep --json >explain.json
    uisfx-recipe explain "$odd/none.yaml" beep --json >error.json || test $? = 2
    xmllint --noout r.xml
    for report in r.* *.json g*/*.json; do iconv -f UTF-8 -t UTF-16 "$report" >/dev/null; done
    for report in *.json; do node -e 'JSON.parse(fs.readFileSync(0))' <$report; done
    eval "$(tail -1 r.md)" && uisfx-golden check --golden "g$odd")sh");
}

}  // namespace uisfx::test
