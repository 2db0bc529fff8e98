#include <uisfx/core/error.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/fit/fit.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "refining/knobs.hpp"
#include "scope.hpp"
#include "search.hpp"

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

/// The distance cuts off a soft start, which brings all that follows forward. This puts it back.
Sketch makeUpForCut(Sketch sketch) {
  const Seconds cut = prepare(synth::synthesize(planOf(sketch), kRate)).skipped;
  const auto delay = [&](Seconds& time) { time = {roundedTo((time + cut).value, 0.0001)}; };
  for (Stroke& stroke : sketch.strokes)
    delay(stroke.note.at.value > 0 ? stroke.note.at : stroke.note.length);
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) {
    if (firstStrokeOf(sketch, i).note.at.value > 0) continue;
    for (synth::Layer& layer : sketch.instruments[i].layers) {
      if (layer.delay.value > 0) delay(layer.delay);
    }
  }
  return sketch;
}

/// Goes by way of the text, so that the distance is that of the file.
Fit judge(Sketch sketch, const Recording& recording, const RecipeNames& names) {
  constexpr Decibels kClose{4};
  constexpr Decibels kFair{6.5};
  Fit fit{.recipe = recipeText(sketch, names)};
  fit.sketch = std::move(sketch);
  const std::string file = names.pack + ".yaml";
  const recipe::Pack pack = recipe::Compiler({.replacements = {{file, fit.recipe}}}).compile(file);
  fit.sound = toAudio(synth::TakeRenderer({}).render(pack.at(names.cue).takes.front()).pcm);
  fit.distance = distance(recording, prepare(fit.sound));
  if (fit.distance <= kFair) fit.verdict = fit.distance <= kClose ? Verdict::Close : Verdict::Fair;
  return fit;
}

}  // namespace

Fit fitRecording(const Recording& recording, const FitOptions& options) {
  if (recording.samples.empty()) throw Error("it is silent");
  const Target target(recording);
  if (target.length > kLongestFitted) {
    throw Error(
        fmt::format("it sounds for {:.1f} s, and at most {:g} s can be fitted; cut out one sound",
                    target.length.value, kLongestFitted.value));
  }
  std::optional<Fit> best;
  for (Sketch& sketch : search(recording, target, options)) {
    if (sketch.strokes.empty()) continue;
    putStrongestFirst(sketch, target.frames);
    levelLayers(sketch);
    nameStruckLayers(sketch);
    if (recording.stereo) widenRoom(sketch);
    for (const Sketch& timed : {sketch, makeUpForCut(sketch)}) {
      Fit fit = judge(timed, recording, options.names);

      if (fit.recipe.size() > options.mostBytes) continue;
      if (!best || fit.distance < best->distance) best = std::move(fit);
    }
  }
  if (!best) throw Error("no recipe of that length was found");
  return std::move(*best);
}

}  // namespace uisfx::fit
