#include <array>
#include <string>

#include "hearing.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

constexpr auto kBuiltInPacks =
    std::to_array({"arcade", "cinematic", "dreamy", "glass", "mechanical", "minimal", "organic",
                   "rubber", "scifi", "soft", "studio", "zen"});

const std::string kTwoNotes =
    "notes: [{pitch: F4, length: 40ms}, {at: 110ms, pitch: A4, length: 40ms}]";

/// `parent` has the cue `old`, and `child` extends it.
struct Family : Sandbox {
  Family(const std::string& parent, const std::string& child) {
    write("packs/parent.yaml",
          "catalog: none\n" + kBeeper + "cues: {old: {" + kTwoNotes + "}}\n" + parent);
    write("packs/child.yaml", "extends: parent\n" + child);
  }
  std::string tune(const std::string& cue, const std::string& pack = "child") const {
    return tuneOf(compileFile(*this, pack).at(cue));
  }
};

}  // namespace

TEST_CASE("A logo plays as written over every built-in pack") {
  for (const std::string parent : kBuiltInPacks) {
    CAPTURE(parent);
    const recipe::Pack pack =
        compileText(joined({"extends: ", parent, "\neffects: []\n", kBeeper}) + R"(
arrange: [{instrument: default, effects: []}]
cues:
  success:
    notes: [{pitch: F4}, {at: 110ms, pitch: A4}, {at: 220ms, pitch: C5, glide: +2st}, {at: 330ms, pitch: G5}]
)");
    // Halfway through its glide, the third note is a semitone up.
    const std::vector<Beep> beeps = beepsOf(pack.at("success"));
    REQUIRE(beeps.size() == 4);
    const std::array notes{65, 69, 73, 79};
    for (std::size_t at = 0; at < 4; ++at) {
      CHECK(std::abs(beeps[at].note - notes[at]) < 0.06);
      CHECK(std::abs(beeps[at].at - 110.0 * static_cast<double>(at)) < 0.5);
      CHECK(std::abs(beeps[at].length - 101) < 1);
    }
  }
}

TEST_CASE("An ancestor's rule moves its own and arranged notes, and not a later file's") {
  for (const std::string action :
       {"transpose: +3st", "snap: {root: C, scale: [0]}", "stretch: 2", "quantise: 80ms",
        "gate: 0.5", "glide-scale: 0", "when: {role: weight}, mute: true",
        "double: {transpose: +7st}", "double: {delay: 50ms}"}) {
    CAPTURE(action);
    const std::string notes = "notes: [{pitch: F4, role: weight}, {at: 110ms, glide: +2st}]";
    const Family family("arrange: [{" + action + "}]", "cues: {mine: {" + notes + "}}");
    const auto heard = [&](const std::string& pack) {
      return samplesOf(compileFile(family, pack).at("mine"));
    };
    const std::string alone = joined({"catalog: none\n", kBeeper, "cues: {mine: {", notes, "}}\n"});
    family.write("packs/plain.yaml", alone);
    family.write("packs/ruled.yaml", joined({alone, "arrange: [{", action, "}]"}));
    family.write("packs/asked.yaml", "extends: child\ncues: {mine: {arranged: true}}");
    family.write("packs/later.yaml", "extends: child\narrange: [{" + action + "}]");
    family.write("packs/again.yaml", "extends: asked\ncues: {mine: {" + notes + "}}");
    CHECK((heard("ruled") != heard("plain")));
    CHECK((heard("child") == heard("plain")));
    CHECK((heard("asked") == heard("ruled")));
    CHECK((heard("later") == heard("ruled")));
    CHECK((heard("again") == heard("plain")));
  }
}

TEST_CASE("An ancestor's rule still voices a later file's notes") {
  const std::string rule =
      "arrange: [{when: {role: tone}, instrument: saw, ring: 0.5, gain: -3dB, spread: 0.4, takes: "
      "2, double: {instrument: alarm}, effects: [reverb: {}], loudness-offset: -2dB}]\n";
  const std::string cue = "cues: {mine: {notes: [{}, {at: 50ms}, {role: weight}]}}\n";
  const Sandbox sandbox;
  sandbox.write("packs/parent.yaml", kBare + rule);
  sandbox.write("packs/child.yaml", "extends: parent\n" + cue);
  const recipe::Cue voiced = compileFile(sandbox, "child").at("mine");
  CHECK(instrumentsOf(voiced) == "saw default alarm");
  CHECK((voiced.takes == compileText(kBare + rule + cue).at("mine").takes));
}

TEST_CASE("`like` keeps the standing of its model's notes") {
  const Family family("arrange: [{transpose: +2st, stretch: 2}]",
                      "cues:\n  mine: {" + kTwoNotes +
                          "}\n  a: {like: old}\n  b: {like: mine, transpose: +1st}\n"
                          "  c: {like: mine, arranged: true}\n  d: {like: old, " +
                          kTwoNotes + "}");
  CHECK(family.tune("a") == "0:67 220:71");
  CHECK(family.tune("b") == "0:66 110:70");
  CHECK(family.tune("c") == "0:67 220:71");
  CHECK(family.tune("d") == "0:65 110:69");
}

TEST_CASE("New notes shed the `transpose` and `stretch` that an ancestor gave the cue") {
  const Family family(
      "", "cues: {old: {transpose: +5st, stretch: 2}, twin: {like: old, transpose: +1st}}");
  family.write("packs/new.yaml", "extends: child\ncues: {old: {" + kTwoNotes + "}}");
  family.write("packs/asked.yaml", "extends: new\ncues: {old: {arranged: true}}");
  CHECK(family.tune("old", "new") == "0:65 110:69");
  CHECK(family.tune("twin", "new") == "0:66 110:70");
  CHECK(family.tune("old", "asked") == "0:70 220:74");
  CHECK_THAT(family.run("uisfx-recipe explain new old").out, !ContainsSubstring("+5st"));
}

TEST_CASE("`key` brings every built-in pack to that key, by half an octave at most") {
  const std::string plain = "\n" + kBeeper + "arrange: [{instrument: default, effects: []}]\n";
  for (const std::string parent : kBuiltInPacks) {
    // The catalog's `hover` is one note, the sixth of its key.
    const double before =
        beepsOf(compileText(joined({"extends: ", parent, plain})).at("hover"))[0].note;
    for (const auto& [key, tonic] : {std::pair{"F", 5}, {"Bb", 10}, {"C#", 1}}) {
      CAPTURE(parent, key);
      const recipe::Pack pack = compileText(joined({"extends: ", parent, plain, "key: ", key}));
      const double after = beepsOf(pack.at("hover"))[0].note;
      CHECK(std::abs(std::remainder(after - 9 - tonic, 12)) < 0.1);
      CHECK(std::abs(after - before) < 6.1);
      CHECK(pack.key == key);
    }
  }
}

TEST_CASE("`key` leaves its file's notes alone, and comes before its file's rules") {
  const Family family(
      "key: F\narrange: [{transpose: -150ct}, {when: {name: other*}, transpose: +1st}]",
      "key: G\ncues: {mine: {" + kTwoNotes + "}, asked: {like: mine, arranged: true}}");
  CHECK(family.tune("old") == "0:67 110:71");
  CHECK(family.tune("mine") == "0:65 110:69");
  family.write(
      "packs/later.yaml",
      "extends: child\nkey: E\narrange: [{snap: {root: E, scale: [0, 7]}}, {transpose: +2st}]");
  CHECK(family.tune("old", "later") == "0:66 110:73");
  CHECK(family.tune("asked") == family.tune("old"));
  CHECK(compileFile(family, "parent").key == "E -50ct");
  CHECK(compileFile(family, "later").key == "F#");
}

TEST_CASE("`key` says when it cannot tell where the inherited notes are") {
  const Family family("", "key: G\n");
  CHECK_THAT(onlyProblem(tryFile(family, "child")),
             ContainsSubstring("child.yaml:2:6: warning: this moves no notes"));
  CHECK(family.tune("old") == "0:65 110:69");
  CHECK(compileFile(family, "parent").key.empty());
}

TEST_CASE("`list` shows each pack's key, and `explain` what is held back") {
  const Sandbox sandbox;
  sandbox.write("packs/acme.yaml",
                "extends: zen\nkey: F\nabout: x\ncues: {success: {" + kTwoNotes + "}}");
  CHECK(sandbox.run("uisfx-recipe list acme zen soft | grep -o ' in [A-G]b\\? '").out ==
        " in F \n in Bb \n in B \n");
  CHECK_THAT(sandbox.run("uisfx-recipe list acme --json").out, ContainsSubstring(R"("key":"F")"));
  CHECK_THAT(sandbox.run("uisfx-recipe explain acme success | grep 'stretch'").out,
             ContainsSubstring("(only with `arranged: true`)"));
  const std::string inherited = sandbox.run("uisfx-recipe explain acme error | tr -s ' '").out;
  CHECK_THAT(inherited,
             ContainsSubstring(" key F acme.yaml:2\n") && !ContainsSubstring("only with"));
}
