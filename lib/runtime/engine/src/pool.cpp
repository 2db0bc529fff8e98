#include "pool.hpp"

#include <algorithm>
#include <utility>

namespace uisfx::engine {

Pool::Pool(std::size_t slots) : slots_(slots) {
  active_.reserve(slots);
  scheduled_.reserve(slots);
  busy_.reserve(slots);
  for (auto slot = static_cast<std::uint32_t>(slots); slot > 0; --slot) free_.push_back(slot - 1);
}

bool Pool::isLive(Handle handle) const {
  return handle && handle.slot < slots_.size() &&
         slots_[handle.slot].generation == handle.generation && slots_[handle.slot].live;
}

Slot& Pool::occupy(const Claim& claim, const Voice& voice, bool scheduled) {
  const ActiveVoice& newcomer = claim.voice;
  free_.erase(std::find(free_.rbegin(), free_.rend(), newcomer.slot).base() - 1);
  if (scheduled) {
    scheduled_.push_back(claim);
  } else {
    active_.push_back(newcomer);
  }
  busy_.push_back({newcomer.slot, voice.end()});
  nextEnd_ = std::min(nextEnd_, voice.end());
  Slot& slot = slots_[newcomer.slot];
  slot.voice = voice;
  slot.cue = newcomer.cue;
  slot.live = true;
  slot.generation = std::max(slot.generation + 1, 1U);
  return slot;
}

void Pool::activate(std::uint32_t slot) {
  const auto claim = std::find_if(scheduled_.begin(), scheduled_.end(),
                                  [&](const Claim& each) { return each.voice.slot == slot; });
  active_.push_back(claim->voice);
  scheduled_.erase(claim);
}

void Pool::update(std::uint32_t slot, const Voice& voice) {
  slots_[slot].voice = voice;
  if (voice.stopped) retire(slot);
  std::find_if(busy_.rbegin(), busy_.rend(), [&](const Busy& busy) {
    return busy.slot == slot;
  })->end = voice.end();
  nextEnd_ = std::min(nextEnd_, voice.end());
}

std::optional<Pool::Busy> Pool::releaseEarliest(Frame now) {
  auto first = busy_.end();
  Frame earliest = kNever;
  Frame second = kNever;
  for (auto busy = busy_.begin(); busy != busy_.end(); ++busy) {
    second = std::min(second, std::max(earliest, busy->end));
    if (busy->end < earliest) {
      earliest = busy->end;
      first = busy;
    }
  }
  if (earliest > now) {
    nextEnd_ = earliest;
    return std::nullopt;
  }
  const Busy ended = *first;
  nextEnd_ = second;
  busy_.erase(first);
  retire(ended.slot);
  free_.push_back(ended.slot);
  return ended;
}

void Pool::retire(std::uint32_t slot) {
  if (!std::exchange(slots_[slot].live, false)) return;
  const auto found = std::find_if(active_.begin(), active_.end(),
                                  [&](const ActiveVoice& voice) { return voice.slot == slot; });
  if (found != active_.end()) {
    active_.erase(found);
  } else {
    std::erase_if(scheduled_, [&](const Claim& claim) { return claim.voice.slot == slot; });
  }
}

}  // namespace uisfx::engine
