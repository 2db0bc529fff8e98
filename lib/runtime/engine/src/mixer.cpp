#include <uisfx/engine/mixer.hpp>

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>

#include "mix.hpp"

// Takes the engine's commands to the mix, each at its frame.
namespace uisfx::engine {

struct Mixer::State {
  State(CommandQueue& commands, const Config& config) : queue(commands), mix(config) {}

  CommandQueue& queue;
  Mix mix;
  std::atomic<Frame> position = 0;

  /// Applies the commands that are due, and returns when the next one is.
  Frame applyCommands(Frame now) {
    for (const Command* command; (command = queue.front()) != nullptr; queue.pop()) {
      if (command->frame > now) return command->frame;
      mix.apply(*command, now);
    }
    return kNever;
  }

  /// Null `stereo` is for frames that nobody will hear.
  void run(Frame frames, float* stereo) {
    const Frame begin = position.load(std::memory_order_relaxed);
    const Frame end = begin + frames;
    queue.claim(frames);
    for (Frame now = begin;;) {
      mix.arriveAt(now);
      const Frame until = std::min(applyCommands(now), end);
      if (now == end) break;
      now = stereo == nullptr ? mix.skipBlock(now, until)
                              : mix.mixBlock(now, until, stereo + 2 * (now - begin));
    }
    position.store(end, std::memory_order_release);
  }
};

Mixer::Mixer(CommandQueue& queue, const Config& config)
    : state_(std::make_unique<State>(queue, config)) {}

Mixer::~Mixer() = default;

void Mixer::render(std::span<float> stereo) noexcept {
  state_->run(static_cast<Frame>(stereo.size() / 2), stereo.data());
}

void Mixer::skip(Frame frames) noexcept {
  state_->run(std::clamp(frames, Frame{0}, kLastFrame - position()), nullptr);
}

Outlook Mixer::outlook() noexcept {
  skip(0);
  return state_->mix.outlookAt(position());
}

void Mixer::foresee(std::span<float> left, std::span<float> right) {
  skip(0);
  Mix future = state_->mix;
  future.forEachDucker(&Ducker::mark);
  const Frame begin = position();
  const auto end = begin + static_cast<Frame>(std::min(left.size(), right.size()));
  std::array<float, 2 * kBlockFrames> stereo;
  for (Frame now = begin; now < end;) {
    future.arriveAt(now);
    const auto at = static_cast<std::size_t>(now - begin);
    const Frame from = std::exchange(now, future.mixBlock(now, end, stereo.data()));
    const auto frames = static_cast<std::size_t>(now - from);
#pragma omp simd
    for (std::size_t i = 0; i < frames; ++i) {
      left[at + i] = stereo[2 * i];
      right[at + i] = stereo[2 * i + 1];
    }
  }
  state_->mix.forEachDucker(&Ducker::rewind);
}

void Mixer::restart(const Config& config, Frame frame) {
  auto next = std::make_unique<State>(state_->queue, config);
  next->queue.restartAt(frame);
  next->position = frame;
  state_ = std::move(next);
}

Frame Mixer::position() const noexcept { return state_->position.load(std::memory_order_acquire); }

Frame Mixer::latency() const noexcept { return state_->mix.latency(); }

}  // namespace uisfx::engine
