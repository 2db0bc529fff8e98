#include "pack_store.hpp"

#include <uisfx/core/names.hpp>

#include <algorithm>
#include <utility>

#include "results.hpp"

namespace uisfx::c {

template <class Request>
uisfx_result PackStore::change(Request request) {
  return resultOf(gate_.breakIfThrows(request));
}

const StoredPack* PackStore::find(std::string_view pack) const noexcept {
  const auto found = packs_.find(pack);
  return found == packs_.end() ? nullptr : &found->second;
}

uisfx_result PackStore::failForUnknown(std::string_view pack) const {
  std::vector<std::string> names;
  names.reserve(packs_.size());
  for (const auto& entry : packs_) names.push_back(entry.first);
  return fail(UISFX_ERROR_UNKNOWN_PACK,
              {"the engine has no pack '", pack, "'", didYouMean(pack, names)});
}

uisfx_result PackStore::put(StoredPack pack) {
  const std::string name = pack.info.name;
  const bool current = engine_.pack().empty() || engine_.pack() == name;
  // The mix and each loop take a command, and it must be all of them or none.
  if (current &&
      engine_.queueRoom() <= std::ranges::count_if(engine_.voices(), &engine::VoiceView::loop)) {
    return resultOf(engine::Change::QueueFull);
  }
  Packs added;
  const StoredPack& next = added.emplace(name, std::move(pack)).first->second;
  if (const uisfx_result result = change([&] { return engine_.addPack(next.info); })) return result;

  auto old = Packs::node_type();
  {
    const std::scoped_lock lock(changing_);
    old = packs_.extract(name);
    packs_.merge(added);
  }
  if (old) {
    // The engine keeps the old sounds of the cues that remain.
    for (const auto& [cue, sound] : old.mapped().sounds) {
      const auto kept = next.sounds.find(cue);
      if (sound->stored && kept != next.sounds.end() && kept->second != sound) forget(name, cue);
    }
  }
  return current ? storeLoops(next) : UISFX_OK;
}

uisfx_result PackStore::putCue(const char* pack, const engine::CueInfo& cue,
                               const std::shared_ptr<CueSound>& sound) {
  const auto found = packs_.find(pack);
  if (found != packs_.end() && !found->second.sounds.contains(cue.name)) {
    // In place, because an app may add thousands, one call each.
    return change([&] {
      Result<engine::Change> added = engine_.addCue(pack, cue);
      if (!added || *added != engine::Change::Done) return added;
      const std::scoped_lock lock(changing_);
      found->second.info.cues.push_back(cue);
      found->second.sounds[cue.name] = sound;
      return added;
    });
  }
  StoredPack next = found == packs_.end() ? StoredPack{{pack}} : found->second;
  std::erase_if(next.info.cues, [&](const engine::CueInfo& old) { return old.name == cue.name; });
  next.info.cues.push_back(cue);
  next.sounds[cue.name] = sound;
  return put(std::move(next));
}

uisfx_result PackStore::remove(std::string_view pack) {
  const auto found = packs_.find(pack);
  if (found == packs_.end()) return failForUnknown(pack);
  if (const uisfx_result result = change([&] { return engine_.removePack(pack); })) return result;
  const std::scoped_lock lock(changing_);
  packs_.erase(found);
  return UISFX_OK;
}

uisfx_result PackStore::setCurrent(std::string_view pack) {
  const StoredPack* found = find(pack);
  if (found == nullptr) return failForUnknown(pack);
  if (const uisfx_result result = storeLoops(*found)) return result;
  return change([&] { return engine_.setPack(pack); });
}

uisfx_result PackStore::setSampleRate(int sampleRate) {
  // Held throughout, so that a prepare() either is seen here or sees the new rate.
  const std::scoped_lock lock(changing_);
  Packs next = packs_;
  for (auto& [name, pack] : next) {
    for (auto& [cue, sound] : pack.sounds) {
      const bool wanted = sound->wanted;
      sound = sound->unmade(sampleRate);
      sound->wanted = wanted;
      if (wanted) sound->make();
    }
  }
  if (const uisfx_result result = change([&] { return engine_.setSampleRate(sampleRate); }))
    return result;
  packs_.swap(next);
  // A loop that finds the queue full plays on as the engine resampled it.
  if (const StoredPack* current = find(engine_.pack())) storeLoops(*current);
  return UISFX_OK;
}

template <class Visit>
uisfx_result PackStore::forEachMatch(const char* pack, const char* cue, Visit visit) {
  if (pack != nullptr && find(pack) == nullptr) return failForUnknown(pack);
  if (packs_.empty()) return fail(UISFX_ERROR_UNKNOWN_PACK, {"the engine has no pack yet"});
  const auto first = pack == nullptr ? packs_.begin() : packs_.find(pack);
  const auto last = pack == nullptr ? packs_.end() : std::next(first);
  bool matched = cue == nullptr;
  for (auto entry = first; entry != last; ++entry) {
    auto& sounds = entry->second.sounds;
    const auto [begin, end] =
        cue == nullptr ? std::pair(sounds.begin(), sounds.end()) : sounds.equal_range(cue);
    for (auto sound = begin; sound != end; ++sound) {
      matched = true;
      visit(entry->first, sound->first, sound->second);
    }
  }
  if (matched) return UISFX_OK;

  std::vector<std::string> names;
  for (auto entry = first; entry != last; ++entry) {
    for (const auto& sound : entry->second.sounds) names.push_back(sound.first);
  }
  const std::string lack = pack == nullptr ? "no pack has a" : "pack '" + first->first + "' has no";
  return fail(UISFX_ERROR_UNKNOWN_CUE, {lack, " cue '", cue, "'", didYouMean(cue, names)});
}

uisfx_result PackStore::prepare(const char* pack, const char* cue) {
  std::vector<std::shared_ptr<CueSound>> sounds;
  std::unique_lock lock(changing_);
  const uisfx_result result = forEachMatch(pack, cue, [&](auto&, auto&, const auto& sound) {
    sounds.push_back(sound);
    sound->wanted = true;
  });
  lock.unlock();
  for (const auto& sound : sounds) sound->make();
  return result;
}

uisfx_result PackStore::unload(const char* pack, const char* cue) {
  const std::scoped_lock lock(changing_);
  return forEachMatch(pack, cue, [&](const auto& packName, const auto& cueName, auto& sound) {
    if (std::exchange(sound->stored, false)) forget(packName, cueName);
    sound = sound->unmade(engine_.config().sampleRate);
  });
}

uisfx_result PackStore::deliver(std::string_view cue) {
  const StoredPack* pack = find(engine_.pack());
  if (pack == nullptr) return UISFX_OK;
  const auto sound = pack->sounds.find(cue);
  return sound == pack->sounds.end() ? UISFX_OK : store(pack->info.name, cue, *sound->second);
}

uisfx_result PackStore::store(std::string_view pack, std::string_view cue, CueSound& sound) {
  if (sound.stored || !sound.takes()) return UISFX_OK;
  const uisfx_result result = change([&] { return engine_.store(pack, cue, sound.takes()); });
  sound.stored = result == UISFX_OK;
  return result;
}

void PackStore::forget(std::string_view pack, std::string_view cue) {
  // The names are known and no command is sent, so this is never refused.
  change([&] { return engine_.store(pack, cue, nullptr); });
}

uisfx_result PackStore::storeLoops(const StoredPack& pack) {
  for (const engine::VoiceView& voice : engine_.voices()) {
    const auto sound = pack.sounds.find(voice.cue);
    if (!voice.loop || sound == pack.sounds.end()) continue;
    sound->second->wanted = true;
    sound->second->make();
    if (const uisfx_result result = store(pack.info.name, voice.cue, *sound->second)) return result;
  }
  return UISFX_OK;
}

}  // namespace uisfx::c
