#include <uisfx/core/error.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/fit/fit.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <fmt/format.h>

#include <algorithm>

#include "refining/knobs.hpp"
#include "scope.hpp"
#include "search.hpp"

namespace uisfx::fit {
namespace {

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
  constexpr Decibels kFair{5};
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
  if (recording.samples.empty()) {
    throw Error(recording.stereo ? "its channels cancel each other; fit one of them"
                                 : "it is silent");
  }
  const Target target(recording);
  if (target.length > kLongestFitted) {
    throw Error(
        fmt::format("it sounds for {:.1f} s, and at most {:g} s can be fitted; cut out one sound",
                    target.length.value, kLongestFitted.value));
  }
  std::optional<Fit> best;
  for (const Sketch& sketch : search(recording, target, options)) {
    for (const Sketch& timed : {sketch, makeUpForCut(sketch)}) {
      Fit fit = judge(timed, recording, options.names);

      if (fit.recipe.size() > options.mostBytes) continue;
      if (!best || fit.distance < best->distance) best = std::move(fit);
    }
  }
  if (!best) throw Error(fmt::format("no recipe of at most {} bytes was found", options.mostBytes));
  return std::move(*best);
}

}  // namespace uisfx::fit
