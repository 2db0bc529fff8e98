#pragma once

#include <uisfx/engine/outcome.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "space.hpp"
#include "voice.hpp"

namespace uisfx::engine {

/// What the rules ask about a voice that counts toward the limits.
struct ActiveVoice {
  std::uint32_t slot = 0;
  std::uint32_t cue = 0;
  std::uint32_t category = 0;
  int priority = 0;
  bool loop = false;
};

/// All that the rules need to admit a play.
struct Claim {
  ActiveVoice voice;
  Retrigger retrigger = Retrigger::Restart;
  Frame cooldown = 0;
  std::optional<VoiceLimit> cueLimit;
  std::optional<VoiceLimit> categoryLimit;
  Seconds categoryFade;

  bool coolsDown(std::optional<Frame> lastAccepted, Frame frame) const {
    return lastAccepted && frame - *lastAccepted < cooldown;
  }
};

struct Slot {
  Voice voice;
  std::uint32_t generation = 0;
  bool live = false;  ///< Active or scheduled.
  std::uint64_t id = 0;
  std::uint32_t cue = 0;
  std::size_t take = 0;
  std::optional<Placement> placement;
};

/// The engine's copy of the voices. Nothing here allocates after construction.
class Pool {
 public:
  struct Busy {
    std::uint32_t slot;
    Frame end;
  };

  explicit Pool(std::size_t slots);

  const Slot& operator[](std::uint32_t slot) const { return slots_[slot]; }
  /// All are oldest first. Scheduled and fading voices are busy but not active.
  std::span<const ActiveVoice> active() const { return active_; }
  std::span<const Claim> scheduled() const { return scheduled_; }
  std::span<const Busy> busy() const { return busy_; }

  Handle handleOf(std::uint32_t slot) const { return {slot, slots_[slot].generation}; }
  bool isLive(Handle handle) const;
  std::optional<std::uint32_t> freeSlot() const {
    return free_.empty() ? std::nullopt : std::optional(free_.back());
  }

  /// Gives a free slot to a new voice; the caller fills in the rest of what is returned.
  Slot& occupy(const Claim& claim, const Voice& voice, bool scheduled);
  /// Makes a scheduled voice active.
  void activate(std::uint32_t slot);
  void update(std::uint32_t slot, const Voice& voice);
  void move(std::uint32_t slot, Vec3 position) { slots_[slot].placement->position = position; }
  /// Frees the voice that ended first, if any has by `now`. Its slot can be read until reused.
  std::optional<Busy> releaseEnded(Frame now) {
    return now < nextEnd_ ? std::nullopt : releaseEarliest(now);
  }

 private:
  std::optional<Busy> releaseEarliest(Frame now);
  void retire(std::uint32_t slot);

  std::vector<Slot> slots_;
  std::vector<ActiveVoice> active_;
  std::vector<Claim> scheduled_;
  std::vector<Busy> busy_;
  std::vector<std::uint32_t> free_;
  Frame nextEnd_ = kNever;  ///< No voice ends before this.
};

}  // namespace uisfx::engine
