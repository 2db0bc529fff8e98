#include <algorithm>
#include <numeric>

#include "writing/tidy.hpp"

namespace uisfx::fit {
namespace {

void putStrongestFirst(Sketch& sketch, std::size_t frames) {
  std::vector<double> energies;
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) {
    const std::vector<float> sound = ScopeRenderer(frames).dry(sketch, {i}).samples;
    energies.push_back(std::inner_product(sound.begin(), sound.end(), sound.begin(), 0.0));
  }
  const std::size_t strongest = std::ranges::max_element(energies) - energies.begin();
  std::swap(sketch.instruments.front(), sketch.instruments[strongest]);
  for (Stroke& stroke : sketch.strokes) {
    if (stroke.instrument == 0 || stroke.instrument == strongest) {
      stroke.instrument = strongest - stroke.instrument;
    }
  }
}

/// Mastering sets the level, so the loudest layer may as well be at 0 dB.
void levelLayers(Sketch& sketch) {
  Decibels top{-1000};
  for (const synth::Instrument& instrument : sketch.instruments) {
    top = std::max(top, std::ranges::max(instrument.layers, {}, &synth::Layer::gain).gain);
  }
  for (synth::Instrument& instrument : sketch.instruments) {
    for (synth::Layer& layer : instrument.layers)
      layer.gain = std::max(layer.gain - top, Decibels{-120});
  }
}

/// Partials that start at once and all die away are the modes of a struck thing, and sound the
/// same.
void nameStruckLayers(Sketch& sketch) {
  constexpr Seconds kSlowestBlow{0.005};
  const auto dies = [](const synth::Partial& partial) { return partial.decay.has_value(); };
  for (synth::Instrument& instrument : sketch.instruments) {
    for (synth::Layer& layer : instrument.layers) {
      const auto* partials = partialsOf(layer);
      if (partials != nullptr && partials->size() > 1 && std::ranges::all_of(*partials, dies) &&
          layer.envelope.attack < kSlowestBlow && !isGated(layer)) {
        layer.source = synth::Modal{*partials};
      }
    }
  }
}

/// The search is in mono. Width moves some of the room to the sides, which the mix makes up for.
void widenRoom(Sketch& sketch) {
  for (synth::Effect& effect : sketch.effects) {
    auto* room = std::get_if<synth::Reverb>(&effect);
    if (room == nullptr) continue;
    room->width = synth::Reverb().width;
    room->mix = std::min(room->mix + Decibels{2}, Decibels{12});
  }
}

}  // namespace

Sketch presented(Sketch sketch, const Target& target, const KnobLimits& limits) {
  roundTheRest(sketch, limits);
  putStrongestFirst(sketch, target.frames);
  levelLayers(sketch);
  nameStruckLayers(sketch);
  if (target.stereo) widenRoom(sketch);
  return sketch;
}

}  // namespace uisfx::fit
