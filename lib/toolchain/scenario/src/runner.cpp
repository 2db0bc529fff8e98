#include <uisfx/scenario/runner.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace uisfx::scenario {

Runner::Runner(const Scenario& scenario, loader::Player& player, OnTraceEvent onTraceEvent)
    : scenario_(scenario),
      engine_(player.engine()),
      performer_(player),
      onTraceEvent_(std::move(onTraceEvent)) {
  for (const Event& event : scenario.events) {
    for (int i = 0; i < event.repeat; ++i) {
      const Frame frame = frameOf(event.at + event.every * i);
      if (scenario.length && frame > frameOf(*scenario.length)) break;
      timeline_.push_back({frame, &event});
    }
  }
  std::stable_sort(timeline_.begin(), timeline_.end(),
                   [](const Due& a, const Due& b) { return a.frame < b.frame; });
  player.setPack(scenario.pack);
}

Frame Runner::frameOf(Seconds time) const {
  return static_cast<Frame>(toFrames(time, engine_.config().sampleRate));
}

std::optional<Frame> Runner::nextFrame() const {
  return next_ < timeline_.size() ? std::optional(timeline_[next_].frame) : std::nullopt;
}

void Runner::report() {
  while (const auto notice = engine_.nextNotice()) onTraceEvent_({notice->frame, *notice});
}

void Runner::step() {
  const auto [frame, event] = timeline_[next_++];
  engine_.advanceTo(frame);
  report();
  onTraceEvent_({engine_.now(), {}, event});
  try {
    performer_.perform(*event);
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
  Audio mix{engine_.config().sampleRate, {{}, {}}};
  const auto reserve = [&](Frame frames) {
    for (auto& channel : mix.channels) channel.reserve(static_cast<std::size_t>(frames));
  };
  // Renders even no frames, which empties the queue between events at the same time.
  const auto renderTo = [&](Frame frame) {
    std::array<float, 2 * 1024> stereo;
    do {
      const std::size_t done = mix.frames();
      const auto frames = std::min(static_cast<std::size_t>(frame) - done, stereo.size() / 2);
      engine_.mixer().render(std::span(stereo).first(2 * frames));
      for (std::size_t side = 0; side < 2; ++side) {
        mix.channels[side].resize(done + frames);
        for (std::size_t i = 0; i < frames; ++i)
          mix.channels[side][done + i] = stereo[2 * i + side];
      }
    } while (std::cmp_less(mix.frames(), frame));
  };
  if (scenario_.length) reserve(frameOf(*scenario_.length) + engine_.mixer().latency());
  while (const auto frame = nextFrame()) {
    renderTo(*frame);
    step();
  }
  // The file lines up with the trace.
  const Frame latency = engine_.mixer().latency();
  renderTo(finish() + latency);
  for (auto& channel : mix.channels) channel.erase(channel.begin(), channel.begin() + latency);
  return mix;
}

}  // namespace uisfx::scenario
