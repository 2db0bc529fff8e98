#include <uisfx/core/random.hpp>
#include <uisfx/fit/sketch.hpp>

#include <algorithm>

#include "scope.hpp"

namespace uisfx::fit {

bool isPitched(const synth::Instrument& instrument) {
  return !std::ranges::all_of(instrument.layers, isNoise);
}

void seedAs(Sketch& sketch, std::string_view cue) {
  sketch.seed = deriveSeed(seedOf(cue), 0);
  std::uint64_t place = 0;
  for (Stroke& stroke : sketch.strokes) stroke.note.seed = deriveSeed(0, place++);
}

synth::Plan planOf(const Sketch& sketch) {
  synth::Plan plan{.effects = sketch.effects};
  for (const synth::Instrument& instrument : sketch.instruments) plan.parts.push_back({instrument});
  for (const Stroke& stroke : sketch.strokes) {
    addNotesOf(stroke, sketch.seed, plan.parts[stroke.instrument].notes);
  }
  return plan;
}

}  // namespace uisfx::fit
