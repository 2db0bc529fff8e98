#include <uisfx/synth/plan.hpp>

#include <algorithm>

#include "effects/effects.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

struct Extent {
  Seconds duration;
  double work = 0;

  void add(const Voice& voice) {
    constexpr double kSetUp = 0.3;
    constexpr double kPerFilter = 20;
    constexpr double kLevelCurve = 4;
    const Layer& layer = voice.layer;
    const double source =
        std::visit([&](const auto& each) { return costOf(each, voice); }, layer.source);
    const double filters =
        kPerFilter * static_cast<double>(layer.filters.size() + (layer.dull > 0 ? 1 : 0));
    const double envelope = layer.envelope.points.empty() ? 2 : 2 + kLevelCurve;
    work += kSetUp + voice.duration.value * (envelope + source + filters);
    duration = std::max(duration, voice.end());
  }

  void add(const std::vector<Effect>& effects, std::optional<Seconds> loop) {
    // A whole turn is followed however little of it sounds, once the follower has settled.
    const Seconds turn = loop ? *loop + Seconds{0.5} : Seconds{};
    const auto addOne = [&]<class Kind>(const Kind& effect) {
      duration = duration + tailOf(effect);
      work += (kFollowsLevel<Kind> ? duration + turn : duration).value * costOf(effect);
    };
    for (const Effect& effect : effects) std::visit(addOne, effect);
  }
};

Extent extentOf(const Plan& plan) {
  Extent whole;
  for (const Part& part : plan.parts) {
    Extent extent;
    for (const Note& note : part.notes) {
      for (const Layer& layer : part.instrument->layers) {
        if (!layer.mute) extent.add(Voice(layer, note));
      }
    }
    extent.add(part.instrument->effects, plan.loop);
    whole = {std::max(whole.duration, extent.duration), whole.work + extent.work};
  }
  whole.add(plan.effects, plan.loop);
  if (masteringLimitOf(plan) != nullptr) {
    whole.work += (whole.duration + plan.loop.value_or(Seconds{})).value * kMasteringLimitCost;
  }
  return whole;
}

}  // namespace

const Limit* masteringLimitOf(const Plan& plan) {
  const Limit* found = nullptr;
  const auto search = [&](const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
      const auto* limit = std::get_if<Limit>(&effect);
      if (limit != nullptr && !limit->amount) found = limit;
    }
  };
  for (const Part& part : plan.parts) search(part.instrument->effects);
  search(plan.effects);
  return found;
}

Seconds durationOf(const Plan& plan) { return extentOf(plan).duration; }
double workOf(const Plan& plan) { return extentOf(plan).work; }

}  // namespace uisfx::synth
