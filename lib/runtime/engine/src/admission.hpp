#pragma once

#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>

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
  Evictions(std::span<const ActiveVoice> voices, const Claim& newcomer)
      : voices_(voices), newcomer_(newcomer) {}

  /// Checks the retrigger, the cue's limit, the category's and then the ceiling. `current` is the
  /// slot of the instance that retriggers see. Returns Started or the refusal.
  Outcome makeRoom(std::optional<std::uint32_t> current, int ceiling);

  Seconds fadeOf(const Victim& victim) const {
    return victim.slowly ? newcomer_.categoryFade : kUsualStop.time;
  }
  std::span<const Victim> victims() const { return {victims_.data(), count_}; }
  bool steals() const { return count_ > 0 && victims_[count_ - 1].reason == StopReason::Stolen; }

 private:
  template <class Competes>
  bool fitUnder(const VoiceLimit& limit, StopReason reason, Competes competes);
  void evict(std::size_t index, StopReason reason, bool slowly);

  std::span<const ActiveVoice> voices_;
  const Claim& newcomer_;
  std::bitset<kMostSlots> evicted_;
  std::size_t count_ = 0;
  std::array<Victim, kMostSlots> victims_;
};

}  // namespace uisfx::engine
