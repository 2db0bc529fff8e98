#pragma once

#include "engine_state.hpp"

namespace uisfx::engine {

using BusChanges = std::map<std::string, BusChange>;

MixRules withChanges(MixRules mix, const BusChanges& changes);

/// Moves each running or scheduled loop to the sound that `takesOf` has for its cue, if any.
template <class TakesOf>
void migrateLoops(const EngineState& state, Batch& batch, TakesOf takesOf) {
  for (const Pool::Busy& busy : state.pool.busy()) {
    const Slot& slot = state.pool[busy.slot];
    const std::vector<Audio>* takes = slot.live && slot.voice.loop ? takesOf(slot.cue) : nullptr;
    if (takes == nullptr) continue;
    const Audio& audio = (*takes)[slot.take % takes->size()];
    if (&audio == slot.voice.newest().audio) continue;
    batch.setVoice(busy.slot, slot.voice.migrating(state.now, audio));
  }
}

/// Switches to the buses of `mix` and, at the same frame, moves the loops to `pack`.
Result<Change> switchMix(EngineState& state, const MixRules& mix, const LoadedPack* pack);

}  // namespace uisfx::engine
