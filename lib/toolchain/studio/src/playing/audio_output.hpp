#pragma once

#include <uisfx/device/output.hpp>
#include <uisfx/loader/player.hpp>
#include <uisfx/studio/studio.hpp>

#include <memory>
#include <optional>
#include <thread>

#include "playing/broadcast.hpp"

namespace uisfx::studio {

/// A player whose mixer runs in real time: on the audio device or, without one, into a stream.
class AudioOutput {
 public:
  /// Throws device::Unavailable for AudioRoute::Device.
  explicit AudioOutput(AudioRoute route);

  loader::Player& player() { return player_; }
  bool onDevice() const { return device_ != nullptr; }
  /// Interleaved stereo floats at the engine's rate. Silence is left out, but for a sound's end.
  Broadcast& stream() { return stream_; }

  /// Moves to the stream if the device has gone, and then returns true.
  bool recover();

 private:
  void startStream();

  std::unique_ptr<device::Output> device_;
  loader::Player player_;
  Broadcast stream_{1};  ///< Two tabs would play everything twice.
  std::optional<device::Feed> feed_;
  std::jthread clock_;
};

}  // namespace uisfx::studio
