#include <uisfx/core/random.hpp>
#include <uisfx/synth/render.hpp>

#include "bus.hpp"
#include "effects/effects.hpp"
#include "voice_renderer.hpp"

namespace uisfx::synth {
namespace {

void addNotes(Audio& bus, const Part& part) {
  for (const Note& note : part.notes) {
    std::uint64_t index = 0;
    for (const Layer& layer : part.instrument->layers) {
      addVoice(bus, Voice(layer, note), deriveSeed(note.seed, index++));
    }
  }
}

void applyEffects(Audio& bus, const std::vector<Effect>& effects) {
  for (const Effect& effect : effects) {
    std::visit([&](const auto& each) { applyEffect(each, bus); }, effect);
  }
}

}  // namespace

Audio synthesize(const Plan& plan, int sampleRate) {
  // Room for the whole sound from the start, so that no bus is copied as it grows.
  const std::size_t room = toFrames(durationOf(plan) + Seconds{0.05}, sampleRate);
  const auto emptyBus = [&] {
    Audio bus{sampleRate};
    bus.channels.emplace_back().reserve(room);
    return bus;
  };
  Audio mix = emptyBus();
  for (const Part& part : plan.parts) {
    if (part.instrument->effects.empty()) {
      addNotes(mix, part);
      continue;
    }
    Audio own = emptyBus();
    addNotes(own, part);
    applyEffects(own, part.instrument->effects);
    mixInto(mix, own);
  }
  applyEffects(mix, plan.effects);
  return mix;
}

}  // namespace uisfx::synth
