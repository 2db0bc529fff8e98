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
  const Audio empty{sampleRate, std::vector<std::vector<float>>(1)};
  Audio mix = empty;
  for (const Part& part : plan.parts) {
    if (part.instrument->effects.empty()) {
      addNotes(mix, part);
      continue;
    }
    Audio own = empty;
    addNotes(own, part);
    applyEffects(own, part.instrument->effects);
    mixInto(mix, own);
  }
  applyEffects(mix, plan.effects);
  return mix;
}

}  // namespace uisfx::synth
