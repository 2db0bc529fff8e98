#pragma once

#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "pack_registry.hpp"
#include "pool.hpp"

namespace uisfx::engine {

struct Victim {
  std::uint32_t slot;
  StopReason reason;
  bool slowly;  ///< With its category's fade time.
};

/// Who would have to stop to let a newcomer in. Working it out changes nothing, so a refusal at a
/// later check costs nobody their voice.
class Evictions {
 public:
  Evictions(std::span<const ActiveVoice> voices, const ActiveVoice& newcomer)
      : voices_(voices), newcomer_(newcomer) {}

  void restart(std::uint32_t slot);
  /// Checks the cue's limit, the category's and then the ceiling. Returns Started or the refusal.
  Outcome makeRoom(const PackCue& cue, int ceiling);

  std::span<const Victim> victims() const { return {victims_.data(), count_}; }
  bool steals() const { return count_ > 0 && victims_[count_ - 1].reason == StopReason::Stolen; }

 private:
  template <class Competes>
  bool fitUnder(const VoiceLimit& limit, StopReason reason, Competes competes);
  void evict(std::size_t index, StopReason reason, bool slowly);
  bool evicted(std::size_t index) const { return (evicted_ >> index & 1U) != 0; }

  std::span<const ActiveVoice> voices_;
  const ActiveVoice& newcomer_;
  std::uint32_t evicted_ = 0;  ///< One bit a voice.
  std::size_t count_ = 0;
  std::array<Victim, kMostVoices> victims_;
};

}  // namespace uisfx::engine
