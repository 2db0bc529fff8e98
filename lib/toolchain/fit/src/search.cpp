// The search runs in stages, from a lenient loss to one that is nearly the distance. In each, two
// rivals grow the same sketch with different luck, side by side, and the better one goes on.
#include "search.hpp"

#include <uisfx/platform/parallel.hpp>

#include <algorithm>
#include <cmath>

#include "growing/grower.hpp"
#include "growing/melody.hpp"
#include "refining/refine.hpp"
#include "writing/tidy.hpp"

namespace uisfx::fit {
namespace {

constexpr std::size_t kRivals = 2;

struct Stage {
  Leniency leniency;
  double work = 0;   ///< Its share of the whole.
  double bytes = 0;  ///< The share of the recipe that may be used by its end.
};

constexpr std::array<Stage, 4> kStages{{{{0.03F, 3, false}, 0.2, 0.4},
                                        {{0.01F, 1}, 0.25, 0.7},
                                        {{0, 0.3F}, 0.22, 0.9},
                                        {{0, 0}, 0.2, 1}}};
constexpr double kFinishingWork = 0.13;
/// Under this loss, a stage that found nothing makes the next ones give up sooner.
constexpr double kGoodEnough = 2.2;

/// One rival's part in one stage.
struct Turn {
  std::size_t stage = 0;
  std::size_t rival = 0;
  double work = 0;
  int patience = 0;  ///< How many rounds in a row may find nothing.
};

/// The work that one rival may do in all. A longer sound gets more, though not in proportion.
double workFor(const Target& target) {
  return 1.8e9 * std::clamp(std::sqrt(target.length.value / 0.3), 0.6, 2.5);
}

void refineAll(Canvas& canvas, const KnobLimits& limits, int evaluations) {
  Sketch sketch = canvas.sketch();
  descend(canvas, sketch, {}, limits, evaluations);
  canvas.keepChange(std::move(sketch), {});
}

/// Repeats a step until the work reaches `until` or the step has failed too often in a row. All the
/// knobs are turned together now and then, for a fixed share of the work.
template <class Step>
void keepGrowing(Canvas& canvas, const KnobLimits& limits, double until, int patience, Step step) {
  constexpr double kGrowingToRefining = 2;
  double nextRefining = 0;
  KnobLimits quick = limits;
  quick.effectsAreFixed = true;
  for (int failures = 0; failures < patience && canvas.work() < until;) {
    failures = step() ? 0 : failures + 1;
    if (failures > 0 || canvas.work() < nextRefining) continue;
    const double before = canvas.work();
    refineAll(canvas, quick, 8);
    nextRefining = canvas.work() + kGrowingToRefining * (canvas.work() - before);
  }
}

/// Clear tones come first, or noise would be spread over them.
void growTones(Canvas& canvas, Grower& grower, const Brief& brief, double work) {
  if (!canvas.sketch().strokes.empty()) {
    refineAll(canvas, brief.limits, 10);
    shiftAllMoments(canvas, brief.limits);
    prune(canvas, priceOfAByte(canvas.loss()));
  }
  keepGrowing(canvas, brief.limits, work, 3, [&] { return grower.addClearTone(); });
}

void grow(Canvas& canvas, const Brief& brief, const Turn& turn) {
  const bool first = turn.stage == 0;
  Grower grower(canvas, brief, deriveSeed(turn.stage, turn.rival));
  if (first) {
    growTones(canvas, grower, brief, turn.work * 0.6);
  } else {
    grower.keepSeeds();
    grower.markOnset();
    refineAll(canvas, brief.limits, 8);
  }
  // A room must come before layers have taken its place, and one rival shows life without it.
  if (turn.rival == 1 && turn.stage < 2) grower.addRoom();
  int round = 0;
  keepGrowing(canvas, brief.limits, turn.work * 0.8, turn.patience, [&] {
    const bool added = grower.addAnything();
    const bool varied = ++round % 2 == 0 && grower.vary();
    return (!first && grower.addEq()) || added || varied;
  });
  shiftAllMoments(canvas, brief.limits);
  refineAll(canvas, brief.limits, 10);
  prune(canvas, priceOfAByte(canvas.loss()));

  Sketch sketch = canvas.sketch();
  putInOrder(sketch, brief.cue);
  canvas.keepChange(std::move(sketch), {});
}

/// Pitches are rounded first, so that the other knobs can make up for it.
Sketch finish(Canvas& canvas, const Brief& brief, const FitOptions& options, double work) {
  Sketch sketch = canvas.sketch();

  roundPitches(sketch, brief.limits);
  canvas.keepChange(sketch, {});
  KnobLimits limits = brief.limits;
  limits.pitchesAreFixed = true;
  for (double before = canvas.loss() + 1; canvas.work() < work && canvas.loss() < before - 0.005;) {
    before = canvas.loss();
    refineAll(canvas, limits, 25);
    shiftAllMoments(canvas, limits);
  }
  // The length was only estimated until now.
  constexpr double kHighestPrice = 1;
  for (double price = priceOfAByte(canvas.loss());; prune(canvas, price *= 1.5)) {
    sketch = presented(canvas.sketch(), canvas.target(), limits);
    const bool fits = recipeText(sketch, options.names).size() <= options.mostBytes;
    if (fits || price > kHighestPrice) return sketch;
  }
}

}  // namespace

std::vector<Sketch> search(const Recording& recording, const Target& target,
                           const FitOptions& options) {
  const Features features = analyse(recording);
  const double work = workFor(target) * options.effort;
  const double bytes = 0.97 * static_cast<double>(options.mostBytes) -
                       static_cast<double>(recipeText({}, options.names).size() - bytesOf({}));
  Brief brief{features, knobLimitsOf(features, target.length), options.names.cue};
  std::vector<Sketch> rivals(kRivals, melodyOf(features));
  putInOrder(rivals.front(), brief.cue);

  double done = 0;
  bool fruitful = true;
  for (std::size_t stage = 0; stage < kStages.size(); ++stage) {
    if (options.onProgress) options.onProgress(done);
    const Loss loss(target, kStages[stage].leniency);
    const Sketch start = rivals.front();
    brief.mostBytes = bytes * kStages[stage].bytes;
    std::array<double, kRivals> losses{};
    parallelFor(kRivals, options.jobs, [&](std::size_t rival) {
      Canvas canvas(loss, start);
      grow(canvas, brief, {stage, rival, work * kStages[stage].work, fruitful ? 12 : 3});
      rivals[rival] = canvas.sketch();
      losses[rival] = canvas.loss();
    });
    const double price = priceOfAByte(std::ranges::min(losses));
    const auto costOf = [&](std::size_t rival) {
      return losses[rival] + price * static_cast<double>(bytesOf(rivals[rival]));
    };
    if (costOf(1) < costOf(0)) std::swap(rivals[0], rivals[1]);
    fruitful = losses[0] > kGoodEnough || bytesOf(rivals.front()) > bytesOf(start) + 30;
    done += kStages[stage].work;
  }

  if (options.onProgress) options.onProgress(done);
  const Loss loss(target, {});
  std::erase_if(rivals, [](const Sketch& sketch) { return sketch.strokes.empty(); });
  parallelFor(rivals.size(), options.jobs, [&](std::size_t rival) {
    Canvas canvas(loss, rivals[rival]);
    rivals[rival] = finish(canvas, brief, options, work * kFinishingWork);
  });
  return rivals;
}

}  // namespace uisfx::fit
