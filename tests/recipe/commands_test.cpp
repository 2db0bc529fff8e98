#include <uisfx/platform/files.hpp>

#include <algorithm>
#include <string>
#include <utility>

#include "recipes.hpp"

using namespace uisfx;
using namespace uisfx::test;

TEST_CASE("A new pack sounds like its parent, and every commented block works") {
  const Sandbox sandbox;
  REQUIRE(sandbox.run("uisfx-recipe new acme --from soft").status == 0);
  CHECK(compileFile(sandbox, "acme").at("success").takes ==
        compileFile(sandbox, "soft").at("success").takes);
  CHECK(sandbox.read("packs/acme.yaml")
            .starts_with("# yaml-language-server: $schema=./pack.schema.json\n"));
  CHECK(sandbox.read("packs/pack.schema.json") ==
        readFile(sourceDir() / "schemas/pack.schema.json", 1 << 20));

  sandbox.run("sed -i '2,$s/^# //' packs/acme.yaml");
  const recipe::Pack edited = compileFile(sandbox, "acme");
  CHECK(edited.warnings.empty());
  CHECK(instrumentsOf(edited.at("my-cue")) == "chime");
}

TEST_CASE("`new` never overwrites, and writes nothing when it cannot finish") {
  const Sandbox sandbox;
  sandbox.write("packs/a.yaml", "mine");
  sandbox.write("packs/b.yml", "mine");
  sandbox.write("packs/pack.schema.json", "mine");
  for (const auto& [arguments, message] : {std::pair{"a", "exists already"},
                                           {"b", "exists already"},
                                           {"Acme", "lower-case"},
                                           {"catalog", "cannot be"},
                                           {"c --from sofft", "did you mean 'soft'?"}}) {
    const Finished run = sandbox.run(std::string("uisfx-recipe new ") + arguments);
    CHECK(run.status == 2);
    CHECK_THAT(run.err, ContainsSubstring(message));
  }
  CHECK_THAT(sandbox.run("uisfx-recipe new c").err, ContainsSubstring("not this version's"));
  CHECK(sandbox.run("cd packs; ls -A; cat a.yaml b.yml *.json").out ==
        "a.yaml\nb.yml\nc.yaml\npack.schema.json\nmineminemine");
}

TEST_CASE("`new` extends a file by a path that still works when the folder moves") {
  const Sandbox sandbox;
  const Finished run = sandbox.run(R"(set -e
    mkdir -p "old/it's: here"; cp "$SOURCE/tests/data/tone.yaml" "old/it's: here"
    uisfx-recipe new old/b/null.yaml --from "$PWD/old/it's: here/tone.yaml"
    mv old moved)");
  REQUIRE(run.err.empty());
  CHECK(compileFile(sandbox, "moved/b/null.yaml").name == "null");
}

TEST_CASE("`list` gives meanings, and a broken pack hides no other") {
  const Sandbox sandbox;
  const Finished all = sandbox.run("uisfx-recipe list");
  CHECK(std::ranges::count(all.out, '\n') == 12 + 78 + 3);
  CHECK_THAT(all.out, ContainsSubstring(compileFile(sandbox, "zen").about) &&
                          ContainsSubstring("the pointer passes over a control"));
  CHECK(sandbox
            .run(R"(uisfx-recipe list zen --json |
    node -p 'JSON.parse(fs.readFileSync(0)).cues.filter(cue => cue.loop).length')")
            .out == "6\n");

  sandbox.write("packs/broken.yaml", "extends: [");
  const Finished some = sandbox.run("uisfx-recipe list");
  CHECK(some.status == 2);
  CHECK(some.out == all.out);
  CHECK_THAT(some.err, ContainsSubstring("packs/broken.yaml:1:"));
}

TEST_CASE("`explain` gives each value's row, span and origin") {
  const recipe::Compiler compiler({"no-folder", sourceDir() / "packs"});
  const auto explanation = compiler.explain(sourceDir() / "tests/data/acme.yaml", "deploy-done");
  std::map<std::string, recipe::Setting> settings;
  for (const recipe::Section& section : explanation.sections) {
    for (const recipe::Setting& setting : section.settings) settings[setting.path] = setting;
  }
  const recipe::Setting& decay = settings.at("instruments.organ.layers[0].envelope.decay");
  CHECK(decay.where.text() == "300ms");
  CHECK(decay.where.line() == 20);
  CHECK(decay.number == 0.3);
  CHECK(decay.shape->unit == document::Unit::Time);
  CHECK_FALSE(decay.inherited);
  CHECK(settings.at("cues.complete.level").inherited);
  CHECK_FALSE(settings.contains("cues.deploy-done.level"));
  CHECK_FALSE(settings.at("cues.deploy-done.effects[0].reverb.size").where);
  CHECK(settings.at("cues.deploy-done.effects[0].reverb.size").number == synth::Reverb{}.size);
  CHECK(explanation.notes.size() == notesOf(explanation.cue).size());
  CHECK(explanation.notes[0].instrumentFrom.line() == 29);

  const Sandbox sandbox;
  const std::string command = "uisfx-recipe explain \"$SOURCE/tests/data/acme.yaml\" ";
  CHECK_THAT(sandbox.run(command + "success | tr -s ' '").out,
             ContainsSubstring("layers[1].filter.cutoff 4kHz acme.yaml:14") &&
                 ContainsSubstring("level prominent catalog.yaml:"));
  CHECK(
      sandbox.run(command + "typing --json | node -p 'JSON.parse(fs.readFileSync(0)).takes'").out ==
      "4\n");
  CHECK_THAT(sandbox.run(command + "sucess").err, ContainsSubstring("did you mean 'success'?"));
}

TEST_CASE("The schemas and the reference are what the table generates") {
  for (const auto& [kind, file] : {std::pair{"pack", "schemas/pack.schema.json"},
                                   {"catalog", "schemas/catalog.schema.json"},
                                   {"reference", "docs/recipe-reference.md"}}) {
    INFO("to update it: build/bin/uisfx-recipe schema " << kind << " > " << file);
    const Finished run =
        Sandbox().run(std::string("uisfx-recipe schema ") + kind + " | diff - \"$SOURCE\"/" + file);
    INFO(run.out << run.err);
    CHECK(run.status == 0);
  }
}

TEST_CASE("A JSON Schema validator agrees with the compiler") {
  const Sandbox sandbox;
  const std::string validate = "node \"$SOURCE/tests/recipe/validate.js\" ";
  const Finished shipped = sandbox.run(
      R"(uisfx-recipe new acme >/dev/null; shopt -s extglob
    )" +
      validate +
      R"(pack packs/acme.yaml "$SOURCE"/{packs/!(catalog),tests/data/{acme,tone},tests/fuzz/every-key}.yaml
    )" +
      validate + R"(catalog "$SOURCE"/{packs,tests/fuzz}/catalog.yaml)");
  INFO(shipped.err);
  CHECK(shipped.out == repeated("valid\n", 18));

  std::size_t count = 0;
  for (const std::string text :
       {"abut: x", "pack: Acme", "cues: {a: {notes: [{at: 5}]}}", "cues: {A: {like: hover}}",
        "cues: {hover: {cooldown: 5dB}}", "cues: {hover: {level: loud}}",
        "cues: {hover: {takes: 0}}", "effects: [{drive: {}, crush: {}}]", "effects: [{}]",
        "effects: [reverb: {size: 2}]", "instruments: {a: {}}",
        "arrange: [snap: {root: C, scale: [12]}]"}) {
    CHECK_FALSE(tryText("extends: minimal\n" + text).pack);
    sandbox.write("bad/" + std::to_string(count++), text);
  }
  CHECK(sandbox.run(validate + "pack bad/*").out == repeated("invalid\n", count));
}

TEST_CASE("A pack is found by its `pack` key when its file has another name") {
  const Sandbox sandbox;
  sandbox.write("packs/brand.yaml", "pack: acme\nextends: minimal\ncues: {own: {like: hover}}");
  sandbox.write("packs/broken.yaml", "extends: [");
  sandbox.write("packs/child.yaml", "extends: acme");
  CHECK(sandbox.run("uisfx-recipe explain acme own").status == 0);
  CHECK(sandbox.run("uisfx-recipe explain child own").status == 0);
  sandbox.write("packs/copy.yaml", sandbox.read("packs/brand.yaml"));
  CHECK_THAT(sandbox.run("uisfx-recipe explain acme own").err, ContainsSubstring("both named"));
}

TEST_CASE("A recipe file that reads as a name is pointed out") {
  const Sandbox sandbox;
  sandbox.write("acme.txt", "extends: minimal");
  CHECK_THAT(sandbox.run("uisfx-recipe list acme.txt").err, ContainsSubstring("write ./acme.txt"));
  CHECK(sandbox.run("uisfx-recipe list ./acme.txt").status == 0);
}

TEST_CASE("A recording given for a recipe is named as one, with a recipe that plays it") {
  const Sandbox sandbox;
  REQUIRE(sandbox
              .run("for type in wav flac aiff ogg mp3 m4a; do\n"
                   "  ffmpeg -v error -f lavfi -i sine=d=0.2 bell.$type; done\n"
                   "echo 'extends: ./bell.wav' >child.yaml")
              .status == 0);
  for (const std::string command :
       {"recipe plot bell.wav", "recipe plot ./bell.flac", "recipe lint bell.aiff",
        "recipe list bell.ogg", "recipe explain bell.mp3 x", "recipe new x --from bell.m4a",
        "recipe list child.yaml", "render -p bell.wav -o dist", "golden check -p bell.wav",
        "preview play -p bell.wav x -o mix.wav", "preview play bell.wav -o mix.wav",
        "preview run bell.wav -o mix.wav"}) {
    INFO(command);
    CHECK_THAT(sandbox.run("uisfx-" + command).err, ContainsSubstring("is a recording, not a"));
  }
  CHECK(sandbox
            .run("uisfx-recipe plot bell.wav 2>&1 | tail -3 >bell.yaml\n"
                 "uisfx-recipe plot bell.yaml")
            .status == 0);
}
