#include <uisfx/scenario/runner.hpp>

#include <cmath>

#include "fuzzer.hpp"

namespace {

using namespace uisfx;

/// Any name is a pack, with the cues that the seeds play.
loader::Source anyPack(const std::string& name) {
  const CueRules limited{.cooldown = {0.002}, .limit = VoiceLimit{2, WhenFull::FadeOldest}};
  return {{name,
           {{"hover", "ui", false, limited},
            {"focus", "ui"},
            {"success", "feedback", false, {.priority = 1}},
            {"hum", "beds", true},
            {"recording", "beds", true},
            {"beacon", "world", false, {.distance = DistanceRange{}}}}},
          [name](const std::string& cue, int sampleRate) {
            const std::vector<float> samples(1 + 37 * (name.size() - 1) * cue.size(), 0.7F);
            return std::vector{Audio{sampleRate, std::vector(1 + name.size() % 2, samples)}};
          }};
}

bool isQuick(const scenario::Scenario& scenario) {
  long events = 0;
  for (const scenario::Event& event : scenario.events) events += event.repeat;
  return events < 500;
}

}  // namespace

void fuzz(std::string_view input) {
  document::Diagnostics diagnostics;
  scenario::Scenario read = scenario::parseScenario("input", input, diagnostics);
  const auto cache = std::make_shared<loader::Cache>();
  const auto open = [&](const std::string& name) {
    cache->add(anyPack(name));
    return cache->source(name)->info;
  };
  scenario::checkNames(read, open, diagnostics);
  document::toText(diagnostics.sorted());
  if (diagnostics.failed()) return;

  const std::string written = scenario::toYaml(read);
  const scenario::Scenario again = scenario::parseScenario("written", written, diagnostics);
  require(!diagnostics.failed() && scenario::toYaml(again) == written, "it reads what it writes");
  if (!isQuick(read)) return;

  read.length = Seconds{0.1};
  loader::Player player(read.config(8000), cache);
  try {
    const Audio mix = scenario::Runner(read, player, scenario::traceLine).mixdown();
    for (const float sample : mix.channels[0]) require(std::abs(sample) <= 1, "nothing clips");
  } catch (const document::InvalidFile&) {
    return;
  }
}
