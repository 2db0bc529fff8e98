#include <uisfx/engine/basic_engine.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

#include "mix_switch.hpp"

// What an app changes of the pack's buses, and reads from them.
namespace uisfx::engine {
namespace {

std::vector<std::string> outputsOf(const EngineState& state, const std::string& bus) {
  const MixRules mix = withChanges(state.packMix, state.busChanges);
  const auto outputs = outputsOfBus(mix, bus);
  return {outputs.begin(), outputs.end()};
}

}  // namespace

Result<Change> BasicEngine::changeBus(const std::string& bus, const BusChange& change) {
  EngineState& state = *state_;
  if (change.gain && std::isnan(change.gain->value)) return Change::Ignored;
  BusChange& merged = state.busChanges[bus];
  BusChange before = merged;
  if (change.gain) merged.gain = change.gain;
  if (change.mute) merged.mute = change.mute;
  if (change.softClip) merged.softClip = change.softClip;
  if (change.outputs) merged.outputs = std::vector(*change.outputs);
  Result<Change> result = switchMix(state, withChanges(state.packMix, state.busChanges), nullptr);
  if (!result || *result != Change::Done) merged = std::move(before);
  freeUnused();
  return result;
}

Result<Change> BasicEngine::connect(const std::string& from, const std::string& to) {
  if (from == kMasterBus && to == kMasterBus) {
    return Failure{"the buses would form a cycle: master -> master"};
  }
  auto outputs = outputsOf(*state_, from);
  std::erase(outputs, to);
  outputs.push_back(to);
  return changeBus(from, {.outputs = std::move(outputs)});
}

Result<Change> BasicEngine::disconnect(const std::string& from, const std::string& to) {
  auto outputs = outputsOf(*state_, from);
  if (std::erase(outputs, to) == 0) return Change::Ignored;
  return changeBus(from, {.outputs = std::move(outputs)});
}

double BasicEngine::duckGain(std::string_view bus) const noexcept {
  float gain = 1;
  if (!state_->graph) return gain;
  for (const Ducker& ducker : state_->graph->ducks) {
    if (ducker.bus() == bus) gain = std::min(gain, ducker.gain());
  }
  return gain;
}

}  // namespace uisfx::engine
