#include <uisfx/core/random.hpp>

#include <algorithm>
#include <map>

#include "bench.hpp"
#include "inspector.hpp"

namespace uisfx::studio {
namespace {

TEST_CASE("an inherited cue is changed by a small override") {
  Bench bench;
  CHECK(bench.pack.set("dry", "cues.dry.transpose", 12.0) == "+12st");
  CHECK(bench.changedCues() == Names{"dry"});
  const auto pitchIn = [](const PackPtr& pack) {
    return pack->at("dry").takes[0].parts[0].notes[0].pitch.value;
  };
  CHECK(std::abs(pitchIn(bench.pack.heard()) / pitchIn(bench.pack.saved()) - 2) < 1e-9);
  CHECK(bench.box.read("mine.yaml") == kChild);

  const PackPtr before = bench.pack.saved();
  CHECK(bench.saved() == kChild + "cues:\n  dry:\n    transpose: +12st\n");
  bench.look();
  CHECK(textOf(*bench.pack.previous()) == kChild);
  CHECK(bench.pack.previous()->at("dry").takes == before->at("dry").takes);
  CHECK(bench.box.read("parent.yaml") == kParent);
}

TEST_CASE("an inherited instrument is changed, not copied, and says who shares it") {
  Bench bench;
  CHECK(bench.group("ok", ControlGroup::Kind::Instrument).sharedWith == Names{"twin", "dry"});
  CHECK(bench.pack.set("ok", "instruments.default.change.0.envelope.decay", 0.35) == "0.35 s");
  bench.pack.set("ok", "instruments.default.change.0.osc.wave", "saw");
  CHECK(bench.changedCues() == Names{"ok", "twin", "dry"});
  CHECK(bench.saved() == kChild + R"(instruments:
  default:
    like: default
    change:
      0:
        envelope:
          decay: 0.35 s
        osc:
          wave: saw
)");
}

TEST_CASE("a value goes where the file already changes or adds its layer") {
  const std::string head = kChild + "instruments:\n  default:\n    like: default\n";
  Bench bench(head +
                  "    change: {1: {gain: -1dB}, top: {name: hat, filter: [{q: 2}, {q: 3}]}}\n    "
                  "layers: [{fm: {}}]\n",
              R"(catalog: none
instruments:
  default:
    layers: [{name: bar, partials: [{}, {ratio: 2}]}, {name: air, noise: {}}, {name: top, osc: {}}]
    effects: [{drive: {}}]
cues: {ok: {notes: [{}]}}
)");
  for (const char* path : {"change.bar.partials.1.ratio", "change.1.pan", "change.top.filter[1].q",
                           "layers[0].pan", "effects.0.drive.amount"}) {
    bench.pack.set("ok", std::string("instruments.default.") + path, 0.5);
  }
  bench.pack.set("ok", "instruments.default.change.bar.mute", "true");
  CHECK(bench.saved() ==
        head +
            "    change: {1: {gain: -1dB, pan: 0.5}, top: {name: hat, filter: [{q: 2}, {q: 0.5}]}, "
            "bar: {partials: {1: {ratio: 0.5}}, mute: true}}\n    layers: [{fm: {}, pan: 0.5}]\n"
            "    effects:\n      0:\n        drive:\n          amount: 0.5dB\n");
}

TEST_CASE("moving a value of a cue leaves the cue that it is like alone") {
  Bench bench;
  CHECK(bench.pack.set("twin", "cues.twin.notes[0].pitch", 525.0) == "C5");
  bench.pack.set("twin", "cues.twin.stretch", 2.0);
  CHECK(bench.changedCues() == Names{"twin"});
}

TEST_CASE("a value that returns to where it was leaves nothing to save") {
  Bench bench;
  bench.pack.set("ok", "effects[0].reverb.mix", -10.0);
  bench.pack.set("ok", "cues.ok.ring", 3.0);
  bench.pack.set("ok", "effects[0].reverb.mix", "-20 dB");
  CHECK(bench.saved() == kChild + "cues:\n  ok:\n    ring: 3\n");
  bench.pack.set("ok", "cues.ok.ring", 4.0);
  bench.pack.revert();
  CHECK(bench.pack.heard() == bench.pack.saved());
}

TEST_CASE("a cue can be given any of the pack's instruments") {
  const std::string hiss = kChild + "instruments: {hiss: {layers: [{noise: {}}]}}\n";
  Bench bench(hiss);
  CHECK_THROWS_AS(bench.pack.set("dry", "cues.dry.instrument", "buzz"), Error);
  bench.pack.set("dry", "cues.dry.instrument", "hiss");
  bench.pack.set("dry", "instruments.hiss.layers[0].gain", -3.0);
  bench.pack.set("dry", "instruments.hiss.layers[0].gain", 0.0);
  CHECK(bench.saved() == hiss + "cues:\n  dry:\n    instrument: hiss\n");
}

TEST_CASE("an inherited instrument that an edit brings in can be moved again and again") {
  Bench bench("extends: soft\n");
  const std::string path = "instruments.swell.change.0.gain";
  bench.pack.set("press", "cues.press.instrument", "swell");
  for (const double gain : {-31.0, -32.0}) bench.pack.set("press", path, gain);
  CHECK(findControl(bench.pack.uneditedControls("press"), path)->inherited);
  CHECK_THAT(bench.saved(), ContainsSubstring("gain: -32dB"));
}

TEST_CASE("a loudness leaves the level that rules select by") {
  Bench bench("extends: soft\ncues: {success: {level: light}}\n");
  synth::Plan expected = bench.pack.heard()->at("success").takes.at(0);
  bench.pack.set("success", "cues.success.loudness", -29.5);
  expected.mastering = {{-29.5}, {-1}};
  CHECK(bench.pack.heard()->at("success").takes.at(0) == expected);
  CHECK(bench.saved() == "extends: soft\ncues: {success: {level: light, loudness: -29.5 LUFS}}\n");
}

TEST_CASE("the loudness of a sound at its ceiling moves from where the ceiling held it") {
  Bench bench(kChild + "instruments: {default: {layers: [{noise: {}, envelope: {decay: 3ms}}]}}\n" +
              "effects: []\n");
  const synth::Sound before = renderFirstTake(bench.pack.heard()->at("ok"));
  REQUIRE(before.loudness.value < -32);
  const double shown = *findControl(bench.pack.controls("ok"), "cues.ok.loudness")->number;
  bench.pack.set("ok", "cues.ok.loudness", shown - 0.5);
  const synth::Sound after = renderFirstTake(bench.pack.heard()->at("ok"));
  CHECK(std::abs(after.loudness.value - before.loudness.value + 0.5) < 0.1);
}

TEST_CASE("the takes on show are those that a rule gives") {
  const Bench bench(kChild + "arrange: [{takes: 4}]\n");
  CHECK(findControl(bench.pack.controls("twin"), "cues.twin.takes")->text == "4");
}

TEST_CASE("a nudge of any value leaves every other value of the cue as it was") {
  Bench bench(kChild, R"(catalog: none
instruments:
  default:
    layers: [{osc: {}, filter: {ratio: 2}}, {fm: {}, pitch: 300Hz, filter: [{type: highpass}]}]
effects: [{delay: {}}]
arrange: [{when: {level: light}, ring: 0.5, takes: 3}]
cues:
  ok:
    level: light
    limit: {voices: 2, when-full: discard-new}
    distance: {min: 2, max: 30}
    vary: {pitch: 1st}
    notes: [{pitch: A4, repeat: 2, every: 10ms}]
  twin: {like: ok, transpose: +2st}
)");
  REQUIRE_FALSE(bench.pack.broken());
  const std::string cue = GENERATE("ok", "twin");
  const auto numbers = [&] {
    std::map<std::string, std::string> all;
    for (const ControlGroup& group : bench.pack.controls(cue)) {
      for (const Control& each : group.controls) all[group.title + " " + each.label] = each.text;
    }
    all.erase("cue loudness");
    all.erase("cue level");
    return all;
  };
  const auto before = numbers();
  const CueRules rules = bench.pack.heard()->at(cue).rules;
  for (const ControlGroup& group : bench.pack.controls(cue)) {
    for (const Control& control : group.controls) {
      if (!control.movable || !control.number) continue;
      CAPTURE(cue, control.path);
      const double step = control.shape->kind == document::Shape::Kind::Integer ? 1 : 0.05;
      const double up = *control.number + std::max(step, *control.number / 8);
      const std::string text =
          bench.pack.set(cue, control.path, up <= control.shape->max ? up : *control.number - step);
      REQUIRE(bench.pack.edits().size() == 1);
      auto expected = before;
      if (control.label != "loudness") expected.at(group.title + " " + control.label) = text;
      CHECK(numbers() == expected);
      const CueRules& now = bench.pack.heard()->at(cue).rules;
      CHECK(now.limit->whenFull == rules.limit->whenFull);
      CHECK((now.distance->max == 30 || control.label == "distance.max"));
      bench.pack.revert();
    }
  }
}

TEST_CASE("a cue takes up the unsaved values of the cue that it is like") {
  Bench bench;
  bench.pack.set("ok", "cues.ok.notes[0].pitch", "C5");
  bench.pack.set("twin", "cues.twin.notes[0].gain", -3.0);
  CHECK(findControl(bench.pack.controls("twin"), "cues.twin.notes[0].pitch")->text == "C5");

  bench.pack.set("ok", "cues.ok.cooldown", "50ms");
  bench.pack.set("twin", "cues.twin.cooldown", "0");
  CHECK(bench.pack.heard()->at("twin").rules.cooldown.value == 0);
}

TEST_CASE("a copy of a cue's unsaved notes is saved as it was heard, however they moved after") {
  Bench bench;
  bench.pack.set("ok", "cues.ok.notes[0].pitch", "C5");
  bench.pack.set("twin", "cues.twin.notes[0].gain", -3.0);
  bench.pack.set("ok", "cues.ok.notes[0].pitch", "D5");
  const PackPtr heard = bench.pack.heard();
  bench.pack.save();
  CHECK(findControl(bench.pack.controls("twin"), "cues.twin.notes[0].pitch")->text == "C5");
  for (const char* cue : {"ok", "twin"})
    CHECK((bench.pack.saved()->at(cue).takes == heard->at(cue).takes));
}

TEST_CASE("a bare number takes the unit on show") {
  const auto [key, written, first, bare, spelled] =
      GENERATE(table<std::string, std::string, std::string, std::string, std::string>({
          {"length", "120ms", "1.2s", "1.5", "1.5s"},
          {"length", "0.1 s", "80ms", "90", "90ms"},
          {"pitch", "440Hz", "1.2kHz", "2", "2kHz"},
          {"pitch", "1.2kHz", "C5", "500", "500Hz"},
          {"glide", "+1st", "-15ct", "20", "20ct"},
          {"pan", "0.5", "20%", "1", "1%"},
          {"pan", "0.5", "0.2", "1", "1"},
          {"gain", "0", "-3 dB", "-4", "-4 dB"},
      }));
  Bench bench(kChild + "cues:\n  ok:\n    notes: [{" + key + ": " + written + "}]\n");
  const std::string path = "cues.ok.notes[0]." + key;
  bench.pack.set("ok", path, first);
  CHECK(bench.pack.set("twin", "cues.twin.notes[0]." + key, bare) == spelled);
  CHECK(bench.pack.set("ok", path, bare) == spelled);
}

TEST_CASE("a number keeps the unit that it was typed in") {
  const auto [key, written, number, spelled] =
      GENERATE(table<std::string, std::string, double, std::string>({
          {"length", "0.12 S", 0.25, "0.25 S"},
          {"length", "120ms", 1.5, "1500ms"},
          {"at", "0", 0.02, "20ms"},
          {"pitch", "1.2kHz", 800, "0.8kHz"},
          {"pitch", "Bb3", 440, "A4"},
          {"glide", "−15ct", 0.5, "+50ct"},
          {"gain", "3dB", 4, "4dB"},
          {"gain", "-3dB", -999, "-120dB"},
          {"pan", "60%", -0.07, "-7%"},
      }));
  Bench bench(kChild + "cues:\n  ok:\n    notes: [{" + key + ": " + written + "}]\n");
  CHECK(bench.pack.set("ok", "cues.ok.notes[0]." + key, number) == spelled);
}

TEST_CASE("bad values change nothing") {
  Bench bench;
  CHECK(bench.pack.set("ok", "cues.ok.cooldown", "30") == "30ms");
  for (const char* typed : {"", "1,5", "2}\npack: other", "99 s", "3dB", "nan"}) {
    CHECK_THROWS_AS(bench.pack.set("ok", "cues.ok.cooldown", typed), Error);
  }
  for (const char* path : {"extends", "arrange[0].transpose", "cues.dry.ring", "cues.ok.about"}) {
    CHECK_THROWS_AS(bench.pack.set("ok", path, 2.0), Error);
  }
  CHECK(bench.saved() == kChild + "cues:\n  ok:\n    cooldown: 30ms\n");
}

TEST_CASE("an alias is reported, and moves with its anchor") {
  Bench bench(kChild + "cues:\n  ok: {ring: &r 2}\n  dry: {ring: *r}\n");
  CHECK(findControl(bench.pack.controls("dry"), "cues.dry.ring")->aliased);
  CHECK_FALSE(findControl(bench.pack.controls("dry"), "cues.dry.stretch")->aliased);
  bench.pack.set("ok", "cues.ok.ring", 3.0);
  bench.pack.set("dry", "cues.dry.ring", 4.0);
  CHECK(bench.pack.edits().size() == 1);
  CHECK(bench.saved() == kChild + "cues:\n  ok: {ring: &r 4}\n  dry: {ring: *r}\n");
}

TEST_CASE("a file is saved in the encoding that it came in") {
  const auto utf16 = [](const std::u16string& text) {
    return std::string(reinterpret_cast<const char*>(text.data()), 2 * text.size());
  };
  Bench wide(utf16(u"\uFEFF# é\r\nextends: parent.yaml\r\n"));
  wide.pack.set("ok", "cues.ok.ring", 2.0);
  CHECK(wide.saved() ==
        utf16(u"\uFEFF# é\r\nextends: parent.yaml\r\ncues:\r\n  ok:\r\n    ring: 2\r\n"));

  Bench marked("\uFEFF" + kChild + "cues: {ok: {ring: 3}}");
  marked.pack.set("ok", "cues.ok.ring", 2.0);
  CHECK(marked.saved() == "\uFEFF" + kChild + "cues: {ok: {ring: 2}}");
}

TEST_CASE("a file that changed meanwhile is not overwritten, and the edits are kept") {
  Bench bench;
  bench.pack.set("ok", "cues.ok.ring", 2.0);
  bench.pack.set("ok", "cues.ok.stretch", 3.0);
  const std::string theirs = kChild + "cues: {ok: {stretch: 5}}\n";
  bench.box.write("mine.yaml", theirs);
  CHECK_THROWS_AS(bench.pack.save(), Error);
  bench.look();
  CHECK(bench.pack.overtaken());
  CHECK_THROWS_AS(bench.pack.save(), Error);
  CHECK(bench.box.read("mine.yaml") == theirs);
  CHECK(bench.pack.edits().size() == 2);

  const std::vector<Edit> dropped = bench.pack.reapply();
  REQUIRE(dropped.size() == 1);
  CHECK(dropped[0].path == "cues.ok.stretch");
  CHECK(bench.saved() == kChild + "cues: {ok: {stretch: 5, ring: 2}}\n");
}

TEST_CASE("edits outlast a broken save and a change to the parent") {
  Bench bench;
  bench.pack.set("ok", "cues.ok.ring", 2.0);
  bench.saveInEditor(kChild + "cues: {");
  CHECK(bench.pack.broken());
  CHECK_THROWS_AS(bench.pack.save(), Error);
  bench.box.write("parent.yaml", kParent + "  more: {like: dry}\n");
  bench.saveInEditor(kChild);
  CHECK(bench.pack.heard()->find("more") != nullptr);
  CHECK(bench.saved() == kChild + "cues:\n  ok:\n    ring: 2\n");
}

TEST_CASE("a built-in pack is never written") {
  const test::Sandbox box;
  const auto file = box.write("parent.yaml", kParent);
  std::filesystem::create_directory(box.path() / "mine");
  std::filesystem::create_symlink(file, box.path() / "mine/link.yaml");
  const recipe::CompilerOptions options{.builtInFolder = box.path()};
  EditedPack pack({"link", box.path() / "mine/link.yaml"}, options);
  pack.take(pipeline::Watcher({pack.file().path.string()}, options).wait({}).at(0));
  pack.set("ok", "cues.ok.ring", 2.0);
  CHECK_THROWS_AS(pack.save(), Error);
  CHECK(box.read("parent.yaml") == kParent);
}

// Copying what is inherited must not change the sound, whatever the built-in packs look like.
TEST_CASE("a value that is moved, saved and moved back gives the sounds it gave before") {
  Random random(5);
  for (const recipe::PackFile& builtIn : recipe::Compiler(Bench().options()).list()) {
    Bench bench("extends: " + builtIn.name + (random.below(2) == 0 ? "\ncues: {}" : ""));
    const PackPtr original = bench.pack.saved();
    const std::string cue = original->cues[random.below(original->cues.size())].name;
    for (const ControlGroup& group : bench.pack.controls(cue)) {
      std::vector<Control> written = group.controls;
      std::erase_if(written, [](const Control& each) {
        return !each.movable || !each.number || !each.where || each.label.ends_with("repeat");
      });
      if (written.empty()) continue;
      const Control& control = written[random.below(written.size())];
      CAPTURE(builtIn.name, control.path);
      bench.pack.set(cue, control.path, *control.number * 0.9 + 0.001);
      bench.pack.save();
      bench.pack.set(cue, control.path, control.text);
      bench.pack.save();
    }
    pipeline::PackUpdate difference;
    pipeline::compareCues(original.get(),
                          recipe::Compiler(bench.options()).compile(bench.pack.file().path),
                          difference);
    CAPTURE(builtIn.name, difference.changedCues);
    CHECK(difference.changedCues.empty());
  }
}

}  // namespace
}  // namespace uisfx::studio
