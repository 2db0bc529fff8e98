#include <uisfx/core/random.hpp>

#include <algorithm>

#include "editing/workpiece.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::studio {
namespace {

const std::string kParent = R"(pack: parent
catalog: none
instruments:
  default:
    layers:
      - osc: {wave: sine}
        envelope: {decay: 0.2 s}
effects:
  - reverb: {mix: -20dB}
arrange:
  - {transpose: -1st}
cues:
  ok:
    level: light
    notes:
      - {at: 0ms, pitch: A4}
  twin: {like: ok}
  dry: {notes: [{pitch: 1.2kHz}]}
)";
const std::string kChild = "# Mine.\nextends: parent.yaml\n";

/// A pack that extends another, followed as the studio follows it.
class Bench {
 public:
  explicit Bench(const std::string& child = kChild)
      : pack({"mine", box.write("mine.yaml", child)}, options()) {
    box.write("parent.yaml", kParent);
    look();
  }

  recipe::CompilerOptions options() const {
    return {box.path() / "packs", test::sourceDir() / "packs"};
  }
  void look() {
    pack.take(pipeline::Watcher({pack.file().path.string()}, options()).wait({}).at(0));
  }
  void saveInEditor(const std::string& text) {
    box.write("mine.yaml", text);
    look();
  }
  std::string saved() {
    pack.save();
    return box.read("mine.yaml");
  }
  std::vector<std::string> changedCues() const {
    pipeline::PackUpdate update;
    pipeline::compareCues(pack.saved().get(), *pack.heard(), update);
    return update.changedCues;
  }
  ControlGroup group(const std::string& cue, ControlGroup::Kind kind) const {
    const auto groups = pack.controls(cue);
    const auto found = std::ranges::find(groups, kind, &ControlGroup::kind);
    REQUIRE(found != groups.end());
    return *found;
  }

  test::Sandbox box;
  Workpiece pack;
};

using Names = std::vector<std::string>;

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
  CHECK(bench.pack.previous() == before);
  CHECK(bench.box.read("parent.yaml") == kParent);
}

TEST_CASE("an inherited instrument is copied whole, and says who shares it") {
  Bench bench;
  CHECK(bench.group("ok", ControlGroup::Kind::Instrument).sharedWith == Names{"twin", "dry"});
  CHECK(bench.pack.set("ok", "instruments.default.layers[0].envelope.decay", 0.35) == "0.35 s");
  bench.pack.set("ok", "instruments.default.layers[0].osc.wave", "saw");
  CHECK(bench.changedCues() == Names{"ok", "twin", "dry"});
  CHECK(bench.saved() == kChild + R"(instruments:
  default:  # copied from parent.yaml
    layers:
      - osc: {wave: saw}
        envelope: {decay: 0.35 s}
)");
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
  const std::string path = "instruments.swell.layers[0].gain";
  bench.pack.set("press", "cues.press.instrument", "swell");
  for (const double gain : {-31.0, -32.0}) bench.pack.set("press", path, gain);
  CHECK(findControl(bench.pack.uneditedControls("press"), path)->inherited);
  CHECK_THAT(bench.saved(), ContainsSubstring("gain: -32dB"));
}

TEST_CASE("loudness takes the place of a level") {
  Bench bench(kChild + "cues:\n  ok: {level: faint, takes: 2}\n");
  bench.pack.set("ok", "cues.ok.loudness", -28.5);
  CHECK(bench.saved() == kChild + "cues:\n  ok: {loudness: -28.5 LUFS, takes: 2}\n");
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

TEST_CASE("an edit is not applied to another item of a list that has changed") {
  Bench bench(kChild + "cues: {ok: {notes: [{pitch: A4}]}}\n");
  bench.pack.set("ok", "cues.ok.notes[0].gain", -6.0);
  bench.saveInEditor(kChild + "cues: {ok: {notes: [{pitch: C3}, {pitch: A4}]}}\n");
  CHECK(bench.pack.reapply().size() == 1);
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
  Workpiece pack({"link", box.path() / "mine/link.yaml"}, options);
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
