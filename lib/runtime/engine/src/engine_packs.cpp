#include <uisfx/core/names.hpp>
#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <utility>

#include "mix_switch.hpp"

// Packs and their sounds.
namespace uisfx::engine {
namespace {

Result<> checkTakes(const std::vector<Audio>& takes, int sampleRate, const auto& what) {
  if (takes.empty() || takes.size() > kMostTakes) {
    return Failure{what() + " needs 1 to " + digitsOf(kMostTakes) + " takes"};
  }
  for (const Audio& take : takes) {
    if (take.sampleRate != sampleRate) {
      return Failure{what() + " is at " + digitsOf(take.sampleRate) + " Hz, and the engine at " +
                     digitsOf(sampleRate)};
    }
    if (take.frames() == 0 || take.channels.size() > 2 ||
        take.channels.back().size() != take.frames()) {
      return Failure{what() +
                     " needs one channel, or two of the same length, and at least one frame"};
    }
  }
  return {};
}

}  // namespace

Result<Change> BasicEngine::addPack(const PackInfo& pack) {
  EngineState& state = *state_;
  PackRegistry& registry = state.registry;
  const MixRules mix = withChanges(pack.mix, state.busChanges);
  Result<LoadedPack> prepared = registry.prepare(pack, state.config.seed);
  state.tally.makeRoomFor(registry);
  if (!prepared) return prepared.failure();

  const bool current = registry.current == nullptr || registry.current->first == pack.name;
  if (current) {
    Result<Change> change = switchMix(state, mix, nullptr);
    if (!change || *change != Change::Done) return change;
    state.packMix = MixRules(pack.mix);
  } else if (const auto graph = flatten(mix, {}, state.config.sampleRate); !graph) {
    return graph.failure();
  }

  auto& entry = *registry.packs.try_emplace(pack.name).first;
  state.makeRoomToRetire(entry.second.cues.size());
  for (auto& [number, old] : entry.second.cues) {
    if (const auto kept = prepared->cues.find(number); kept != prepared->cues.end()) {
      kept->second.takes = std::move(old.takes);
    } else if (old.takes) {
      state.retired.push_back({std::move(old.takes)});
    }
  }
  entry.second = std::move(*prepared);
  if (current) registry.current = &entry;
  freeUnused();
  return Change::Done;
}

Result<Change> BasicEngine::addCue(std::string_view pack, const CueInfo& cue) {
  EngineState& state = *state_;
  const auto entry = state.registry.packNamed(pack);
  if (!entry) return entry.failure();
  LoadedPack& loaded = (*entry)->second;
  Result<PackCue> prepared = state.registry.prepare(cue, pack, loaded.mix, state.config.seed);
  state.tally.makeRoomFor(state.registry);
  if (!prepared) return prepared.failure();
  if (*entry == state.registry.current && prepared->category >= state.graph->busOfCategory.size()) {
    Result<Change> change = switchMix(state, withChanges(loaded.mix, state.busChanges), nullptr);
    if (!change || *change != Change::Done) return change;
  }
  PackCue& kept = loaded.cues[state.registry.cues.add(cue.name)];
  prepared->takes = std::move(kept.takes);
  kept = std::move(*prepared);
  return Change::Done;
}

Result<Change> BasicEngine::removePack(std::string_view pack) {
  PackRegistry& registry = state_->registry;
  const auto entry = registry.packNamed(pack);
  if (!entry) return entry.failure();
  state_->makeRoomToRetire((*entry)->second.cues.size());
  for (auto& [number, cue] : (*entry)->second.cues) {
    if (cue.takes) state_->retired.push_back({std::move(cue.takes)});
  }
  if (registry.current == *entry) registry.current = nullptr;
  registry.packs.erase(registry.packs.find(pack));
  freeUnused();
  return Change::Done;
}

// Loading a cue that has no sound neither allocates nor frees, because uisfx_play() does that.
Result<Change> BasicEngine::store(std::string_view pack, std::string_view cue, Takes takes) {
  EngineState& state = *state_;
  const auto named = state.registry.packNamed(pack);
  if (!named) return named.failure();
  auto& entry = **named;
  const auto number = state.registry.cues.find(cue);
  const auto what = [&] { return "cue '" + std::string(cue) + "' of pack '" + entry.first + "'"; };
  if (!number || entry.second.find(*number) == nullptr) return Failure{"there is no " + what()};
  if (takes) {
    if (Result<> fit = checkTakes(*takes, state.config.sampleRate, what); !fit)
      return fit.failure();
  }

  if (entry.second.find(*number)->takes) state.makeRoomToRetire(1);
  const Change change = state.change([&](Batch& batch) {
    if (&entry != state.registry.current) return;
    migrateLoops(state, batch,
                 [&](std::uint32_t other) { return other == *number ? takes.get() : nullptr; });
  });
  if (change != Change::Done) return change;
  if (Takes old = std::exchange(entry.second.cues[*number].takes, std::move(takes))) {
    state.retired.push_back({std::move(old)});
    freeUnused();
  }
  return change;
}

Result<Change> BasicEngine::setPack(std::string_view pack) {
  EngineState& state = *state_;
  const auto entry = state.registry.packNamed(pack);
  if (!entry) return entry.failure();
  const LoadedPack& loaded = (*entry)->second;
  Result<Change> change = switchMix(state, withChanges(loaded.mix, state.busChanges), &loaded);
  if (change && *change == Change::Done) {
    state.registry.current = *entry;
    state.packMix = MixRules(loaded.mix);
  }
  freeUnused();
  return change;
}

std::string_view BasicEngine::pack() const noexcept {
  const auto* current = state_->registry.current;
  return current == nullptr ? std::string_view{} : current->first;
}

void BasicEngine::freeUnused() {
  EngineState& state = *state_;
  if (state.retired.empty()) return;
  state.catchUp();
  const auto inUse = [&](const Audio& take) {
    return std::ranges::any_of(state.pool.busy(), [&](const Pool::Busy& busy) {
      const Voice& voice = state.pool[busy.slot].voice;
      return std::ranges::count(std::span(voice.clips).first(voice.clipCount), &take,
                                &Clip::audio) > 0;
    });
  };
  for (Retired& item : state.retired) {
    if (item.frame != kNever) continue;
    if (item.takes && std::any_of(item.takes->begin(), item.takes->end(), inUse)) continue;
    item.frame = std::max(state.now, state.tailsEnd);
    item.commands = state.queue.sent();
  }
  const Frame rendered = state.mixer.position();
  const std::uint64_t applied = state.queue.applied();
  std::erase_if(state.retired, [&](const Retired& item) {
    return item.frame <= rendered && item.commands <= applied;
  });
}

}  // namespace uisfx::engine
