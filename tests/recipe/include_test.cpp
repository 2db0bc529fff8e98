#include <uisfx/codec/encode.hpp>

#include <string>
#include <tuple>

#include "hearing.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const std::string kBrand = kBeeper + R"(tempo: 120bpm
motifs: {logo: [{pitch: F4, length: 40ms}, {at: 0.25beat, pitch: A4, length: 40ms}]}
arrange: [{instrument: default, effects: []}]
cues: {hello: {notes: [motif: logo]}}
)";

}  // namespace

TEST_CASE("An included file plays as written under any parent, and its includer moves it") {
  const Sandbox sandbox;
  sandbox.write("packs/brand.yaml", kBrand);
  for (const std::string parent : {"zen", "arcade", "studio"}) {
    sandbox.write("packs/p.yaml", "extends: " + parent + "\nkey: G\ninclude: brand.yaml");
    CHECK(tuneOf(compileFile(sandbox, "p").at("hello")) == "0:65 125:69");
  }
  sandbox.write("packs/p.yaml",
                "extends: zen\ntempo: 60bpm\narrange: [transpose: +1st]\ninclude: [brand.yaml]");
  CHECK(tuneOf(compileFile(sandbox, "p").at("hello")) == "0:66 250:70");
  CHECK_THAT(sandbox.run("uisfx-recipe explain p hello | tr -s ' '").out,
             ContainsSubstring(" logo[1].pitch A4 brand.yaml:3\n"));
}

TEST_CASE("A file that is included twice is read once, where it came first") {
  const Sandbox sandbox;
  sandbox.write("parts/up.yaml",
                kBrand.substr(0, kBrand.find("arrange")) +
                    "arrange: [transpose: +1st]\ncues: {hello: {notes: [motif: logo]}}");
  sandbox.write("parts/left.yaml", "include: up.yaml\ntempo: 60bpm");
  sandbox.write("parts/right.yaml", "include: ../parts/up.yaml");
  sandbox.write("packs/p.yaml",
                "catalog: none\ninclude: [../parts/left.yaml, ../parts/right.yaml]");
  sandbox.write("packs/q.yaml", "extends: p\ninclude: ../parts/up.yaml");
  for (const char* pack : {"p", "q"})
    CHECK(tuneOf(compileFile(sandbox, pack).at("hello")) == "0:66 250:70");
}

TEST_CASE("An included file's samples are found beside it") {
  const Sandbox sandbox;
  sandbox.write("packs/brand/hit.wav", codec::encodeFloatWav({48000, {sine(880, 4800)}}));
  sandbox.write("packs/brand/old.yaml",
                "instruments: {default: {layers: [sample: {file: hit.wav}]}}");
  sandbox.write("packs/p.yaml", "catalog: none\ninclude: brand/old.yaml\ncues: {a: {notes: [{}]}}");
  const recipe::Pack pack = compileFile(sandbox, "p");
  CHECK(tuneOf(pack.at("a")) == "0:81");
  CHECK(pack.files.size() == 3);
}

TEST_CASE("Included files are not packs, even while their includer is broken") {
  const Sandbox sandbox;
  sandbox.write("packs/brand.yaml", kBrand + "include: parts/bell.yaml");
  sandbox.write("packs/parts/bell.yaml", "instruments: {bell: {layers: [osc: {}]}}");
  const auto listed = [&] {
    std::string names;
    for (const auto& file : recipe::Compiler({sandbox.path() / "packs"}).listFolder())
      names += file.name + " ";
    return names;
  };
  CHECK(listed() == "brand ");
  for (const char* ending : {"", "\ncues: ["}) {
    sandbox.write("packs/p.yaml", std::string("extends: zen\ninclude: brand.yaml") + ending);
    CHECK(listed() == "p ");
  }
  sandbox.write("packs/self.yaml", "include: self.yaml");
  CHECK(listed() == "p self ");
}

TEST_CASE("A pack that stands alone can be included, and stays a pack") {
  const Sandbox sandbox;
  sandbox.write("packs/old.yaml", "pack: old\nabout: Old.\ncatalog: none\n" + kBrand);
  sandbox.write("packs/p.yaml", "extends: zen\ninclude: old.yaml");
  const recipe::Pack pack = compileFile(sandbox, "p");
  CHECK(pack.name + pack.about == "p");
  CHECK(pack.cues.size() == 79);
  CHECK(recipe::Compiler({sandbox.path() / "packs"}).listFolder().size() == 2);
}

TEST_CASE("A problem with an included file is reported where it is") {
  const Sandbox sandbox;
  for (const auto& [include, part, message] : {
           std::tuple{"gone.yaml", "tempo: 90bpm", "p.yaml:2:10: error: there is no file"},
           {"part", "tempo: 90bpm", "write part.yaml"},
           {"[[part.yaml]]", "tempo: 90bpm", "p.yaml:2:11: error: expected text"},
           {"part.yaml", "\ntempo: fast", "part.yaml:2:8: error: 'fast' is not a tempo"},
           {"part.yaml", "cues: {a: {like: nothing}}", "part.yaml:1:18: error: unknown cue"},
           {"part.yaml", "arrange: [gain: -3dB]", "part.yaml:1:17: warning: this `gain`"},
           {"part.yaml", "extends: soft",
            "part.yaml:1:1: error: an included file cannot have `extends`"},
           {"part.yaml", "include: p.yaml", "part.yaml:1:10: error: `include` goes in a circle"},
           {"part.yaml", "format: 2", "install a newer uisfx"},
       }) {
    sandbox.write("packs/p.yaml", std::string("extends: zen\ninclude: ") + include);
    sandbox.write("packs/part.yaml", part);
    CHECK_THAT(onlyProblem(tryFile(sandbox, "p")), ContainsSubstring(message));
  }
}

TEST_CASE("A pack includes at most 100 files, however they are joined") {
  const Sandbox sandbox;
  for (int number = 1; number <= 101; ++number) {
    const std::string next = std::to_string(number + 1) + ".yaml";
    sandbox.write("parts/" + std::to_string(number) + ".yaml",
                  number == 101 ? "tempo: 90bpm" : joined({"include: [", next, ", ", next, "]"}));
  }
  sandbox.write("packs/p.yaml", "extends: zen\ninclude: ../parts/2.yaml");
  CHECK(tryFile(sandbox, "p").diagnostics.empty());
  sandbox.write("packs/p.yaml", "extends: zen\ninclude: ../parts/1.yaml");
  CHECK_THAT(onlyProblem(tryFile(sandbox, "p")), ContainsSubstring("limit of 100 files"));
}
