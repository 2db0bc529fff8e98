#pragma once

#include <atomic>

namespace uisfx::c {

/// Lets the control thread keep the audio thread out of the mixer, which an app often cannot do
/// itself. The audio thread never waits: it is turned away.
class RenderGate {
 public:
  /// The audio thread's pair.
  bool tryEnter() noexcept {
    unsigned open = 0;
    return state_.compare_exchange_strong(open, kRendering);
  }
  void leave() noexcept { state_ &= ~kRendering; }

  /// The control thread's pair.
  void lock() noexcept { shut(kLocked); }
  void unlock() noexcept { state_ &= ~kLocked; }

  /// Runs a change to the engine's packs or buses. One that throws may have left the engine
  /// pointing at freed sounds, so the gate then shuts for good.
  template <class Change>
  auto breakIfThrows(Change change) {
    struct Unfinished {
      RenderGate* gate;
      ~Unfinished() {
        if (gate != nullptr) gate->shut(kBroken);
      }
    } unfinished{this};
    auto result = change();
    unfinished.gate = nullptr;
    return result;
  }
  bool broken() const noexcept { return (state_ & kBroken) != 0; }

 private:
  static constexpr unsigned kRendering = 1;
  static constexpr unsigned kLocked = 2;
  static constexpr unsigned kBroken = 4;

  /// Waits for at most the block that is being rendered.
  void shut(unsigned reason) noexcept {
    state_ |= reason;
    while ((state_ & kRendering) != 0) {
    }
  }

  std::atomic<unsigned> state_ = 0;
};

}  // namespace uisfx::c
