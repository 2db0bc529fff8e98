#include "engine/storm.hpp"

#include <cmath>
#include <cstring>
#include <map>
#include <set>

#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

constexpr Frame kStormFrames = 60'000;

Config stormConfig(std::uint64_t seed) {
  return {.voices = 1 + static_cast<int>(seed * 5 % 12), .slots = seed % 2 == 0 ? 64 : 12};
}

bool withinLimits(Engine& engine, const PackInfo& info, std::set<std::uint64_t>& admitted) {
  while (const auto notice = engine.nextNotice()) {
    if (notice->kind == Notice::Kind::Play) admitted.insert(notice->id);
  }
  std::map<std::string_view, int> voices;
  for (const VoiceView& voice : engine.voices()) {
    if (engine.state(voice.handle) == VoiceState::Ended || !admitted.contains(voice.id)) continue;
    for (const std::string_view key : {voice.cue, voice.category, {"all"}}) ++voices[key];
  }
  bool within = voices["all"] <= engine.config().voices;
  for (const CueInfo& cue : info.cues) {
    within &= !cue.rules.limit || voices[cue.name] <= cue.rules.limit->voices;
  }
  for (const auto& [name, rules] : info.mix.categories) {
    within &= !rules.limit || voices[name] <= rules.limit->voices;
  }
  return within;
}

/// A block size of 0 is a random one each time. The requests are scheduled ahead of the mixer, so
/// that they fall inside its blocks.
std::vector<float> weather(std::uint64_t seed, Frame blockSize, bool smooth = false) {
  Engine engine(stormConfig(seed));
  Storm storm(engine, seed, smooth);
  Random events(seed);
  Random blocks(seed + 1);
  std::vector<float> stereo(2 * kStormFrames);
  bool within = true;
  std::set<std::uint64_t> admitted;
  for (Frame done = 0, next = 0; done < kStormFrames;) {
    const Frame wanted = blockSize > 0 ? blockSize : static_cast<Frame>(blocks.below(1500));
    const Frame frames = std::min(wanted, kStormFrames - done);
    for (; next < done + frames; next += static_cast<Frame>(events.below(3) * events.below(150))) {
      engine.advanceTo(next);
      storm.strike(events.next());
      within &= blockSize != 128 || withinLimits(engine, storm.info, admitted);
    }
    engine.mixer().render(std::span(stereo).subspan(2 * done, 2 * frames));
    done += frames;
  }
  CHECK(within);
  const Statistics statistics = engine.statistics().value_or(Statistics{});
  CHECK(statistics.count(Outcome::Started) > 10);
  CHECK(statistics.count(Outcome::QueueFull) == 0);
  return stereo;
}

}  // namespace

TEST_CASE("storms keep the limits and give the same samples at any block size") {
  const std::uint64_t seed = GENERATE(range(0, 16));
  CAPTURE(seed);
  const std::vector<float> stereo = weather(seed, 128);
  float peak = 0;
  for (const float sample : stereo) peak = std::max(peak, std::abs(sample));
  CHECK(peak > 0.1F);
  CHECK(peak <= 1);
  for (const Frame blockSize : {1, 0}) {
    CHECK(std::memcmp(weather(seed, blockSize).data(), stereo.data(), 4 * stereo.size()) == 0);
  }
}

TEST_CASE("no fade is ever cut in a storm") {
  const std::uint64_t seed = GENERATE(range(100, 116));
  CAPTURE(seed);
  const std::vector<float> stereo = weather(seed, 128, true);
  // Voices are constants of up to 0.01, so a cut one would leave a step of about 0.002. The
  // steepest honest fade moves 0.0001 a frame.
  float steepest = 0;
  for (std::size_t i = 2; i < stereo.size(); ++i) {
    steepest = std::max(steepest, std::abs(stereo[i] - stereo[i - 2]));
  }
  CHECK(steepest > 0);
  CHECK(steepest < 0.00015F);
}

}  // namespace uisfx::engine
