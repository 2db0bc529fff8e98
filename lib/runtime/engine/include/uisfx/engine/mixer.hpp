#pragma once

#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <memory>
#include <span>

namespace uisfx::engine {

class CommandQueue;

/// The audio thread's half of an Engine. It decides nothing, and never allocates, frees or waits.
class Mixer {
 public:
  Mixer(CommandQueue& queue, const Config& config);
  ~Mixer();

  /// Fills `stereo` with interleaved frames and moves the engine's clock past them. How the calls
  /// divide time changes no sample.
  void render(std::span<float> stereo) noexcept;

  /// The frames rendered so far. Any thread may ask.
  Frame position() const noexcept;
  /// How many frames after its place on the engine's clock a sample comes out: under 2 ms.
  Frame latency() const noexcept;

 private:
  friend class BasicEngine;
  /// Forgets every voice and command, and carries on from `frame`. No thread may be rendering.
  void restart(const Config& config, Frame frame);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace uisfx::engine
