#include "pool.hpp"

#include <algorithm>

namespace uisfx::engine {

Pool::Pool(std::size_t slots) : slots_(slots) {
  counted_.reserve(slots);
  busy_.reserve(slots);
  for (auto slot = static_cast<std::uint32_t>(slots); slot > 0; --slot) free_.push_back(slot - 1);
}

bool Pool::isLive(Handle handle) const {
  return handle && handle.slot < slots_.size() &&
         slots_[handle.slot].generation == handle.generation &&
         std::any_of(counted_.begin(), counted_.end(),
                     [&](const ActiveVoice& voice) { return voice.slot == handle.slot; });
}

Slot& Pool::occupy(const ActiveVoice& newcomer, const Voice& voice) {
  free_.erase(std::find(free_.rbegin(), free_.rend(), newcomer.slot).base() - 1);
  counted_.push_back(newcomer);
  busy_.push_back({newcomer.slot, voice.end()});
  nextEnd_ = std::min(nextEnd_, voice.end());
  Slot& slot = slots_[newcomer.slot];
  slot.voice = voice;
  slot.cue = newcomer.cue;
  slot.generation = std::max(slot.generation + 1, 1U);
  return slot;
}

void Pool::update(std::uint32_t slot, const Voice& voice) {
  slots_[slot].voice = voice;
  if (voice.stopped) uncount(slot);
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
  if (!slots_[ended.slot].voice.stopped) uncount(ended.slot);
  free_.push_back(ended.slot);
  return ended;
}

void Pool::uncount(std::uint32_t slot) {
  const auto found = std::find_if(counted_.begin(), counted_.end(),
                                  [&](const ActiveVoice& voice) { return voice.slot == slot; });
  if (found != counted_.end()) counted_.erase(found);
}

}  // namespace uisfx::engine
