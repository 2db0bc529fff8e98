#include <uisfx/core/random.hpp>

#include <array>

#include "engine/listening.hpp"
#include "support/catch.hpp"

namespace uisfx::engine {
using namespace uisfx::test;
namespace {

/// Makes random requests of every kind about one low tone at a time.
class Meddler {
 public:
  Meddler(Engine& engine, std::uint64_t seed) : engine_(engine), random_(seed) {
    for (const char* pack : {"p", "q"}) {
      MixRules mix;
      mix.categories["ui"] = {VoiceLimit{1, WhenFull::FadeOldest}, {0}, pack};
      mix.buses[pack] = {.gain = {random_.between(-9, 0)}, .softClip = chance(), .outputs = {"a"}};
      if (chance()) mix.buses["a"].ducks = {{"pings", {-60}, {0}, {0}}};
      const CueRules placed{.distance = DistanceRange{1, 10}};
      addTestPack(engine, pack,
                  {{"tone", newTone(), "ui", true, placed}, {"ping", constant(0, 500), "pings"}},
                  mix);
    }
    engine.moveEmitter(1, {});
  }

  void meddle() {
    if (engine_.state(handle_) == VoiceState::Ended) return play();
    switch (random_.below(23)) {
        // clang-format off
      case 0: play(); break;
      case 1: engine_.stop(handle_, newFade()); break;
      case 2: engine_.stopCategory("ui", newFade()); break;
      case 3: engine_.setEnabled(false); engine_.setEnabled(true); break;
      case 4: engine_.pause(handle_); break;
      case 5: engine_.pauseCategory("ui"); break;
      case 6: case 7: engine_.resume(handle_); break;
      case 8: case 9: engine_.resumeCategory("ui"); break;
      case 10: engine_.setVolume(chance() ? 1 : random_.unit()); break;
      case 11: engine_.setPack(chance() ? "p" : "q"); break;
      case 12: engine_.store(engine_.pack(), "tone", takesOf({newTone()})); break;
      case 13: engine_.moveEmitter(1, {random_.between(-3, 3), 0, 0}); break;
      case 14: engine_.setListener({.forward = {0, 0, chance() ? 1.0 : -1.0}}); break;
      case 15: engine_.removeEmitter(1); engine_.moveEmitter(1, {}); break;
      case 16: engine_.changeBus(newBus(), {.mute = random_.below(8) == 0}); break;
      case 18: case 19: engine_.changeVoice(handle_, newChange()); break;
      case 20: engine_.play("ping", {.delay = {random_.between(0, 0.01)}}); break;
      case 17: engine_.changeBus(newBus(), {Decibels{random_.between(-6, 0)}, false, chance()}); break;
      // clang-format on
      default:
        reroute();
    }
  }

 private:
  bool chance() { return random_.below(2) == 0; }
  const char* newBus() { return std::array{"p", "q", "a", "b"}[random_.below(4)]; }
  Fade newFade() {
    return {{chance() ? 0 : std::pow(10, random_.between(-4, -1))},
            static_cast<Curve>(random_.below(3))};
  }
  VoiceChange newChange() {
    return {chance() ? 1 : random_.unit(),
            random_.between(-1, 1),
            random_.between(0.25, 2),
            {chance() ? 0 : random_.between(0, 0.2)}};
  }
  /// As loud as a prominent cue.
  Audio newTone() {
    return tone(200, 0.11, 4800 + 240 * static_cast<Frame>(random_.below(9)), 960);
  }

  void play() {
    handle_ = engine_
                  .play("tone", {.rate = chance() ? 1 : random_.between(0.5, 1.5),
                                 .loop = random_.below(4) > 0,
                                 .retrigger = chance() ? Retrigger::Restart : Retrigger::Overlap,
                                 .emitter = 1,
                                 .delay = {chance() ? 0 : random_.between(0, 0.01)}})
                  .handle;
  }

  /// Also turns a route round within one glide, which the old and new buses could not both hold.
  void reroute() {
    const std::string from = newBus();
    const std::string to = newBus();
    if (from == to) return (void)engine_.disconnect(from, "master");
    engine_.changeBus(to, {.outputs = {{"master"}}});
    engine_.changeBus(from, {.outputs = {{to}}});
  }

  Engine& engine_;
  Random random_;
  Handle handle_;
};

}  // namespace

TEST_CASE("no sequence of requests clicks") {
  const std::uint64_t seed = GENERATE(range(0U, 40U));
  CAPTURE(seed);
  Engine engine({.slots = seed % 4 == 0 ? 2 : 64});
  Meddler meddler(engine, seed);
  Random gaps(~seed);
  std::vector<float> stereo(2 * 96000);
  for (std::span<float> rest = stereo; !rest.empty();) {
    meddler.meddle();
    const std::size_t frames = gaps.below(std::array{1U, 100U, 1000U, 3000U}[gaps.below(4)]);
    const std::size_t samples = std::min(2 * frames, rest.size());
    engine.mixer().render(rest.first(samples));
    rest = rest.subspan(samples);
  }
  CHECK(peakOf(stereo) > 0.03);
  for (const std::size_t side : {0, 1}) CHECK(clickLevel(channelOf(stereo, side)) < -60);
}

TEST_CASE("the measure of clicks finds a cut") {
  std::vector<float> cut = tone(200, 0.11, 4800, 960).channels[0];
  CHECK(clickLevel(cut) < -100);
  std::fill(cut.begin() + 2410, cut.end(), 0.0F);
  CHECK(clickLevel(cut) > -40);
}

}  // namespace uisfx::engine
