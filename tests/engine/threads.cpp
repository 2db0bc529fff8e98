// A control thread hammers the engine while an audio thread renders. Built with ThreadSanitizer
// from the engine's sources, and with its statistics compiled away.
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <thread>

#include "engine/storm.hpp"

namespace {

using namespace uisfx;
using engine::Frame;

constexpr Frame kLiveFrames = 400'000;

/// Renders small blocks, but only while the control thread keeps making requests, so that the two
/// meet all the way through however the machine schedules them.
template <class Request>
std::vector<float> runLive(engine::Engine& engine, Request request) {
  std::vector<float> stereo(2 * kLiveFrames);
  std::atomic<Frame> requests = 0;
  std::thread audio([&] {
    Random sizes(1);
    for (Frame done = 0; done < kLiveFrames;) {
      while (done > 20 * requests.load(std::memory_order_relaxed) + 2000) std::this_thread::yield();
      const Frame frames = std::min(static_cast<Frame>(sizes.below(16)), kLiveFrames - done);
      engine.mixer().render(std::span(stereo).subspan(2 * done, 2 * frames));
      done += frames;
    }
  });
  for (Frame count = 1; engine.mixer().position() < kLiveFrames;) {
    if (engine.queueRoom() < 200 || 20 * count > engine.mixer().position() + 2000) {
      std::this_thread::yield();
      continue;
    }
    request(static_cast<std::uint64_t>(count));
    requests.store(count++, std::memory_order_relaxed);
  }
  audio.join();
  return stereo;
}

void hammerWithEverything() {
  engine::Engine engine;
  test::Storm storm(engine, 5);
  runLive(engine, [&](std::uint64_t count) { storm.strike(count); });
}

/// Plays live, notes the frame that each play was given, and repeats them offline at those frames.
bool liveAgreesWithOffline() {
  const auto play = [](engine::Engine& engine, std::uint64_t count) {
    engine.play(test::kStormCues[deriveSeed(count, 0) % 8], {.position = engine::Vec3{2, 0, 1}});
  };
  engine::Engine live(test::withoutLimiter());
  const test::Storm livePacks(live, 6);
  std::vector<Frame> frames;
  const std::vector<float> heard = runLive(live, [&](std::uint64_t count) {
    play(live, count);
    while (const auto notice = live.nextNotice()) {
      if (notice->kind == engine::Notice::Kind::Play) frames.push_back(notice->frame);
    }
  });

  test::Rig offline({});
  const test::Storm offlinePacks(offline, 6);
  offline.setPack(test::kStormPacks[0]);
  for (std::size_t i = 0; i < frames.size(); ++i) {
    offline.runTo(frames[i]);
    play(offline, i + 1);
  }
  offline.runTo(kLiveFrames);
  const auto silent = std::count(heard.begin(), heard.end(), 0.0F);
  std::printf("%zu live plays, %td silent samples\n", frames.size(), silent);
  return offline.stereo == heard && silent < kLiveFrames;
}

}  // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): an escaped exception fails the test, as it should
int main() {
  hammerWithEverything();
  return liveAgreesWithOffline() && !engine::Engine().statistics() ? EXIT_SUCCESS : EXIT_FAILURE;
}
