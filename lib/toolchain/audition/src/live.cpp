#include <uisfx/audition/live.hpp>

#include <chrono>
#include <thread>

namespace uisfx::audition {
namespace {

constexpr Seconds kScheduledBeforeStart{1};
constexpr Seconds kScheduledAhead{5};

}  // namespace

std::optional<engine::Frame> playLive(scenario::Runner& runner, engine::Engine& engine,
                                      device::Output& output,
                                      const std::function<bool(engine::Frame)>& carryOn) {
  std::optional<engine::Frame> length;
  const auto schedule = [&](Seconds ahead) {
    const engine::Frame horizon = engine.mixer().position() +
                                  static_cast<engine::Frame>(toFrames(ahead, output.sampleRate()));
    // An event sends at most one command a slot, after its sounds have been stored.
    while (!length && engine.queueRoom() > 2 * (engine.config().slots + 1)) {
      const auto next = runner.nextFrame();
      if (!next) {
        length = runner.finish();
      } else if (*next <= horizon) {
        runner.step();
      } else {
        break;
      }
    }
  };

  schedule(kScheduledBeforeStart);
  const device::Feed feed(output, engine.mixer());
  for (;;) {
    schedule(kScheduledAhead);
    const engine::Frame mixed = engine.mixer().position();
    if (!carryOn(mixed)) return std::nullopt;
    if (length && mixed >= *length + engine.mixer().latency()) return length;
    output.check();
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
}

}  // namespace uisfx::audition
