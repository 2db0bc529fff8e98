#include <uisfx/codec/encode.hpp>
#include <uisfx/platform/parallel.hpp>

#include <algorithm>
#include <string>
#include <variant>

#include "recipes.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const std::string kParent = kBare + R"(about: The parent.
arrange: [{transpose: +5st}]
effects: [reverb: {}]
categories: {input: {limit: {voices: 3}, fade: 50ms}}
lint: {thresholds: {length: 3s, click: 9dB}}
cues:
  a:
    about: First.
    opposite: b
    category: input
    tags: [x, y]
    loudness: -18 LUFS
    cooldown: 60ms
    limit: {voices: 4, when-full: discard-new}
    instrument: saw
    transpose: +1st
    lint: {waive: {shrill: Meant to be.}}
    notes: [{pitch: 100Hz}]
  b: {level: faint, loop: 1s, notes: [{}]}
)";

recipe::Compilation childOfParent(const std::string& text) {
  const Sandbox sandbox;
  sandbox.write("base/parent.yml", kParent);
  sandbox.write("my brand é/child.yaml", "extends: ../base/parent.yml\n" + text);
  return tryFile(sandbox, "my brand é/child.yaml");
}

}  // namespace

TEST_CASE("Maps merge, lists and instruments replace, and rules add") {
  const recipe::Pack pack = require(childOfParent(R"(
instruments: {saw: {layers: [noise: {}]}}
arrange: [{transpose: +5st}]
effects: [drive: {}]
categories: {input: {limit: {when-full: fade-oldest}}}
lint: {thresholds: {length: 2s}}
cues:
  a: {tags: z, level: light, limit: {voices: 2}, transpose: +2st}
)"));
  const recipe::Cue& cue = pack.at("a");
  CHECK(pack.name == "child");
  CHECK(pack.about.empty());
  CHECK(pack.root.filename() == "parent.yml");
  CHECK(pack.mix.categories.at("input") == CategoryRules{{{3, WhenFull::FadeOldest}}, {0.05}});
  CHECK(pack.thresholds == std::map<std::string, double>{{"length", 2}, {"click", 9}});
  CHECK(cue.tags == std::vector<std::string>{"z"});
  CHECK(cue.rules.limit == VoiceLimit{2, WhenFull::DiscardNew});
  CHECK_FALSE(cue.explicitLoudness);
  CHECK(cue.takes[0].mastering == synth::Mastering{{-30}, {-12}});
  CHECK(cue.takes[0].effects == std::vector<synth::Effect>{synth::Drive{}});
  CHECK(cue.takes[0].parts[0].instrument->layers == std::vector{synth::Layer{synth::Noise{}}});
  CHECK_THAT(notesOf(cue)[0].pitch.value, WithinRel(200, 1e-12));
  CHECK_FALSE(cue.inherited);
  CHECK(pack.at("b").inherited);
  CHECK(cue.origin.cue.line() == 9);
  CHECK(cue.origin.instruments[0].where.line() == 3);
  CHECK_THAT(cue.origin.notes.file(), ContainsSubstring("parent.yml"));
}

TEST_CASE("`like` copies a cue as the pack has it, but not its meaning") {
  const recipe::Pack pack =
      require(childOfParent("cues: {c: {like: a, transpose: +6st}, b: {like: a}}"));
  const recipe::Cue& copy = pack.at("c");
  CHECK(copy.about.empty());
  CHECK(copy.opposite.empty());
  CHECK(copy.category == "input");
  CHECK(copy.rules == pack.at("a").rules);
  CHECK(copy.waivers.at("shrill") == "Meant to be.");
  CHECK(copy.takes[0].mastering == synth::Mastering{{-18}, {-1}});
  CHECK(instrumentsOf(copy) == "saw");
  CHECK_THAT(notesOf(copy)[0].pitch.value, WithinRel(200, 1e-12));
  CHECK_FALSE(pack.at("b").isLoop());
}

TEST_CASE("`none` takes away what was inherited") {
  const recipe::Pack pack =
      require(childOfParent("cues: {a: {instrument: none, limit: none, lint: {waive: {shrill: "
                            "none}}}, b: none, c: {like: b}}"));
  CHECK(instrumentsOf(pack.at("a")) == "default");
  CHECK_FALSE(pack.at("a").rules.limit);
  CHECK(pack.at("a").waivers.empty());
  CHECK(pack.at("a").opposite.empty());
  CHECK(pack.find("b") == nullptr);
  CHECK(pack.at("c").isLoop());
}

TEST_CASE("A rule that a parent's cue overrules is pointed out") {
  CHECK_THAT(onlyProblem(childOfParent("arrange: [{when: {name: a}, instrument: alarm}]")),
             ContainsSubstring("does not change 'a'") && ContainsSubstring("parent.yml:19"));
}

TEST_CASE("Names are looked up in the packs folder, then among the built-in packs") {
  const Sandbox sandbox;
  sandbox.write("packs/soft.yml", "extends: soft\nabout: Mine.\n");
  sandbox.write("packs/acme.yaml", "extends: soft\n");
  sandbox.write("packs/demo.scenario.yaml", "events: []\n");
  const recipe::Compiler compiler({sandbox.path() / "packs", sourceDir() / "packs"});
  CHECK(compiler.listFolder().size() == 2);
  CHECK(compiler.list().size() == 13);
  CHECK(compiler.find("glass").builtIn);
  CHECK(compiler.compile("soft").about == "Mine.");
  CHECK(compiler.compile("acme").cues.size() == 78);
  CHECK(compiler.compile("acme").files.size() == 4);
  CHECK_THROWS_WITH(compiler.find("acne"), ContainsSubstring("did you mean 'acme'?"));
  CHECK_THROWS_WITH(compiler.find(sandbox.path() / "packs/acme.yml"),
                    ContainsSubstring("'acme.yaml'"));
  sandbox.write("packs/acme.yml", "extends: soft\n");
  CHECK_THROWS_WITH(compiler.find("acme"), ContainsSubstring("both"));
}

TEST_CASE("A catalog beside a pack replaces the built-in one, for that pack alone") {
  const Sandbox sandbox;
  sandbox.write("packs/catalog.yaml", "cues: {ping: {notes: [{}]}}");
  sandbox.write("base.yaml", "extends: minimal\ncues: {success: {takes: 2}, x: {like: error}}");
  sandbox.write("packs/acme.yaml", "extends: ../base.yaml\n");
  CHECK(compileFile(sandbox, "acme").cues.size() == 1);
  CHECK(compileFile(sandbox, "minimal").cues.size() == 78);
  CHECK(compileText("extends: glass\ncatalog: none\ncues: {a: {notes: [{}]}}").cues.size() == 1);
}

TEST_CASE("A failure still lists the files to watch") {
  const Sandbox sandbox;
  sandbox.write("a.yaml", "extends: b.yaml");
  CHECK(tryFile(sandbox, "a.yaml").files ==
        std::vector{sandbox.path() / "a.yaml", sandbox.path() / "b.yaml"});
  sandbox.write("b.yaml", "extends: ./a.yaml");
  CHECK_THAT(onlyProblem(tryFile(sandbox, "a.yaml")), ContainsSubstring("circle"));
}

TEST_CASE("A sample is found beside the recipe that names it, and decoded once") {
  const Sandbox sandbox;
  const Audio recording{44100, {sine(1000, 4410, 44100)}};
  sandbox.write("base/sons/clic é.wav", codec::encodeFloatWav(recording));
  const std::string layer =
      "catalog: none\ncues: {a: {notes: [{}]}}\ninstruments:\n  default:\n"
      "    layers:\n      - sample: {file: sons/clic é.wav, ";
  sandbox.write("base/parent.yaml", layer + "end: 50ms}\n      - sample: {file: sons/clic é.wav}");
  sandbox.write("child.yaml", "extends: base/parent.yaml");
  const recipe::Pack pack = compileFile(sandbox, "child.yaml");
  const auto& layers = pack.cues[0].takes[0].parts[0].instrument->layers;
  const auto& first = std::get<synth::Sample>(layers[0].source);
  CHECK(*first.audio == recording);
  CHECK(&*first.audio == &*std::get<synth::Sample>(layers[1].source).audio);
  CHECK(pack.files.back() == sandbox.path() / "base/sons/clic é.wav");

  sandbox.write("base/parent.yaml", layer + "start: 100ms}");
  CHECK_THAT(onlyProblem(tryFile(sandbox, "child.yaml")), ContainsSubstring("lasts 100ms"));
  sandbox.write("base/sons/clic é.wav", "not audio");
  CHECK_THAT(onlyProblem(tryFile(sandbox, "child.yaml")), ContainsSubstring("parent.yaml:6:"));
}

TEST_CASE("The built-in packs compile without a warning, in parallel as alone") {
  const recipe::CompilerOptions options{"no-folder", sourceDir() / "packs"};
  const recipe::Compiler shared(options);
  const std::vector<recipe::PackFile> files = shared.list();
  std::vector<recipe::Pack> packs(files.size());
  parallelFor(files.size(), 4, [&](std::size_t at) { packs[at] = shared.compile(files[at].name); });
  for (const recipe::Pack& pack : packs) {
    CHECK(toText(pack.warnings).empty());
    CHECK(std::ranges::equal(pack.cues, recipe::Compiler(options).compile(pack.name).cues, {},
                             &recipe::Cue::takes, &recipe::Cue::takes));
  }
}
