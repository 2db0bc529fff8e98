#pragma once

#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <limits>
#include <memory>
#include <span>

namespace uisfx::engine {

class CommandQueue;

/// What the voices will do if no further request is made. The largest Frame means never.
struct Outlook {
  Frame from = std::numeric_limits<Frame>::max();     ///< The output is silent before this,
  Frame until = 0;                                    ///< and from this on.
  Frame nextEnd = std::numeric_limits<Frame>::max();  ///< No voice ends before this.
};

/// The audio thread's half of an Engine. It decides nothing, and never allocates, frees or waits.
class Mixer {
 public:
  Mixer(CommandQueue& queue, const Config& config);
  ~Mixer();

  /// Fills `stereo` with interleaved frames and moves the engine's clock past them. How the calls
  /// divide time changes no sample.
  void render(std::span<float> stereo) noexcept;

  // For a host with no audio thread, which hands sound to its device ahead of time and replaces it
  // after each request. None of these sees a request that was made for a frame after position().

  /// As render(), for frames that need not be heard. Silence takes no time.
  void skip(Frame frames) noexcept;
  Outlook outlook() noexcept;
  /// Gives what render() would, but leaves the clock where it is. It allocates.
  void foresee(std::span<float> left, std::span<float> right);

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
