// The spectrograms are differentiated once, backwards, which gives the slope of the loss by each
// frame of the sound. A knob's slope is then that signal times the change that a small turn makes
// in its own scope, so it costs one small render and no transform.
#include "refining/refine.hpp"

#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "refining/minimise.hpp"

namespace uisfx::fit {
namespace {

using KnobKind = Knob::Kind;

double project(std::span<const float> slopes, const Excerpt& excerpt) {
  return dsp::kernels().dot(excerpt.samples, slopes.data() + excerpt.start);
}

/// The effects are linear and steady, so slopes pass back through them as sound does, reversed.
std::vector<float> slopesBeforeEffects(ScopeRenderer& renderer, const Sketch& sketch,
                                       std::span<const float> slopes) {
  if (sketch.effects.empty()) return {slopes.begin(), slopes.end()};
  const auto isSet = [](float slope) { return slope != 0; };
  const auto last = std::find_if(slopes.rbegin(), slopes.rend(), isSet);
  std::vector<float> before = renderer.through(sketch.effects, {last, slopes.rend()});
  std::ranges::reverse(before);
  before.resize(slopes.size());
  return before;
}

void findSlopes(Canvas& canvas, const Sketch& sketch, std::span<const Knob> knobs,
                std::span<double> slopes) {
  ScopeRenderer& renderer = canvas.renderer();
  const std::span<const float> wetSlopes = canvas.slopes();
  const std::vector<float> drySlopes = slopesBeforeEffects(renderer, sketch, wetSlopes);
  Excerpt whole;
  const auto projected = [&](const Scope& scope) {
    if (scope != Scope{}) return project(drySlopes, renderer.dry(sketch, scope));
    if (whole.samples.empty()) {
      whole = renderer.dry(sketch, scope);
      whole.samples.resize(wetSlopes.size() - whole.start);
    }
    return project(wetSlopes, {whole.start, renderer.through(sketch.effects, whole.samples)});
  };
  double unturned = 0;
  for (std::size_t i = 0; i < knobs.size(); ++i) {
    const Knob& knob = knobs[i];
    if (i == 0 || knob.scope != knobs[i - 1].scope) unturned = projected(knob.scope);
    const double value = *knob.value;
    double slope = unturned * std::numbers::ln10 / 20;
    if (knob.kind != KnobKind::Gain) {
      const double probe = knob.moved(value, knob.probe) < knob.high ? knob.probe : -knob.probe;
      *knob.value = knob.moved(value, probe);
      slope = (projected(knob.scope) - unturned) / probe;
      *knob.value = value;
    }
    const bool stuck = slope > 0 ? value <= knob.low : value >= knob.high;
    slopes[i] = stuck ? 0 : slope * knob.stride;
  }
}

/// Walks on while it helps, and takes smaller steps when it does not.
double shiftMoment(Canvas& canvas, const Sketch& sketch, const Knob& knob, const Scope& scope,
                   double loss) {
  constexpr int kMostTries = 7;
  double step = knob.stride;
  int misses = 0;
  for (int tries = 0; tries < kMostTries && std::abs(step) >= knob.grain / 2; ++tries) {
    const double before = *knob.value;
    *knob.value = knob.rounded(knob.moved(before, step));
    const double tried = *knob.value == before ? loss : canvas.tryChange(sketch, scope);
    if (tried < loss) {
      loss = tried;
      misses = 1;
      step *= 1.5;
      continue;
    }
    *knob.value = before;
    step *= ++misses % 2 == 0 ? 0.3 : -1;
  }
  return loss;
}

}  // namespace

double descend(Canvas& canvas, Sketch& sketch, const Scope& scope, const KnobLimits& limits,
               int evaluations) {
  std::vector<Knob> knobs = knobsOf(sketch, scope, limits);
  std::erase_if(knobs, [](const Knob& knob) { return knob.kind == KnobKind::Moment; });
  if (knobs.empty()) return canvas.tryChange(sketch, scope);
  std::vector<double> starts;
  starts.reserve(knobs.size());
  for (const Knob& knob : knobs) starts.push_back(*knob.value);
  const auto turnTo = [&](std::span<const double> point) {
    for (std::size_t i = 0; i < knobs.size(); ++i) {
      *knobs[i].value = knobs[i].moved(starts[i], point[i] * knobs[i].stride);
    }
  };
  double least = std::numeric_limits<double>::infinity();
  const Objective objective{
      [&](std::span<const double> point) {
        turnTo(point);
        const double loss = canvas.tryChange(sketch, scope);
        least = std::min(least, loss);
        return loss;
      },
      [&](std::span<double> slopes) { findSlopes(canvas, sketch, knobs, slopes); }};
  turnTo(minimise(objective, knobs.size(), evaluations));
  return least;
}

double shiftMoments(Canvas& canvas, Sketch& sketch, const Scope& scope, const KnobLimits& limits,
                    double loss) {
  for (const Knob& knob : knobsOf(sketch, scope, limits)) {
    if (knob.kind == KnobKind::Moment) loss = shiftMoment(canvas, sketch, knob, scope, loss);
  }
  return loss;
}

void shiftAllMoments(Canvas& canvas, const KnobLimits& limits) {
  Sketch sketch = canvas.sketch();
  for (const Knob& knob : knobsOf(sketch, {}, limits)) {
    if (knob.kind != KnobKind::Moment) continue;
    const double loss = shiftMoment(canvas, sketch, knob, knob.scope, canvas.loss());
    if (loss < canvas.loss()) canvas.keepChange(sketch, knob.scope);
  }
}

}  // namespace uisfx::fit
