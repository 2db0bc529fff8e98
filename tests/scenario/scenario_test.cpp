#include <uisfx/document/document.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/scenario/runner.hpp>

#include <cmath>

#include "engine/rig.hpp"
#include "support/catch.hpp"
#include "support/shell.hpp"

namespace uisfx::scenario {
namespace {

engine::PackInfo packNamed(const std::string& name) {
  if (name == "nowhere") throw Error("there is no pack 'nowhere'");
  return {name,
          {{"hover", "ui", false, {.cooldown = {0.06}}},
           {"hum", "beds", true},
           {"beacon", "world", false, {.distance = DistanceRange{}}}},
          {.buses = {{"music", {.ducks = {{"ui", {-20}, {0.02}, {0.1}}}}}}}};
}

std::string problemsOf(const std::string& text) {
  document::Diagnostics diagnostics;
  checkNames(parseScenario("s.yaml", text, diagnostics), packNamed, diagnostics);
  return document::toText(diagnostics.sorted());
}

Scenario parsed(const std::string& text) {
  REQUIRE(problemsOf(text).empty());
  document::Diagnostics diagnostics;
  return parseScenario("s.yaml", text, diagnostics);
}

struct Ran {
  Audio mix;
  std::string trace;
};

/// Every sound is 90 ms, or 4,320 frames, of 0.25.
Ran ran(const std::string& text) {
  const Scenario scenario = parsed(text);
  loader::Player player(scenario.config(48000));
  for (const char* name : {"a", "./other pack.yaml"}) {
    player.add({packNamed(name), [](const std::string&, int rate) {
                  return std::vector<Audio>{{rate, {std::vector(toFrames({0.09}, rate), 0.25F)}}};
                }});
  }
  Ran result;
  result.mix = Runner(scenario, player, [&](const TraceEvent& entry) {
                 result.trace += traceLine(entry);
               }).mixdown();
  return result;
}

std::string everything() {
  return readFile(test::sourceDir() / "tests/data/everything.scenario.yaml",
                  document::kLargestFile);
}

}  // namespace

TEST_CASE("a trace tells plays, refusals, stops and ends") {
  const Ran run = ran(R"(
pack: a
events:
  - {at: 60ms, play: hover}
  - {at: 0ms, play: hover, as: first, repeat: 2, every: 20ms}
  - {at: 70ms, stop: first}
)");
  CHECK(
      run.trace ==
      R"({"frame": 0, "event": "play", "cue": "hover", "outcome": "started", "id": 1, "start": 0, "frames": 4320}
{"frame": 960, "event": "play", "cue": "hover", "outcome": "cooldown"}
{"frame": 2880, "event": "stop", "id": 1, "reason": "restarted", "end": 3744}
{"frame": 2880, "event": "play", "cue": "hover", "outcome": "started", "id": 2, "start": 2880, "frames": 4320}
{"frame": 7200, "event": "end", "id": 2}
)");
  CHECK(run.mix.frames() == 7200);
}

TEST_CASE("`as` names the handle that a refusal returned") {
  const Ran run =
      ran("{pack: a, events: [{at: 0, play: hum}, {at: 0, play: hum, as: again}, "
          "{at: 10ms, stop: again}]}");
  CHECK_THAT(run.trace, ContainsSubstring(R"("id": 1, "reason": "stopped", "end": 1344)"));
}

TEST_CASE("with no length a loop finishes its cycle, and with one the mix is that long") {
  CHECK(ran("{pack: a, events: [{at: 0, play: hum}]}").mix.frames() == 4320 + 864);
  CHECK(ran("{pack: a, length: 1s, events: []}").mix.frames() == 48000);
  const Ran crowd =
      ran("{pack: a, length: 1ms, events: [{at: 0, volume: 0.5, repeat: 3000}, "
          "{at: 0, play: hum, retrigger: overlap, repeat: 3000}]}");
  CHECK_THAT(crowd.trace, !ContainsSubstring("queue-full"));
}

TEST_CASE("every action reaches the engine") {
  const Ran run = ran(everything());
  CHECK(
      run.trace ==
      R"({"frame": 0, "event": "play", "cue": "hum", "outcome": "started", "id": 1, "start": 0, "frames": 2160}
{"frame": 48, "event": "pause", "id": 1}
{"frame": 96, "event": "resume", "id": 1}
{"frame": 144, "event": "pause", "id": 1}
{"frame": 192, "event": "resume", "id": 1}
{"frame": 240, "event": "pack", "pack": "./other pack.yaml"}
{"frame": 240, "event": "migrate", "id": 1, "frames": 2160}
{"frame": 288, "event": "stop", "id": 1, "reason": "stopped", "end": 768}
{"frame": 336, "event": "play", "cue": "hover", "outcome": "not-loaded"}
{"frame": 384, "event": "play", "cue": "hover", "outcome": "started", "id": 2, "start": 384, "frames": 4320}
{"frame": 432, "event": "play", "cue": "hover", "outcome": "started", "id": 3, "start": 432, "frames": 4320}
{"frame": 480, "event": "stop", "id": 2, "reason": "stopped", "end": 1344}
{"frame": 480, "event": "stop", "id": 3, "reason": "stopped", "end": 1344}
{"frame": 528, "event": "play", "cue": "beacon", "outcome": "started", "id": 4, "start": 528, "frames": 4320}
{"frame": 576, "event": "stop", "id": 4, "reason": "emitter-removed", "end": 1440}
{"frame": 624, "event": "play", "cue": "beacon", "outcome": "started", "id": 5, "start": 624, "frames": 4320}
{"frame": 672, "event": "stop", "id": 5, "reason": "out-of-range", "end": 1536}
{"frame": 1920, "event": "volume", "volume": 1}
{"frame": 1968, "event": "play", "cue": "hover", "outcome": "started", "id": 6, "start": 1968, "frames": 4320}
{"frame": 3360, "event": "stop", "id": 6, "reason": "stopped", "end": 3552}
{"frame": 3840, "event": "enabled", "enabled": false}
{"frame": 3888, "event": "play", "cue": "hum", "outcome": "disabled"}
)");
  // The sound, volume, master volume, a twelfth of the fade, and the pan.
  const double pi = std::acos(-1);
  CHECK_THAT(
      run.mix.channels[0][40],
      WithinRel(0.25 * 0.25 * 0.5 * std::sin(pi / 24) * std::sqrt(2) * std::cos(pi / 8), 1e-6));
  // At -20 dB, by two of its three outputs.
  CHECK_THAT(run.mix.channels[1][3000], WithinRel(0.05, 1e-6));
}

TEST_CASE("a scenario glides, schedules, ducks, removes a pack and changes the sample rate") {
  const std::string text =
      readFile(test::sourceDir() / "tests/data/live-control.scenario.yaml", document::kLargestFile);
  CHECK(toYaml(parsed(text)) == text);
  const Ran run = ran(text);
  CHECK(
      run.trace ==
      R"({"frame": 0, "event": "play", "cue": "hum", "outcome": "started", "id": 1, "start": 0, "frames": 4320}
{"frame": 0, "event": "schedule", "cue": "hover", "id": 2, "start": 14400}
{"frame": 0, "event": "schedule", "cue": "hover", "id": 3, "start": 15360}
{"frame": 0, "event": "schedule", "cue": "hover", "id": 4, "start": 19200}
{"frame": 14400, "event": "play", "cue": "hover", "outcome": "started", "id": 2, "start": 14400, "frames": 4320}
{"frame": 14880, "event": "duck", "bus": "music", "gain": 0.55}
{"frame": 15360, "event": "play", "cue": "hover", "outcome": "cooldown", "id": 3}
{"frame": 16800, "event": "stop", "id": 4, "reason": "stopped", "end": 16800}
{"frame": 18720, "event": "end", "id": 2}
{"frame": 24000, "event": "sample-rate", "sampleRate": 24000}
{"frame": 24000, "event": "migrate", "id": 1, "frames": 1080}
{"frame": 26400, "event": "remove-pack", "pack": "a"}
{"frame": 26400, "event": "play", "cue": "hover", "outcome": "unknown-cue"}
)");
  CHECK(run.mix.frames() == 38400);
  CHECK_THAT(run.mix.channels[0][4800], WithinRel(0.25 * 0.75, 1e-5));
  for (const int frame : {12000, 23000, 26000, 36000}) {
    CHECK_THAT(run.mix.channels[0][frame], WithinRel(0.125, 1e-4));
  }
  CHECK_THROWS_WITH(checkPlayableLive(parsed(text)),
                    ContainsSubstring("s.yaml:9:") && ContainsSubstring("add --out"));
}

TEST_CASE("a scenario is written as it was read, to the frame") {
  CHECK(toYaml(parsed(everything())) == everything());
  CHECK(toYaml(parsed("{pack: a, events: [{at: 0, play: hum, repeat: 1, every: 1s}]}")) ==
        "pack: a\nevents:\n  - {at: 0ms, play: hum}\n");
  Scenario recorded{.pack = "a"};
  for (Frame frame = 1; frame < 48000 * 600; frame = frame * 3 + 1) {
    recorded.events.push_back({{static_cast<double>(frame) / 48000}, action::Play{"hover"}});
  }
  const Scenario again = parsed(toYaml(recorded));
  for (std::size_t i = 0; i < recorded.events.size(); ++i) {
    CHECK(toFrames(again.events.at(i).at, 48000) == toFrames(recorded.events[i].at, 48000));
  }
}

TEST_CASE("each mistake gets one message, at its place") {
  const auto [event, place, message] = GENERATE(table<std::string, std::string, std::string>({
      {"{at: 0, play: hovre}", ":19:", "did you mean 'hover'?"},
      {"{at: 0, paly: hover, volume: 1}", ":13:", "did you mean 'play'?"},
      {"{at: 0, play: hover, volme: 1}", ":26:", "volume"},
      {"{at: 0, play: hover, stop: x}", ":26:", "one action"},
      {"{at: 100, play: hover}", ":10:", "ms"},
      {"{play: hover}", ":5:", "`at`"},
      {"{at: 0}", ":5:", "no action"},
      {"hover", ":5:", "no action"},
      {"{at: 0, play: hover, rate: 9}", ":32:", "0.25"},
      {"{at: 0, play: hover, every: 1s}", ":33:", "needs `repeat`"},
      {"{at: 0, play: hover, emitter: car}", ":35:", "no emitter 'car'"},
      {"{at: 0, play: beacon, position: [1, 2]}", ":37:", "3"},
      {"{at: 0, stop: hum}", ":19:", "no play is named 'hum'"},
      {"{at: 0, pause-category: bed}", ":29:", "did you mean 'beds'?"},
      {"{at: 0, bus: mastr}", ":18:", "did you mean 'master'?"},
      {"{at: 0, pack: nowhere}", ":19:", "no pack 'nowhere'"},
      {"{at: 0, remove-pack: b}", ":26:", "never plays a pack 'b'"},
      {"{at: 0, change: v, pan: 1}", ":21:", "no play is named 'v'"},
      {"{at: 1s, play: hover, delay: 600s}", ":34:", "limit of 600s"},
      {"{at: 0, sample-rate: 1kHz}", ":26:", "8"},
      {"{at: 601s, play: hover}", ":10:", "600"},
      {"{at: 0, play: hover, repeat: 999, every: 1s}", ":34:", "limit of 600s"},
      {"{at: 0, play: hover, repeat: 100001}", ":34:", "100"},
  }));
  const std::string text = problemsOf("pack: a\nevents:\n  - " + event + "\n");
  CAPTURE(text);
  CHECK_THAT(text, ContainsSubstring("s.yaml:3" + place) && ContainsSubstring(message));
  CHECK(text.find("s.yaml:") == text.rfind("s.yaml:"));
}

TEST_CASE("all of a file's problems are reported together") {
  CHECK_THAT(problemsOf(R"(pack: a
length: 1s
voises: 3
events:
  - {at: 2s, play: hover}
  - {at: 0, play: hun, repeat: 60000}
  - {at: 0, play: hum, repeat: 60000}
)"),
             ContainsSubstring("s.yaml:3:1") && ContainsSubstring("s.yaml:5:10: warning") &&
                 ContainsSubstring("s.yaml:6:19") && ContainsSubstring("limit of 100000"));
  CHECK_THAT(problemsOf("format: 2\nwhatever: 1\n"),
             ContainsSubstring("newer uisfx") && !ContainsSubstring("unknown key"));
  std::string buses = "pack: a\nevents:\n";
  for (int i = 0; i < 65; ++i) buses += "- {at: 0, connect: ui, to: b" + std::to_string(i) + "}\n";
  CHECK_THAT(problemsOf(buses), ContainsSubstring(":67:") && ContainsSubstring("limit of 64"));
  CHECK_THAT(problemsOf(""), ContainsSubstring("error"));
}

TEST_CASE("the schema is up to date") {
  INFO("uisfx-recipe schema scenario > schemas/scenario.schema.json");
  CHECK((readFile(test::sourceDir() / "schemas/scenario.schema.json", document::kLargestFile) ==
         scenarioSchema()));
}

TEST_CASE("a connection that closes a cycle is reported at its line") {
  CHECK_THROWS_WITH(ran("pack: a\nevents:\n- {at: 0, connect: ui, to: beds}\n"
                        "- {at: 1ms, connect: beds, to: ui}\n"),
                    ContainsSubstring("s.yaml:4:22") && ContainsSubstring("beds -> ui -> beds"));
}

}  // namespace uisfx::scenario
