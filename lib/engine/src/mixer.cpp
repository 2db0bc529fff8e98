#include <uisfx/dsp/elementary.hpp>
#include <uisfx/engine/mixer.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>

#include "command_queue.hpp"
#include "voice_mix.hpp"

// voices -> their categories' buses -> other buses -> master bus -> volume -> safety limiter
namespace uisfx::engine {
namespace {

/// -1 dBFS, rounded up.
constexpr float kLimiterKnee = 0.891251F;

/// Bends what is over the knee towards full scale. It keeps no state, because a release time would
/// turn down samples that are under the knee.
float limited(float sample) {
  const float size = std::abs(sample);
  if (size <= kLimiterKnee) return sample;
  if (std::isnan(size)) return 0;
  constexpr float kHeadroom = 1 - kLimiterKnee;
  return std::copysign(1 - kHeadroom * kHeadroom / (size - kLimiterKnee + kHeadroom), sample);
}

void applyGain(StereoBlock& block, const Ramp& gain, Frame begin, std::size_t frames) {
  if (gain.settled(begin) && gain.to == 1) return;
  for (std::size_t i = 0; i < frames; ++i) {
    const auto factor = static_cast<float>(gain.at(begin + static_cast<Frame>(i)));
    block.left[i] *= factor;
    block.right[i] *= factor;
  }
}

void shapeBus(StereoBlock& block, const Bus& bus, Frame begin, std::size_t frames) {
  applyGain(block, bus.gain, begin, frames);
  if (!bus.softClip) return;
  for (std::size_t i = 0; i < frames; ++i) {
    block.left[i] = static_cast<float>(dsp::tanh(block.left[i]));
    block.right[i] = static_cast<float>(dsp::tanh(block.right[i]));
  }
}

void limitInto(float* stereo, const StereoBlock& block, std::size_t frames) {
  int over = 0;
#pragma omp simd reduction(| : over)
  for (std::size_t i = 0; i < frames; ++i) {
    stereo[2 * i] = block.left[i];
    stereo[2 * i + 1] = block.right[i];
    over |= static_cast<int>(!(std::abs(block.left[i]) <= kLimiterKnee)) |
            static_cast<int>(!(std::abs(block.right[i]) <= kLimiterKnee));
  }
  if (over != 0) std::transform(stereo, stereo + 2 * frames, stereo, limited);
}

}  // namespace

struct Mixer::State {
  CommandQueue& queue;
  std::vector<Voice> voices;
  Ramp volume;
  Graph* graph = nullptr;
  std::size_t slotsUsed = 0;
  std::atomic<Frame> position = 0;

  /// Applies the commands that are due, and returns when the next one is.
  Frame applyCommands(Frame now) {
    for (const Command* command; (command = queue.front()) != nullptr; queue.pop()) {
      if (command->frame > now) return command->frame;
      if (command->kind == Command::Kind::SetVolume) volume = command->volume;
      if (command->kind == Command::Kind::SetGraph) graph = command->graph;
      if (command->kind == Command::Kind::SetVoice) {
        voices[command->slot] = command->voice;
        slotsUsed = std::max<std::size_t>(slotsUsed, command->slot + 1);
      }
    }
    return kNever;
  }

  /// A bus is cleared when it is first fed, so that idle buses cost nothing.
  StereoBlock& feed(std::size_t bus, std::size_t frames) const {
    StereoBlock& block = graph->blocks[bus];
    if (graph->fed[bus] == 0) {
      graph->fed[bus] = 1;
      std::fill_n(block.left.begin(), frames, 0.0F);
      std::fill_n(block.right.begin(), frames, 0.0F);
    }
    return block;
  }

  void pourBus(std::size_t index, Frame begin, std::size_t frames) const {
    const Bus& bus = graph->buses[index];
    StereoBlock& block = graph->blocks[index];
    const bool plain = bus.gain.settled(begin) && !bus.softClip;
    if (!plain) shapeBus(block, bus, begin, frames);
    const float gain = plain ? static_cast<float>(bus.gain.to) : 1;
    for (const std::uint32_t output : bus.outputs) {
      accumulate(feed(output, frames), 0, {block.left.data(), block.right.data()}, frames, gain,
                 gain);
    }
  }

  void mixBlock(Frame begin, std::size_t frames, float* stereo) const {
    if (graph == nullptr) {
      std::fill_n(stereo, 2 * frames, 0.0F);
      return;
    }
    std::fill(graph->fed.begin(), graph->fed.end(), 0);
    for (const Voice& voice : std::span(voices).first(slotsUsed)) {
      if (voice.pausedAge || voice.end() <= begin) continue;
      mixVoice(voice, begin, frames, feed(graph->busOfCategory[voice.category], frames));
    }
    const std::size_t master = graph->buses.size() - 1;
    for (std::size_t bus = 0; bus < master; ++bus) {
      if (graph->fed[bus] != 0) pourBus(bus, begin, frames);
    }
    StereoBlock& mix = feed(master, frames);
    shapeBus(mix, graph->buses[master], begin, frames);
    applyGain(mix, volume, begin, frames);
    limitInto(stereo, mix, frames);
  }
};

Mixer::Mixer(CommandQueue& queue, int slots, double volume)
    : state_(new State{queue, std::vector<Voice>(static_cast<std::size_t>(slots)),
                       Ramp::steady(volume)}) {}

Mixer::~Mixer() = default;

void Mixer::render(std::span<float> stereo) noexcept {
  const Frame begin = state_->position.load(std::memory_order_relaxed);
  const Frame end = begin + static_cast<Frame>(stereo.size() / 2);
  state_->queue.claim(end - begin);
  for (Frame now = begin;;) {
    const Frame until = std::min({state_->applyCommands(now), end, now + Frame{kBlockFrames}});
    if (now == end) break;
    state_->mixBlock(now, static_cast<std::size_t>(until - now),
                     &stereo[2 * static_cast<std::size_t>(now - begin)]);
    now = until;
  }
  state_->position.store(end, std::memory_order_release);
}

Frame Mixer::position() const noexcept { return state_->position.load(std::memory_order_acquire); }

}  // namespace uisfx::engine
