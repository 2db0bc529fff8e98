#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <vector>

#include "graph.hpp"
#include "voice.hpp"

namespace uisfx::engine {

struct Command {
  enum class Kind : std::uint8_t { SetVoice, SetVolume, SetGraph };

  Frame frame = 0;
  Kind kind = Kind::SetVoice;
  std::uint32_t slot = 0;
  Graph* graph = nullptr;
  float volume = 1;
  Voice voice;
};

/// Carries commands from the engine to the mixer, none of them ever late.
///
/// One atomic word holds both the ring's tail and the horizon, the first frame that the mixer has
/// not claimed. The mixer claims a block and learns the tail in one addition. The engine reads the
/// horizon, decides a batch for that frame and publishes it by compare-and-swap, which fails if the
/// mixer claimed a block meanwhile; the engine then decides again for the new horizon.
class CommandQueue {
 public:
  /// Beyond `capacity` there are `reserve` places that only stops may use.
  CommandQueue(std::size_t capacity, std::size_t reserve)
      : ring_(capacity + reserve + 1), capacity_(capacity) {}

  // The engine's side.

  /// Starts an empty batch and returns the horizon.
  Frame open() {
    opened_ = word_.load(std::memory_order_acquire);
    staged_ = 0;
    return static_cast<Frame>(opened_ >> kTailBits);
  }

  /// Makes room for the batch's next command, if there is any.
  Command* stage(bool mayUseReserve) {
    if (waiting() + staged_ >= (mayUseReserve ? ring_.size() - 1 : capacity_)) return nullptr;
    return &ring_[wrap(tail_ + staged_++)];
  }

  /// After success, the batch can be read until the next open().
  bool publish() {
    const std::size_t tail = wrap(tail_ + staged_);
    if (staged_ > 0 && !word_.compare_exchange_strong(opened_, (opened_ & ~kTailMask) | tail,
                                                      std::memory_order_acq_rel)) {
      return false;
    }
    batch_ = tail_;
    tail_ = tail;
    sent_ += staged_;
    return true;
  }

  std::size_t batchSize() const { return staged_; }
  Command& staged(std::size_t index) { return ring_[wrap(tail_ + index)]; }
  const Command& published(std::size_t index) const { return ring_[wrap(batch_ + index)]; }
  /// How many commands have been published, and how many of them the mixer has applied.
  std::uint64_t sent() const { return sent_; }
  std::uint64_t applied() const { return sent_ - waiting(); }
  std::size_t room() const { return capacity_ - std::min(capacity_, waiting()); }

  // The mixer's side.

  void claim(Frame frames) {
    const auto amount = static_cast<std::uint64_t>(frames) << kTailBits;
    claimedTail_ = word_.fetch_add(amount, std::memory_order_acq_rel) & kTailMask;
  }

  const Command* front() const {
    const std::size_t head = head_.load(std::memory_order_relaxed);
    return head == claimedTail_ ? nullptr : &ring_[head];
  }

  void pop() {
    head_.store(wrap(head_.load(std::memory_order_relaxed) + 1), std::memory_order_release);
  }

  /// Drops every command and moves the horizon on to `frame`. Neither side may be busy.
  void restartAt(Frame frame) {
    word_ = static_cast<std::uint64_t>(frame) << kTailBits | tail_;
    head_ = claimedTail_ = tail_;
  }

 private:
  /// Leaves 48 bits of horizon: 46 years at 192 kHz.
  static constexpr int kTailBits = 16;
  static constexpr std::uint64_t kTailMask = (1U << kTailBits) - 1;
  static_assert(std::atomic<std::uint64_t>::is_always_lock_free);

  std::size_t wrap(std::size_t index) const {
    return index < ring_.size() ? index : index - ring_.size();
  }
  std::size_t waiting() const {
    return wrap(tail_ + ring_.size() - head_.load(std::memory_order_acquire));
  }

  std::vector<Command> ring_;
  std::size_t capacity_;
  std::uint64_t opened_ = 0;
  std::size_t tail_ = 0;
  std::size_t staged_ = 0;
  std::size_t batch_ = 0;
  std::uint64_t sent_ = 0;

  std::atomic<std::uint64_t> word_ = 0;
  std::atomic<std::size_t> head_ = 0;
  std::size_t claimedTail_ = 0;
};

}  // namespace uisfx::engine
