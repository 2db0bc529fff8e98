#include <uisfx/core/error.hpp>
#include <uisfx/engine/engine.hpp>

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "control.hpp"

// Requests that allocate: packs, their sounds and the buses.
namespace uisfx::engine {
namespace {

using BusChanges = std::map<std::string, BusChange>;

MixRules withChanges(MixRules mix, const BusChanges& changes) {
  for (const auto& [name, change] : changes) {
    BusRules& bus = mix.buses[name];
    bus = {change.gain.value_or(bus.gain), change.mute.value_or(bus.mute),
           change.softClip.value_or(bus.softClip), change.outputs.value_or(bus.outputs), bus.ducks};
  }
  return mix;
}

MixRules currentMix(const EngineState& control) {
  return control.registry.current == nullptr ? MixRules{} : control.registry.current->second.mix;
}

/// Moves each running loop to the sound that `takesOf` has for its cue, if it has one.
template <class TakesOf>
void migrateLoops(const EngineState& control, Batch& batch, TakesOf takesOf) {
  for (const ActiveVoice& counted : control.pool.counted()) {
    const std::vector<Audio>* takes = counted.loop ? takesOf(counted.cue) : nullptr;
    if (takes == nullptr) continue;
    const Slot& slot = control.pool[counted.slot];
    const Audio& audio = (*takes)[slot.take % takes->size()];
    if (&audio == slot.voice.newest().audio) continue;
    batch.setVoice(counted.slot, slot.voice.migrating(control.now, audio));
  }
}

/// Switches to the buses of `mix` and, at the same frame, moves the loops to `pack`.
Change switchMix(EngineState& control, const MixRules& mix, const LoadedPack* pack) {
  auto graph = std::make_unique<Graph>(flatten(mix, control.registry.categories.all()));
  const Change change = control.change([&](Batch& batch) {
    batch.setGraph(graph.get());
    migrateLoops(control, batch, [&](std::uint32_t number) {
      const PackCue* cue = pack == nullptr ? nullptr : pack->find(number);
      return cue == nullptr ? nullptr : cue->takes.get();
    });
  });
  if (change != Change::Done) return change;
  if (auto old = std::exchange(control.graph, std::move(graph))) {
    // Voices glide away from a graph, unless it was replaced before it was heard.
    const Frame glide = control.graphSince == control.now ? 0 : control.timing.glide;
    control.retired.push_back({nullptr, std::move(old), control.now + glide, control.queue.sent()});
  }
  control.graphSince = control.now;
  return change;
}

void checkTakes(const std::vector<Audio>& takes, int sampleRate, const std::string& what) {
  if (takes.empty() || takes.size() > kMostTakes) {
    throw Error(what + " needs 1 to " + std::to_string(kMostTakes) + " takes");
  }
  for (const Audio& take : takes) {
    if (take.sampleRate != sampleRate) {
      throw Error(what + " is at " + std::to_string(take.sampleRate) + " Hz, and the engine at " +
                  std::to_string(sampleRate));
    }
    if (take.frames() == 0 || take.channels.size() > 2 ||
        take.channels.back().size() != take.frames()) {
      throw Error(what + " needs one channel, or two of the same length, and at least one frame");
    }
  }
}

}  // namespace

Change Engine::addPack(const PackInfo& pack) {
  EngineState& control = *control_;
  PackRegistry& registry = control.registry;
  const MixRules mix = withChanges(pack.mix, control.busChanges);
  LoadedPack prepared = registry.prepare(pack, control.config.seed);
  control.tally.makeRoomFor(registry);

  const bool current = registry.current == nullptr || registry.current->first == pack.name;
  if (!current) {
    flatten(mix, {});
  } else if (switchMix(control, mix, nullptr) == Change::QueueFull) {
    return Change::QueueFull;
  }

  auto& entry = *registry.packs.try_emplace(pack.name).first;
  for (auto& [number, old] : entry.second.cues) {
    if (const auto kept = prepared.cues.find(number); kept != prepared.cues.end()) {
      kept->second.takes = std::move(old.takes);
    } else if (old.takes) {
      control.retired.push_back({std::move(old.takes)});
    }
  }
  entry.second = std::move(prepared);
  if (current) registry.current = &entry;
  freeUnused();
  return Change::Done;
}

Change Engine::store(std::string_view pack, std::string_view cue, Takes takes) {
  EngineState& control = *control_;
  auto& entry = control.registry.packNamed(pack);
  const auto number = control.registry.cues.find(cue);
  const std::string what = "cue '" + std::string(cue) + "' of pack '" + entry.first + "'";
  if (!number || entry.second.find(*number) == nullptr) throw Error("there is no " + what);
  if (takes) checkTakes(*takes, control.config.sampleRate, what);

  const Change change = control.change([&](Batch& batch) {
    if (&entry != control.registry.current) return;
    migrateLoops(control, batch,
                 [&](std::uint32_t other) { return other == *number ? takes.get() : nullptr; });
  });
  if (change != Change::Done) return change;
  if (Takes old = std::exchange(entry.second.cues.at(*number).takes, std::move(takes))) {
    control.retired.push_back({std::move(old)});
  }
  freeUnused();
  return change;
}

Change Engine::setPack(std::string_view pack) {
  EngineState& control = *control_;
  auto& entry = control.registry.packNamed(pack);
  const Change change =
      switchMix(control, withChanges(entry.second.mix, control.busChanges), &entry.second);
  if (change == Change::Done) control.registry.current = &entry;
  freeUnused();
  return change;
}

std::string_view Engine::pack() const noexcept {
  const auto* current = control_->registry.current;
  return current == nullptr ? std::string_view{} : current->first;
}

void Engine::freeUnused() {
  EngineState& control = *control_;
  if (control.retired.empty()) return;
  control.catchUp();
  std::set<const Audio*> sounding;
  for (const Pool::Busy& busy : control.pool.busy()) {
    const Voice& voice = control.pool[busy.slot].voice;
    for (std::size_t i = 0; i < voice.clipCount; ++i) sounding.insert(voice.clips[i].audio);
  }
  const auto inUse = [&](const Audio& take) { return sounding.contains(&take); };
  for (Retired& item : control.retired) {
    if (item.frame != kNever) continue;
    if (item.takes && std::any_of(item.takes->begin(), item.takes->end(), inUse)) continue;
    item.frame = std::max(control.now, control.tailsEnd);
    item.commands = control.queue.sent();
  }
  const Frame rendered = control.mixer.position();
  const std::uint64_t applied = control.queue.applied();
  std::erase_if(control.retired, [&](const Retired& item) {
    return item.frame <= rendered && item.commands <= applied;
  });
}

Change Engine::changeBus(const std::string& bus, const BusChange& change) {
  EngineState& control = *control_;
  if (change.gain && std::isnan(change.gain->value)) return Change::Ignored;
  BusChanges changes = control.busChanges;
  BusChange& merged = changes[bus];
  if (change.gain) merged.gain = change.gain;
  if (change.mute) merged.mute = change.mute;
  if (change.softClip) merged.softClip = change.softClip;
  if (change.outputs) merged.outputs = change.outputs;
  const Change result = switchMix(control, withChanges(currentMix(control), changes), nullptr);
  if (result == Change::Done) control.busChanges = std::move(changes);
  freeUnused();
  return result;
}

Change Engine::connect(const std::string& from, const std::string& to) {
  auto outputs = rulesOfBus(withChanges(currentMix(*control_), control_->busChanges), from).outputs;
  std::erase(outputs, to);
  outputs.push_back(to);
  if (from == kMasterBus && to == kMasterBus) {
    throw Error("the buses would form a cycle: master -> master");
  }
  return changeBus(from, {.outputs = std::move(outputs)});
}

Change Engine::disconnect(const std::string& from, const std::string& to) {
  auto outputs = rulesOfBus(withChanges(currentMix(*control_), control_->busChanges), from).outputs;
  if (std::erase(outputs, to) == 0) return Change::Ignored;
  return changeBus(from, {.outputs = std::move(outputs)});
}

}  // namespace uisfx::engine
