#include <uisfx/core/random.hpp>
#include <uisfx/synth/render.hpp>

#include "bus.hpp"
#include "effects/effects.hpp"
#include "recordings/recorded_loop.hpp"
#include "voice_renderer.hpp"

namespace uisfx::synth {
namespace {

void addNotes(Audio& bus, const Part& part, std::optional<Seconds> loop) {
  const auto recorded = loop ? std::optional(RecordedLoop(*loop, part.notes)) : std::nullopt;
  for (const Note& note : part.notes) {
    std::uint64_t index = 0;
    for (const Layer& layer : part.instrument->layers) {
      const std::uint64_t seed = deriveSeed(note.seed, index++);
      if (layer.mute) continue;
      const Voice voice(layer, note);
      if (!recorded || !recorded->add(bus, voice, seed)) addVoice(bus, voice, seed);
    }
  }
}

void applyEffects(Audio& bus, const std::vector<Effect>& effects, std::optional<Seconds> loop) {
  const auto apply = [&]<class Kind>(const Kind& effect) {
    if constexpr (kFollowsLevel<Kind>) {
      applyEffect(effect, bus, loop);
    } else {
      applyEffect(effect, bus);
    }
  };
  for (const Effect& effect : effects) std::visit(apply, effect);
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
      addNotes(mix, part, plan.loop);
      continue;
    }
    Audio own = emptyBus();
    addNotes(own, part, plan.loop);
    applyEffects(own, part.instrument->effects, plan.loop);
    mixInto(mix, own);
  }
  applyEffects(mix, plan.effects, plan.loop);
  return mix;
}

}  // namespace uisfx::synth
