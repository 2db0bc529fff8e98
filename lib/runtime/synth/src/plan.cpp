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
    const double source =
        std::visit([&](const auto& each) { return costOf(each, voice); }, voice.layer.source);
    const double filters = kPerFilter * static_cast<double>(voice.layer.filters.size());
    work += kSetUp + voice.duration.value * (2 + source + filters);
    duration = std::max(duration, voice.end());
  }

  void add(const std::vector<Effect>& effects) {
    for (const Effect& effect : effects) {
      duration = duration + std::visit([](const auto& each) { return tailOf(each); }, effect);
      work += duration.value * std::visit([](const auto& each) { return costOf(each); }, effect);
    }
  }
};

Extent extentOf(const Plan& plan) {
  Extent whole;
  for (const Part& part : plan.parts) {
    Extent extent;
    for (const Note& note : part.notes) {
      for (const Layer& layer : part.instrument->layers) extent.add(Voice(layer, note));
    }
    extent.add(part.instrument->effects);
    whole = {std::max(whole.duration, extent.duration), whole.work + extent.work};
  }
  whole.add(plan.effects);
  return whole;
}

}  // namespace

Seconds durationOf(const Plan& plan) { return extentOf(plan).duration; }
double workOf(const Plan& plan) { return extentOf(plan).work; }

}  // namespace uisfx::synth
