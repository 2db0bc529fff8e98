#include <uisfx/codec/encode.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/synth/render.hpp>

#include <string>

#include "recipes.hpp"
#include "support/signals.hpp"

using namespace uisfx;
using namespace uisfx::test;

namespace {

const std::string kBar =
    "{name: bar, modal: {contact: 1ms, modes: [{decay: 1s}, {ratio: 3, decay: 2s}]}, envelope: "
    "{attack: 2ms, decay: 3s}}";
const std::string kAir = "{noise: {}, filter: [{cutoff: 2kHz}, {ratio: 2}], gain: -6dB}";
const std::string kTop = "{osc: {}, filter: {ratio: 2, q: 3}}";

std::string withLayers(const std::string& layers, const std::string& effects = "[drive: {}]") {
  return "{layers: [" + layers + "], effects: " + effects + "}";
}

/// A pack whose `default` is as written, beside a `model` of three layers.
std::string besideModel(const std::string& instrument) {
  return "catalog: none\ncues: {a: {notes: [{}]}}\ninstruments:\n  default: " + instrument +
         "\n  model: " + withLayers(kBar + "," + kAir + "," + kTop) + "\n";
}

const synth::Instrument& instrumentOf(const recipe::Pack& pack, const std::string& cue = "a") {
  return *pack.at(cue).takes[0].parts[0].instrument;
}

}  // namespace

TEST_CASE("An instrument that is `like` another is the same as its changed copy") {
  const std::string all = kBar + "," + kAir + "," + kTop;
  const auto [changes, copy] = GENERATE_COPY(table<std::string, std::string>({
      {"", withLayers(all)},
      {"change: , effects: ", withLayers(all)},
      {"change: {bar: {modal: {damping: 1, modes: {1: {gain: -3dB}}}, envelope: {decay: none}}}",
       withLayers("{modal: {contact: 1ms, damping: 1, modes: [{decay: 1s}, {ratio: 3, decay: 2s, "
                  "gain: -3dB}]}, envelope: {attack: 2ms}}," +
                  kAir + "," + kTop)},
      {"change: {0: {fm: {index: 2}}}",
       withLayers("{fm: {index: 2}, envelope: {attack: 2ms, decay: 3s}}," + kAir + "," + kTop)},
      {"change: {1: {filter: {0: {ratio: 4}, 1: {cutoff: 1kHz}}, mute: true}}",
       withLayers(kBar +
                  ", {noise: {}, filter: [{ratio: 4}, {cutoff: 1kHz}], gain: -6dB, mute: true}," +
                  kTop)},
      {"change: {1: {filter: []}, 2: {filter: {q: 5}, pitch: C4}}",
       withLayers(kBar +
                  ", {noise: {}, gain: -6dB}, {osc: {}, filter: {ratio: 2, q: 5}, pitch: C4}")},
      {"layers: [{pluck: {}}], effects: []", withLayers(all + ", {pluck: {}}", "[]")},
      {"effects: {0: {drive: {amount: 2dB}}}", withLayers(all, "[drive: {amount: 2dB}]")},
  }));
  CAPTURE(changes);
  CHECK(instrumentOf(compileText(besideModel("{like: model, " + changes + "}"))) ==
        instrumentOf(compileText(besideModel(copy))));
}

TEST_CASE("A mistake in a change gets one error that names it") {
  const auto [instrument, message] = GENERATE(table<std::string, std::string>({
      {"{like: modle}", "did you mean 'model'?"},
      {"{like: default}", "there is no inherited instrument 'default'"},
      {"{like: b}\n  b: {like: default}", "'default' is like 'b' is like 'default'"},
      {"{like: b}\n  b: {layers: [{osc: {wave: sign}}]}", "sign"},
      {"{change: {0: {gain: 1dB}}}", "name the instrument to change with `like`"},
      {"{like: model, change: [{gain: 1dB}]}", "expected a map"},
      {"{like: model, change: {barr: {}}}", "did you mean 'bar'?"},
      {"{like: model, change: {3: {}}}", "they count from 0, so the last is 2"},
      {"{like: model, change: {99999999999999999999999: {}}}", "has no layer"},
      {"{like: model, change: {bar: {}, 0: {}}}", "the same layer as 'bar'"},
      {"{like: model, change: {bar: none}}", "{mute: true}"},
      {"{like: model, change: {bar: {gian: 1dB}}}", "did you mean 'gain'?"},
      {"{like: model, change: {bar: {gain: 99dB}}}", "test.yaml:4:47"},
      {"{like: model, change: {bar: {modal: {modes: {2: {}}}}}}", "there is no mode 2"},
      {"{like: model, change: {1: {filter: {q: 2}}}}", "which filter it changes"},
      {"{like: model, change: {1: {osc: {}, fm: {}}}}", "has both `osc` and `fm`"},
      {"{like: model, change: {1: {modal: {damping: 1}}}}", "needs `modes`"},
      {"{like: model, effects: {reverb: {}}}", "which effect it changes"},
      {"{like: model, layers: [{name: bar, osc: {}}]}", "two layers named 'bar'"},
      {"{layers: [{name: 7, osc: {}}]}", "cannot be a number"},
      {"{layers: [{osc: {}, envelope: {sustain: -6dB}}]}",
       "`sustain` does nothing without `decay`"},
      {"{layers: [{osc: {}, envelope: {hold: 1s}}]}", "`hold` does nothing without `decay`"},
      {"{layers: [{osc: {}, bend: {points: [{at: 1s, offset: 0}, {at: 1s, offset: 1st}]}}]}",
       "must come later"},
  }));
  CAPTURE(instrument);
  CHECK_THAT(onlyProblem(tryText(besideModel(instrument))), ContainsSubstring(message));
}

TEST_CASE("Changes add up through the files, and each value keeps its own file and line") {
  const Sandbox sandbox;
  sandbox.write("far/hit.wav", codec::encodeFloatWav({48000, {sine(500, 480)}}));
  sandbox.write("packs/hit.wav", codec::encodeFloatWav({48000, {sine(500, 960)}}));
  sandbox.write("far/base.yaml", R"(catalog: none
cues: {a: {notes: [{}]}, b: {notes: [{}], instrument: twin}}
instruments:
  default: {layers: [{sample: {file: hit.wav}, pan: 0.5}, {sample: {file: hit.wav}}]}
  twin: {like: default}
)");
  sandbox.write("packs/mid.yaml",
                "extends: ../far/base.yaml\ninstruments:\n  default: {like: default, change: {0: "
                "{gain: -1dB, sample: {start: 1ms}}}}");
  sandbox.write("packs/own.yaml",
                "extends: mid\ninstruments: {default: {like: default, change: {1: {sample: {file: "
                "hit.wav}}}}}");
  const recipe::Pack pack = compileFile(sandbox, "own");
  const auto& layers = instrumentOf(pack).layers;
  CHECK(std::get<synth::Sample>(layers[0].source).audio->frames() == 480);
  CHECK(std::get<synth::Sample>(layers[1].source).audio->frames() == 960);
  CHECK((layers[0].gain.value == -1 && layers[0].pan == 0.5));
  CHECK(instrumentOf(pack, "b").layers[0].gain.value == 0);

  const std::string told = sandbox.run("uisfx-recipe explain own a | tr -s ' '").out;
  CHECK_THAT(told, ContainsSubstring("layers[0].pan 0.5 ") && ContainsSubstring("base.yaml:4\n"));
  CHECK_THAT(told, ContainsSubstring("layers[0].gain -1dB mid.yaml:3\n"));
  CHECK_THAT(told, ContainsSubstring("layers[1].sample.file hit.wav own.yaml:2\n"));
}

TEST_CASE("`like` is held to limits on its depth, its layers and what it multiplies") {
  const auto others = [](int count, bool chained) {
    std::string text;
    for (int at = 0; at < count; ++at) {
      const bool last = !chained || at + 1 == count;
      text += "\n  i" + std::to_string(at) +
              ": {like: " + (last ? "big" : "i" + std::to_string(at + 1)) + "}";
    }
    return "{like: i0}\n  big: " +
           withLayers(repeated("{partials: [" + repeated("{},", 128) + "]},", 32)) + text;
  };
  CHECK(tryText(besideModel(others(31, true))).pack);
  CHECK_THAT(onlyProblem(tryText(besideModel(others(33, true)))), ContainsSubstring("limit of 32"));
  CHECK_THAT(onlyProblem(tryText(besideModel(others(5000, false)))), ContainsSubstring("200,000"));
  CHECK_THAT(onlyProblem(tryText(
                 besideModel("{like: model, layers: [" + repeated("{osc: {}},", 30) + "]}"))),
             ContainsSubstring("33 entries"));
}

TEST_CASE("A limiter takes organic's warning to -10 LUFS, with its modes and its decay") {
  const recipe::Pack pack = compileText(R"(extends: organic
cues: {warning: {loudness: -10 LUFS}}
)");
  synth::Plan plan = pack.at("warning").takes[0];
  const synth::Sound plain = synth::renderTakes({&plan, 1}, {48000, 24})[0];
  plan.effects.emplace_back(synth::Limit{});
  const synth::Sound loud = synth::renderTakes({&plan, 1}, {48000, 24})[0];
  CHECK(plain.loudness.value < -18);
  CHECK_THAT(loud.loudness.value, WithinAbs(-10, 0.001));
  CHECK((loud.truePeak.value <= -1 && loud.limited.value < 18));

  const std::vector<float> before = toAudio(plain.pcm).channels[0];
  const std::vector<float> after = toAudio(loud.pcm).channels[0];
  const auto fall = [](Signal sound) {
    return rmsLevel(between(sound, 0.33, 0.37)) - rmsLevel(between(sound, 0.41, 0.45));
  };
  CHECK_THAT(fall(after), WithinAbs(fall(before), 0.2));
  // The plank's modes for F5, a semitone down, keep their balance through the first blow.
  const auto balance = [](Signal sound, double ratio) {
    return levelAt(between(sound, 0, 0.06), 659.26 * ratio) -
           levelAt(between(sound, 0, 0.06), 659.26);
  };
  for (const double ratio : {1.42, 2.57}) {
    CHECK_THAT(balance(after, ratio), WithinAbs(balance(before, ratio), 2));
  }
}

TEST_CASE("A cue that falls short of its loudness is told of the limiter") {
  const Sandbox sandbox;
  sandbox.write("own.yaml", "extends: organic\ncues: {warning: {loudness: -10 LUFS}}");
  CHECK_THAT(sandbox.run("uisfx-render --pack own.yaml --cue warning --out out").err,
             ContainsSubstring("add `{limit: {}}` to its `effects`"));
}

TEST_CASE("The recipes on the page about instruments compile") {
  const std::string page = readFile(sourceDir() / "docs/instruments.md", 1 << 20);
  int count = 0;
  for (std::size_t at = 0; (at = page.find("```yaml\n", at)) != std::string::npos; ++count) {
    at += 8;
    CHECK(toText(compileText(page.substr(at, page.find("```", at) - at)).warnings).empty());
  }
  CHECK(count >= 3);
}
