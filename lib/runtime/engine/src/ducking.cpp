#include "ducking.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/engine/options.hpp>

#include <utility>

namespace uisfx::engine {

Ducker::Ducker(std::string bus, const Duck& rule, std::vector<std::uint8_t> triggers,
               int sampleRate)
    : bus_(std::move(bus)),
      by_(rule.by),
      triggers_(std::move(triggers)),
      fall_(1 - maths::toAmplitude({std::min(rule.gain.value, 0.0)})) {
  const auto stepFor = [&](Seconds time) {
    const auto frames = static_cast<std::int64_t>(
        toFrames(std::clamp(time, kUsualStop.time, kLongestFade), sampleRate));
    return (kFull + frames - 1) / frames;
  };
  attack_ = stepFor(rule.attack);
  release_ = stepFor(rule.release);
}

void Ducker::follow(const Ducker& earlier) {
  if (earlier.bus_ != bus_ || earlier.by_ != by_) return;
  earlier_ = &earlier;
  published_ = earlier.gain();
}

void Ducker::takeOver() {
  if (earlier_ != nullptr) after_ = std::exchange(earlier_, nullptr)->after_;
}

void Ducker::rewind() {
  after_ = marked_;
  advance(false, 0);
}

void Ducker::advance(bool triggered, std::size_t frames) {
  before_ = after_;
  step_ = triggered ? attack_ : -release_;
  after_ = std::clamp(before_ + step_ * static_cast<std::int64_t>(frames), std::int64_t{0}, kFull);
  published_.store(gainAt(frames), std::memory_order_relaxed);
}

}  // namespace uisfx::engine
