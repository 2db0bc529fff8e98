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
    Fit fit = judge(std::move(sketch), recording, options.names);
    if (!best || fit.distance < best->distance) best = std::move(fit);
  }
  if (!best) throw Error("nothing in it could be fitted");
  return std::move(*best);
}

}  // namespace uisfx::fit
