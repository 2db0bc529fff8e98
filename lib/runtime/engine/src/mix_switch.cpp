#include "mix_switch.hpp"

#include <utility>

namespace uisfx::engine {

MixRules withChanges(MixRules mix, const BusChanges& changes) {
  for (const auto& [name, change] : changes) {
    // A refused change leaves such an entry, which must not make a bus.
    if (!change.gain && !change.mute && !change.softClip && !change.outputs) continue;
    BusRules& bus = mix.buses[name];
    bus.gain = change.gain.value_or(bus.gain);
    bus.mute = change.mute.value_or(bus.mute);
    bus.softClip = change.softClip.value_or(bus.softClip);
    if (change.outputs) bus.outputs = std::vector(*change.outputs);
  }
  return mix;
}

Result<Change> switchMix(EngineState& state, const MixRules& mix, const LoadedPack* pack) {
  auto flattened = flatten(mix, state.registry.categories.all(), state.config.sampleRate);
  if (!flattened) return flattened.failure();
  std::unique_ptr<Graph>& graph = *flattened;
  for (Ducker& ducker : graph->ducks) {
    if (!state.graph) break;
    for (const Ducker& earlier : state.graph->ducks) ducker.follow(earlier);
  }
  state.makeRoomToRetire(1);
  const Change change = state.change([&](Batch& batch) {
    batch.setGraph(graph.get());
    migrateLoops(state, batch, [&](std::uint32_t number) {
      const PackCue* cue = pack == nullptr ? nullptr : pack->find(number);
      return cue == nullptr ? nullptr : cue->takes.get();
    });
  });
  if (change != Change::Done) return change;
  if (auto old = std::exchange(state.graph, std::move(graph))) {
    // Voices glide away from a graph, unless it was replaced before it was heard.
    const Frame glide = state.graphSince == state.now ? 0 : state.timing.glide;
    state.retired.push_back({nullptr, std::move(old), state.now + glide, state.queue.sent()});
  }
  state.graphSince = state.now;
  return change;
}

}  // namespace uisfx::engine
