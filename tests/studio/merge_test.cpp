#include <uisfx/core/random.hpp>
#include <uisfx/document/yaml_edit.hpp>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "bench.hpp"

namespace uisfx::studio {
namespace {

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  REQUIRE(text.find(old) != std::string::npos);
  return text.replace(text.find(old), old.size(), fresh);
}

std::string withNotes(const std::string& notes) {
  return kChild + "cues:\n  ok:\n    notes: [" + notes + "]\n";
}

TEST_CASE("an unsaved value follows its item") {
  const std::string low = "{at: 0ms, pitch: C4, gain: -1dB}";
  const std::string high = "{at: 90ms, pitch: G4, gain: -1dB}";
  const auto [theirs, index] = GENERATE_COPY(table<std::string, int>({
      {high + ", " + low, 1},
      {"{pitch: C2}, " + high + ", " + low, 2},
      {low, 0},
      {high + ", {gain: -1 dB, pitch: 'C4', at: 0s}", 1},
      {"{at: 0ms, pitch: D4, gain: -1dB}, " + high, 0},
  }));
  Bench bench(withNotes(low + ", " + high));
  bench.pack.set("ok", "cues.ok.notes[0].pan", 0.5);
  bench.saveInEditor(withNotes(theirs));
  CHECK(bench.pack.reapply().empty());
  CHECK(bench.pack.edits().at(0).path == "cues.ok.notes[" + std::to_string(index) + "].pan");
}

TEST_CASE("a lone filter is followed into a list, and out of one") {
  const auto pack = [](const std::string& filter) {
    return kChild + "instruments: {default: {layers: [{osc: {}, filter: " + filter + "}]}}\n";
  };
  Bench bench(pack("{q: 2}"));
  bench.pack.set("ok", "instruments.default.layers[0].filter.q", 3.0);
  bench.saveInEditor(pack("[{type: highpass}, {q: 2}]"));
  CHECK(bench.pack.reapply().empty());
  CHECK(textOf(*bench.pack.heard()) == pack("[{type: highpass}, {q: 3}]"));
  bench.saveInEditor(pack("{q: 2}"));
  CHECK(bench.pack.reapply().empty());
  CHECK(bench.saved() == pack("{q: 3}"));
}

TEST_CASE("what is in doubt is a clash, and the editor's text is left as it is") {
  const auto filter = [](const std::string& keys) {
    return "instruments: {default: {layers: [{osc: {}, filter: {" + keys + "}}]}}";
  };
  const auto [mine, path, theirs] = GENERATE_COPY(table<std::string, std::string, std::string>({
      {"cues: {ok: {ring: 2}}", "cues.ok.loudness", "cues: {ok: {ring: 2, level: light}}"},
      {"cues: {ok: {level: bed}}", "cues.ok.loudness", "cues: {ok: {level: faint}}"},
      {filter("q: 2"), "instruments.default.layers[0].filter.cutoff", filter("q: 2, ratio: 2")},
      {"", "cues.ok.cooldown", "cues: {ok: {like: dry}, dry: {cooldown: 1s}}"},
      {"", "cues.ok.ring", "cues: {ok: none}"},
      {"cues: {ok: {takes: 2}}", "cues.ok.ring", "cues: {dry: {takes: 2}, ok: {takes: 3}}"},
      {"cues: {ok: {ring: 2}}", "cues.ok.ring", "cues: {dry: {ring: &r 2}, ok: {ring: *r}}"},
      {"arrange: [{ring: 2, double: {}}]", "arrange[0].double.pan", "arrange: [{ring: 2}]"},
      {"arrange: [{when: {name: ok}, ring: 2, gate: 2}]", "arrange[0].ring",
       "arrange: [{when: {name: dry}, ring: 2, gate: 2}]"},
      {"arrange: [{ring: 2}]", "arrange[0].ring", "arrange: [{ring: 2}, {ring: 2}]"},
      {"arrange:\n- {ring: 2} # a\n- {ring: 2} # b", "arrange[0].ring",
       "arrange:\n- {ring: 2} # b\n- {ring: 2} # a"},
      {"cues: {ok: {notes: [{at: 0, pitch: C4}, {at: 1s, pitch: E4}]}}", "cues.ok.notes[0].pan",
       "cues: {ok: {notes: [{at: 0, pitch: E4}, {at: 1s, pitch: C4}]}}"},
      {"cues: {ok: {notes: [{pitch: C4}, {pitch: E4}]}}", "cues.ok.notes[1].pan",
       "cues: {ok: {notes: [{pitch: E4}, {pitch: G4}]}}"},
      {"", "instruments.default.change.0.gain", "instruments: {default: {layers: [{fm: {}}]}}"},
  }));
  CAPTURE(mine, path, theirs);
  Bench bench(kChild + mine);
  bench.pack.set("ok", path, path.ends_with("loudness") ? -20 : 0.75);
  REQUIRE(bench.pack.edits().size() == 1);
  bench.saveInEditor(kChild + theirs);
  const std::vector<Edit> clashes = bench.pack.reapply();
  REQUIRE(clashes.size() == 1);
  CHECK(clashes[0].path == path);
  CHECK(bench.saved() == kChild + theirs);
}

TEST_CASE("an inherited instrument is changed as it is when saving") {
  Bench bench;
  bench.pack.set("ok", "instruments.default.change.0.gain", -3.0);
  const std::string changed = replaced(kParent, "0.2 s", "0.7 s");
  SECTION("after a change to the parent") { bench.saveInEditor(changed, "parent.yaml"); }
  SECTION("before the watcher has seen one") { bench.box.write("parent.yaml", changed); }
  SECTION("after a change of parent") {
    bench.box.write("other.yaml", changed);
    bench.saveInEditor("extends: other.yaml\n");
    CHECK(bench.pack.reapply().empty());
  }
  CHECK_THAT(bench.saved(), ContainsSubstring("      0:\n        gain: -3dB"));
  const synth::Layer layer =
      bench.pack.saved()->at("ok").takes[0].parts[0].instrument->layers.at(0);
  CHECK((layer.envelope.decay == Seconds{0.7} && layer.gain == Decibels{-3}));
}

TEST_CASE("a change follows its layer when the parent puts another before it") {
  Bench bench;
  bench.pack.set("ok", "instruments.default.change.0.gain", -3.0);
  bench.saveInEditor(replaced(kParent, "      - osc", "      - noise: {}\n      - osc"),
                     "parent.yaml");
  CHECK_THAT(bench.saved(), ContainsSubstring("      1:\n        gain: -3dB"));
}

TEST_CASE("a clash with the parent or the catalog holds Save back until it has been listed") {
  const std::string catalog =
      "cues:\n  ping: {level: bed, cooldown: 1s, notes: [{pitch: C4}]}\n  pong: {like: ping}\n";
  const auto [path, file, old, fresh] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"instruments.default.change.0.envelope.decay", "parent.yaml", "0.2 s", "0.7 s"},
          {"effects[0].reverb.size", "parent.yaml", "reverb", "chorus"},
          {"cues.pong.notes[0].pan", "list.yaml", "{pitch: C4}", "{at: 1s}"},
          {"cues.pong.cooldown", "list.yaml", "1s", "2s"},
          {"cues.pong.loudness", "list.yaml", "bed", "faint"},
      }));
  CAPTURE(path);
  const std::string parent = replaced(kParent, "none", "list.yaml");
  Bench bench(kChild, parent);
  bench.saveInEditor(catalog, "list.yaml");
  bench.pack.set("pong", path, path.ends_with("loudness") ? -20 : 0.75);
  bench.pack.set("pong", "cues.pong.ring", 2.0);
  bench.saveInEditor(replaced(bench.box.read(file), old, fresh), file);
  CHECK(bench.pack.overtaken());
  CHECK_THROWS_AS(bench.pack.save(), Error);
  CHECK(bench.pack.reapply().size() == 1);
  CHECK(bench.saved() == kChild + "cues:\n  pong:\n    ring: 2\n");
}

TEST_CASE("edits that need each other are carried over in any order") {
  const std::string child = kChild + "cues: {ok: {loop: 1s, notes: [{at: 0s}]}}\n";
  Bench bench(child);
  bench.pack.set("ok", "cues.ok.loop", 3.0);
  bench.pack.set("ok", "cues.ok.notes[0].at", 2.0);
  bench.pack.set("ok", "cues.ok.loop", 4.0);
  bench.saveInEditor(child + "# more\n");
  CHECK(bench.pack.reapply().empty());
  CHECK(bench.saved() == kChild + "cues: {ok: {loop: 4s, notes: [{at: 2s}]}}\n# more\n");
}

TEST_CASE("a report that a later save has outrun is passed over") {
  Bench bench;
  const auto late = pipeline::Watcher({bench.pack.file().path.string()}, bench.options()).wait({});
  bench.pack.set("ok", "cues.ok.ring", 2.0);
  bench.pack.save();
  const PackPtr saved = bench.pack.saved();
  bench.pack.take(late.at(0));
  CHECK(bench.pack.saved() == saved);
}

/// A list whose items the test knows by a number that the file does not hold.
struct ModelList {
  struct Item {
    int id;
    std::vector<int> values;  ///< One for each key, in hundredths; 0 is not written.
  };
  std::string path;
  std::string wrapper;  ///< The key that an item's values stand under, if any.
  std::string fixed;    ///< What every item needs.
  std::vector<std::string> keys;
  std::vector<Item> items;

  /// Inherited layers are changed, and other lists copied.
  bool isChanged(bool inherited) const { return inherited && path.ends_with(".layers"); }

  std::string pathOf(std::size_t item, std::size_t key, bool inherited) const {
    const std::string number = std::to_string(item);
    return (isChanged(inherited) ? "instruments.bell.change." + number
                                 : path + "[" + number + "]") +
           "." + (wrapper.empty() ? "" : wrapper + ".") + keys[key];
  }
};

/// A recipe with every kind of list, and an editor that changes it at random.
class ModelRecipe {
 public:
  explicit ModelRecipe(Random& random) : random_(random) {
    for (ModelList& list : lists) {
      while (list.items.size() < 3) list.items.push_back(newItem(list));
    }
  }

  std::string text() const {
    return "catalog: none\narrange:" + spell(lists[0]) + "\neffects:" + spell(lists[1]) +
           "\ncues:\n " + cue + ":\n  notes:" + spell(lists[2]) +
           "\n  instrument: bell\ninstruments:\n bell:\n  layers:" + spell(lists[3]) + "\n";
  }

  void editAtRandom() {
    ModelList& list = lists[random_.below(lists.size())];
    auto& items = list.items;
    const std::size_t one = random_.below(items.size());
    const std::size_t other = random_.below(items.size());
    const auto place = items.begin() + static_cast<std::ptrdiff_t>(other);
    switch (random_.below(7)) {
      case 0:
        return std::swap(items[one], items[other]);
      case 1:
        items.insert(place, newItem(list));
        return;
      case 2:
        if (items.size() > 1) items.erase(place);
        return;
      case 3: {
        // Nobody could tell a copy from its original, so they share a number.
        const ModelList::Item copy = items[one];
        items.insert(place, copy);
        return;
      }
      case 4:
        items[one].values[random_.below(list.keys.size())] = ++lastValue_;
        return;
      case 5:
        cue = "renamed";
        lists[2].path = "cues.renamed.notes";
        return;
      default:
        block_ = !block_;
    }
  }

  std::string cue = "ok";
  std::vector<ModelList> lists{
      {"arrange", "", "glide-scale: 1", {"gate", "spread", "stretch"}},
      {"effects", "reverb", "decay: 20ms", {"size", "damping", "width"}},
      {"cues.ok.notes", "", "length: 5ms", {"pan", "ring"}},
      {"instruments.bell.layers", "grains", "rate: 90Hz", {"jitter", "noisiness"}}};

 private:
  /// Items are much alike, but for their first value.
  ModelList::Item newItem(const ModelList& list) {
    ModelList::Item item{++lastValue_, {lastValue_}};
    while (item.values.size() < list.keys.size()) {
      item.values.push_back(random_.below(2) == 0 ? 0 : 25);
    }
    return item;
  }

  std::string spell(const ModelList& list) const {
    std::string text;
    for (const ModelList::Item& item : list.items) {
      std::string keys;
      for (std::size_t at = 0; at < list.keys.size(); ++at) {
        if (item.values[at] == 0) continue;
        const std::string digits = std::to_string(item.values[at]);
        const std::string entry = list.keys[at] + (block_ ? ": ." : ": 0.") + digits + ", ";
        keys.insert(block_ ? 0 : keys.size(), entry);
      }
      keys.insert(0, "{").append(list.fixed + "}");
      if (!list.wrapper.empty()) keys.insert(0, "{" + list.wrapper + ": ").append("}");
      text += block_ ? "\n   - " + keys : keys + ", ";
    }
    return block_ ? text : " [" + text + "]";
  }

  Random& random_;
  int lastValue_ = 30;
  bool block_ = false;
};

std::optional<double> numberAt(const document::Document& document, const std::string& path) {
  const document::Node* node = nodeAt(document.root(), path);
  return node != nullptr ? parseQuantity(node->text, document::Unit::Plain) : std::nullopt;
}

TEST_CASE("no merge with an outside edit loses or moves a value of either") {
  struct Move {
    int id;
    std::size_t key;
    int was;
  };
  int landed = 0;
  int clashed = 0;
  for (std::uint64_t seed = 0; seed < 120; ++seed) {
    Random random(seed);
    ModelRecipe model(random);
    const bool inherited = seed % 2 == 1;
    Bench bench(inherited ? kChild : model.text(), model.text());
    // A value for each list, which is its own mark.
    std::map<std::size_t, Move> moves;
    const auto markOf = [](std::size_t list) { return "0.11" + std::to_string(list + 1); };
    for (std::size_t at = inherited ? 1 : 0; at < model.lists.size(); ++at) {
      const ModelList& list = model.lists[at];
      const std::size_t item = random.below(list.items.size());
      const std::size_t key = random.below(list.keys.size());
      bench.pack.set(model.cue, list.pathOf(item, key, inherited), markOf(at));
      moves[at] = {list.items[item].id, key, list.items[item].values[key]};
    }
    for (auto count = 1 + random.below(8); count > 0; --count) model.editAtRandom();
    bench.saveInEditor(model.text(), inherited ? "parent.yaml" : "mine.yaml");
    CAPTURE(seed, model.text());
    REQUIRE_FALSE(bench.pack.broken());
    std::set<std::string> clashes;
    for (const Edit& clash : bench.pack.reapply()) clashes.insert(clash.text);

    const std::string text = bench.saved();
    CAPTURE(text);
    const document::Document result = document::parseYaml("mine.yaml", text);
    for (const auto& [at, move] : moves) {
      const ModelList& list = model.lists[at];
      const bool clash = clashes.contains(markOf(at));
      ++(clash ? clashed : landed);
      const bool changed = list.isChanged(inherited);
      const document::Node* written =
          nodeAt(result.root(), changed ? "instruments.bell.change" : list.path);
      REQUIRE((written == nullptr) == (inherited && clash));
      if (written == nullptr) continue;
      REQUIRE(
          (changed ? written->entries.size() == 1 : written->items.size() == list.items.size()));
      int marks = 0;
      for (std::size_t item = 0; item < list.items.size(); ++item) {
        for (std::size_t key = 0; key < list.keys.size(); ++key) {
          const std::optional<double> number = numberAt(result, list.pathOf(item, key, inherited));
          const int theirs = list.items[item].values[key];
          if (number == parseQuantity(markOf(at), document::Unit::Plain)) {
            ++marks;
            CHECK((list.items[item].id == move.id && key == move.key && theirs == move.was));
          } else {
            CHECK(number.value_or(0) == (changed ? 0 : theirs / 100.0));
          }
        }
      }
      CHECK(marks == (clash ? 0 : 1));
    }
  }
  // Calling everything a clash would pass the rest.
  CHECK(landed > 2 * clashed);
  CHECK(clashed > 0);
}

}  // namespace
}  // namespace uisfx::studio
