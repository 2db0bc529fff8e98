#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/engine/engine.hpp>

namespace uisfx::scenario {

/// Gathers an engine's output so that it lines up with the engine's clock, and keeps to the first
/// sample rate if the engine moves to another.
class Mixdown {
 public:
  /// `length` is only a hint.
  Mixdown(engine::Engine& engine, Seconds length);

  /// Even with no frames to render, this empties the engine's queue.
  void renderTo(engine::Frame frame);
  Audio finish(engine::Frame end);

 private:
  void closeStretch(bool cutShort);

  engine::Engine& engine_;
  Audio closed_;
  Audio stretch_;  ///< What has come out since the last change of rate.
  engine::Frame latency_;
  double seconds_ = 0;
};

}  // namespace uisfx::scenario
