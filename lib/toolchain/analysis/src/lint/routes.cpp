#include "lint/routes.hpp"

#include <cmath>
#include <set>

namespace uisfx::analysis {

const Route& Routes::ofCategory(const std::string& category) {
  const auto rules = mix_.categories.find(category);
  const bool named = rules != mix_.categories.end() && !rules->second.bus.empty();
  return from(named ? rules->second.bus : category);
}

const Route& Routes::from(const std::string& bus) {
  if (const auto found = known_.find(bus); found != known_.end()) return found->second;
  const auto listed = mix_.buses.find(bus);
  const BusRules rules = listed != mix_.buses.end() ? listed->second : BusRules{};

  Route route;
  double own = rules.mute ? 0 : std::pow(10, rules.gain.value / 20);
  if (bus != "master") {
    if (rules.outputs.empty()) own = 0;
    double sum = 0;
    route.gain = -1;
    // Naming an output twice connects it once.
    for (const std::string& output : std::set(rules.outputs.begin(), rules.outputs.end())) {
      const Route& onward = from(output);
      sum += onward.gain;
      if (onward.gain > route.gain) route = onward;
    }
    route.gain = sum;
  }
  route.gain = own == 0 ? 0 : route.gain * own;
  if (own < route.weakestGain) {
    route.weakest = bus;
    route.weakestGain = own;
  }
  return known_[bus] = route;
}

}  // namespace uisfx::analysis
