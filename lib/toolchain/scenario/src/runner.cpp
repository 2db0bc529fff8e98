#include <uisfx/scenario/runner.hpp>

#include <algorithm>
#include <utility>

#include "mixdown.hpp"

namespace uisfx::scenario {

Runner::Runner(const Scenario& scenario, loader::Player& player, OnTraceEvent onTraceEvent)
    : scenario_(scenario),
      engine_(player.engine()),
      performer_(player),
      onTraceEvent_(std::move(onTraceEvent)) {
  for (const Event& event : scenario.events) {
    for (int i = 0; i < event.repeat; ++i) {
      const Seconds time = event.at + event.every * i;
      if (scenario.length && frameOf(time) > frameOf(*scenario.length)) break;
      timeline_.push_back({time, &event});
    }
  }
  std::stable_sort(timeline_.begin(), timeline_.end(), [this](const Due& a, const Due& b) {
    return frameOf(a.time) < frameOf(b.time);
  });
  player.setPack(scenario.pack);
}

Frame Runner::frameOf(Seconds time) const {
  const Seconds since = std::max(time - rateSince_, Seconds{});
  return rateSinceFrame_ + static_cast<Frame>(toFrames(since, engine_.config().sampleRate));
}

std::optional<Frame> Runner::nextFrame() const {
  return next_ < timeline_.size() ? std::optional(frameOf(timeline_[next_].time)) : std::nullopt;
}

void Runner::report() {
  while (const auto notice = engine_.nextNotice()) onTraceEvent_({notice->frame, *notice});
}

void Runner::step() {
  const auto [time, event] = timeline_[next_++];
  const Frame frame = frameOf(time);
  engine_.advanceTo(frame);
  report();
  const auto* read = event->as<action::ReadDuck>();
  onTraceEvent_({engine_.now(), {}, event, read != nullptr ? engine_.duckGain(read->bus) : 1});
  if (event->as<action::SetSampleRate>() != nullptr) {
    rateSince_ = time;
    rateSinceFrame_ = frame;
  }
  try {
    performer_.perform(event->action);
  } catch (const Error& error) {
    if (!event->where) throw;
    throw document::InvalidFile({{document::Severity::Error, error.what(), event->where}});
  }
  late_ += engine_.now() > frame;
  report();
}

Frame Runner::finish() {
  const auto runOut = [&] {
    Frame longest = 0;
    const Frame now = engine_.now();
    for (const engine::VoiceView& voice : engine_.voices()) {
      if (voice.state != engine::VoiceState::Paused) longest = std::max(longest, voice.remaining);
    }
    engine_.advanceTo(now + longest);
  };
  if (scenario_.length) {
    engine_.advanceTo(frameOf(*scenario_.length));
  } else {
    runOut();
    engine_.stopAll();
    runOut();
  }
  report();
  return engine_.now();
}

Audio Runner::mixdown() {
  Mixdown mix(engine_, scenario_.length.value_or(Seconds{}));
  while (const auto frame = nextFrame()) {
    mix.renderTo(*frame);
    step();
  }
  return mix.finish(finish());
}

}  // namespace uisfx::scenario
