#include <uisfx/synth/limits.hpp>

namespace uisfx::synth {

std::size_t weightOf(const Instrument& instrument) {
  std::size_t weight = instrument.effects.size();
  for (const Layer& layer : instrument.layers) {
    weight += 4 + layer.filters.size() + layer.envelope.points.size() + layer.bend.points.size();
    for (const Filter& filter : layer.filters) weight += filter.bend.points.size();
    if (const auto* modal = std::get_if<Modal>(&layer.source)) weight += modal->modes.size();
    if (const auto* sum = std::get_if<Additive>(&layer.source)) weight += sum->partials.size();
  }
  return weight;
}

}  // namespace uisfx::synth
