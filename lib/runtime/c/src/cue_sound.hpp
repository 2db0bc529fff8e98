#pragma once

#include <uisfx/engine/pack.hpp>

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>

namespace uisfx::c {

/// One cue's takes at one sample rate. Any thread makes them, once; after that they never change,
/// so the control thread reads them with no lock. To unload a cue is to replace its CueSound.
class CueSound {
 public:
  using Make = std::function<engine::Takes(int sampleRate)>;

  CueSound(Make make, int sampleRate) : make_(std::move(make)), sampleRate_(sampleRate) {}

  /// The same cue, not yet made.
  std::shared_ptr<CueSound> unmade(int sampleRate) const {
    return std::make_shared<CueSound>(make_, sampleRate);
  }

  void make() {
    const std::scoped_lock lock(making_);
    if (takes_) return;
    takes_ = make_(sampleRate_);
    made_.store(true, std::memory_order_release);
  }

  /// Null until make() has finished.
  engine::Takes takes() const noexcept {
    return made_.load(std::memory_order_acquire) ? takes_ : nullptr;
  }

  std::atomic<bool> wanted = false;  ///< It is made, or a thread is about to make it.
  bool stored = false;               ///< The engine has it. For the control thread alone.

 private:
  Make make_;
  int sampleRate_;
  std::mutex making_;
  engine::Takes takes_;
  std::atomic<bool> made_ = false;
};

}  // namespace uisfx::c
