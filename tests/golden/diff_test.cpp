#include <uisfx/codec/encode.hpp>

#include "project.hpp"

namespace uisfx::test {

TEST_CASE("a revision, a rendered folder and a folder of recipes give the same diff") {
  const Project project;
  project.succeed(
      "uisfx-render --pack acme --out dist --format flac >/dev/null\n"
      "mkdir old && cp -r packs old");
  project.edit("440Hz", "880Hz");
  project.edit("boop:", "bop:");
  const std::string expected = project.succeed("uisfx-golden diff --against main");
  CHECK_THAT(expected, ContainsSubstring("brighter (440 to 880 Hz)") &&
                           ContainsSubstring("1 changed, 1 new, 1 vanished, 2 unchanged"));
  for (const std::string against : {"dist", "dist/acme", "old", "old/packs"}) {
    CHECK(project.succeed("uisfx-golden diff --against " + against) == expected);
  }
  CHECK(project.succeed("cd packs && uisfx-golden diff --against HEAD --pack acme.yaml") ==
        expected);
}

TEST_CASE("a rendered folder is compared at its own settings") {
  const Project project;
  project.edit("440Hz", "440Hz, pan: 0.5");
  const std::string channels = GENERATE("auto", "1", "2");
  project.succeed("uisfx-render --pack acme --out dist --rate 22050 --bits 24 --channels " +
                  channels);
  CHECK(project.succeed("uisfx-golden diff --against dist") ==
        "4 unchanged; wrote uisfx-diff.html\n");
}

TEST_CASE("a revision's parents and recordings are its own, and the index is left alone") {
  const Project project;
  const auto record = [&](int period) {
    Audio audio{48000, {std::vector<float>(4800)}};
    for (int i = 0; i < 4800; ++i) audio.channels[0][i] = i % period < period / 2 ? 0.2F : -0.2F;
    project.write("takes [1]/hit.wav", codec::encodeFloatWav(audio));
  };
  record(100);
  project.write("brand/child.yaml", R"(pack: child
extends: ../packs/acme.yaml
instruments:
  hit: {layers: [{sample: {file: "../takes [1]/hit.wav"}}]}
cues:
  boop: {instrument: hit}
)");
  project.commit();
  record(50);
  project.edit("440Hz", "880Hz");
  project.succeed("git add packs");

  const std::string status = project.succeed("git status --short");
  CHECK_THAT(
      project.succeed("uisfx-golden diff --against HEAD --pack brand/child.yaml -o /dev/null"),
      ContainsSubstring("child/beep") && ContainsSubstring("child/boop") &&
          ContainsSubstring("2 changed, 2 unchanged"));
  CHECK(project.succeed("git status --short") == status);
  CHECK_THAT(project.succeed("uisfx-golden diff --against HEAD~1 --pack brand/child.yaml"),
             ContainsSubstring("4 new, 0 unchanged"));
}

TEST_CASE("tools installed inside the repository, untracked, keep their built-in packs") {
  const Project project;
  project.write("packs/child.yaml", "extends: minimal\n");
  project.commit();
  project.succeed(
      "mkdir -p local/bin local/share/uisfx && cp \"$(command -v uisfx-golden)\" local/bin\n"
      "cp -r \"$SOURCE\"/packs local/share/uisfx");
  CHECK_THAT(
      project.succeed("local/bin/uisfx-golden diff --against HEAD -p child -p soft --cue hover"),
      ContainsSubstring("2 unchanged; wrote"));
}

TEST_CASE("packs that came or went since a revision are in the diff") {
  const Project project;
  project.succeed("sed s/acme/other/ packs/acme.yaml >packs/other.yaml && rm packs/acme.yaml");
  CHECK_THAT(project.succeed("uisfx-golden diff --against HEAD"),
             ContainsSubstring("4 new, 4 vanished"));
}

TEST_CASE("a pack whose file was renamed is compared with its earlier self") {
  const Project project;
  project.succeed("git mv packs/acme.yaml packs/brand.yaml");
  project.edit("440Hz", "450Hz", "packs/brand.yaml");
  CHECK_THAT(project.succeed("uisfx-golden diff --against HEAD --pack brand"),
             ContainsSubstring("1 changed, 3 unchanged"));
}

TEST_CASE("what cannot be compared is refused with the cause") {
  const Project project;
  project.edit("440Hz", "440");
  project.commit();
  project.edit("440", "440Hz");
  project.succeed("uisfx-render --pack acme --out lossy --format ogg >/dev/null && mkdir empty");
  for (const auto& [against, cause] : {std::pair{"mian", "neither a folder nor a git revision"},
                                       {"--all", "neither a folder nor a git revision"},
                                       {"HEAD", "HEAD:packs/acme.yaml:6"},
                                       {"lossy", "is lossy"},
                                       {"empty", "neither rendered packs nor recipes"}}) {
    const Finished finished = project.run(std::string("uisfx-golden diff --against=") + against);
    CHECK(finished.status == 2);
    CHECK_THAT(finished.err, ContainsSubstring(cause));
  }
  CHECK_FALSE(project.exists("uisfx-diff.html"));
}

}  // namespace uisfx::test
