#include <uisfx/core/names.hpp>
#include <uisfx/dsp/resample.hpp>
#include <uisfx/engine/basic_engine.hpp>

#include <map>
#include <utility>

#include "mix_switch.hpp"

namespace uisfx::engine {

Result<> BasicEngine::checkSampleRate(int sampleRate) {
  if (sampleRate >= kLowestSampleRate && sampleRate <= kHighestSampleRate) return {};
  return Failure{"the engine runs at 8000 to 192000 Hz, not " + digitsOf(sampleRate)};
}

Result<> BasicEngine::setSampleRate(int sampleRate) {
  EngineState& state = *state_;
  if (Result<> fit = checkSampleRate(sampleRate); !fit) return fit;
  if (sampleRate == state.config.sampleRate) return {};
  state.catchUp();
  const Frame now = state.now;
  const double ratio = static_cast<double>(sampleRate) / state.config.sampleRate;

  // Whatever can fail comes first.
  auto graph = flatten(withChanges(state.packMix, state.busChanges),
                       state.registry.categories.all(), sampleRate);
  if (!graph) return graph.failure();
  std::map<const Audio*, const Audio*> converted;
  std::vector<Retired> sounding;
  for (const Pool::Busy& busy : state.pool.busy()) {
    const Voice& voice = state.pool[busy.slot].voice;
    const Audio* audio = voice.newest().audio;
    if (voice.stopped || converted.contains(audio)) continue;
    auto takes = std::make_shared<std::vector<Audio>>();
    converted[audio] = &takes->emplace_back(dsp::atRate(*audio, sampleRate, voice.loop));
    sounding.push_back({std::move(takes)});
  }
  Config config = state.config;
  config.sampleRate = sampleRate;
  config.volume = state.volume;
  state.mixer.restart(config, now);

  state.config.sampleRate = sampleRate;
  state.timing = Timing(sampleRate);
  for (const Pool::Busy& busy : state.pool.busy()) {
    Voice voice = state.pool[busy.slot].voice;
    if (voice.stopped) {
      voice = {.origin = now, .stopped = voice.stopped};
    } else {
      voice = voice.retimed(now, ratio, *converted[voice.newest().audio], state.timing);
    }
    state.pool.update(busy.slot, voice);
  }
  state.schedule.findNextDue(state.pool);
  for (CueHistory& history : state.registry.history) {
    if (history.acceptedAt) history.acceptedAt = now - scale(now - *history.acceptedAt, ratio);
  }
  for (auto& pack : state.registry.packs) {
    for (auto& cue : pack.second.cues) cue.second.takes.reset();
  }
  state.retired = std::move(sounding);
  state.graph = std::move(*graph);
  state.graphSince = state.tailsEnd = now;
  state.change([&](Batch& batch) {
    batch.setGraph(state.graph.get());
    for (const Pool::Busy& busy : state.pool.busy()) {
      batch.setVoice(busy.slot, state.pool[busy.slot].voice);
    }
  });
  return {};
}

}  // namespace uisfx::engine
