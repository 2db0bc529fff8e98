#include "admission.hpp"

#include <utility>

namespace uisfx::engine {

void Evictions::evict(std::size_t index, StopReason reason, bool slowly) {
  evicted_[index] = true;
  victims_[count_++] = {voices_[index].slot, reason, slowly};
}

template <class Competes>
bool Evictions::fitUnder(const VoiceLimit& limit, StopReason reason, Competes competes) {
  // Only the ceiling spares loops. Among equals the first found is the oldest.
  const auto rank = [&](const ActiveVoice& voice) {
    return std::pair(voice.priority, voice.loop && reason == StopReason::Stolen);
  };
  // More than one has to go when a pack change has brought a lower limit.
  while (std::cmp_greater_equal(voices_.size() - count_, limit.voices)) {
    int rivals = 0;
    std::size_t weakest = 0;
    for (std::size_t i = 0; i < voices_.size(); ++i) {
      if (evicted_[i] || !competes(voices_[i])) continue;
      if (rivals++ == 0 || rank(voices_[i]) < rank(voices_[weakest])) weakest = i;
    }
    if (rivals < limit.voices) break;
    if (rivals == 0 || limit.whenFull == WhenFull::DiscardNew ||
        voices_[weakest].priority > newcomer_.voice.priority) {
      return false;
    }
    evict(weakest, reason, limit.whenFull == WhenFull::FadeOldest);
  }
  return true;
}

Outcome Evictions::makeRoom(std::optional<std::uint32_t> current, int ceiling) {
  for (std::size_t i = 0; current && i < voices_.size(); ++i) {
    if (voices_[i].slot != *current) continue;
    if (newcomer_.retrigger == Retrigger::Ignore) return Outcome::AlreadyPlaying;
    if (newcomer_.retrigger == Retrigger::Restart) evict(i, StopReason::Restarted, false);
  }
  const ActiveVoice& own = newcomer_.voice;
  const auto sameCue = [&](const ActiveVoice& voice) { return voice.cue == own.cue; };
  const auto sameCategory = [&](const ActiveVoice& voice) {
    return voice.category == own.category;
  };
  const auto anyVoice = [](const ActiveVoice&) { return true; };
  if (newcomer_.cueLimit && !fitUnder(*newcomer_.cueLimit, StopReason::CueLimit, sameCue)) {
    return Outcome::CueLimit;
  }
  if (newcomer_.categoryLimit &&
      !fitUnder(*newcomer_.categoryLimit, StopReason::CategoryLimit, sameCategory)) {
    return Outcome::CategoryLimit;
  }
  return fitUnder({ceiling}, StopReason::Stolen, anyVoice) ? Outcome::Started : Outcome::Outranked;
}

}  // namespace uisfx::engine
