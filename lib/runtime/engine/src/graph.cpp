#include "graph.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace uisfx::engine {
namespace {

constexpr Decibels kLoudestBus{60};

/// Turns each bus's depth into its place: by depth and then name, so that silent buses never change
/// the order of the others' sums.
void putInOrder(NameNumbers& buses) {
  std::vector<std::uint32_t> places(buses.size() + 1);
  for (const auto& [name, depth] : buses) ++places[depth];
  std::uint32_t deeper = 0;
  for (std::size_t depth = places.size(); depth-- > 0;) {
    deeper += std::exchange(places[depth], deeper);
  }
  for (auto& [name, depth] : buses) depth = places[depth]++;
}

bool hasNaN(const BusRules& rules) {
  return std::isnan(rules.gain.value) || std::ranges::any_of(rules.ducks, [](const Duck& duck) {
           return std::isnan(duck.gain.value + duck.attack.value + duck.release.value);
         });
}

/// For each bus, whether its sound gets through the bus `target` with no mute on the way.
std::vector<std::uint8_t> busesHeardAt(const Graph& graph, std::size_t target) {
  std::vector<std::uint8_t> heard(graph.buses.size());
  for (std::size_t i = target + 1; i-- > 0;) {
    const Bus& bus = graph.buses[i];
    const auto leadsThere = [&](std::uint32_t output) { return heard[output] != 0; };
    heard[i] = bus.gain > 0 && (i == target || std::ranges::any_of(bus.outputs, leadsThere));
  }
  return heard;
}

void addDuckers(Graph& graph, const MixRules& mix, const NameNumbers& places, int sampleRate) {
  const auto audible = busesHeardAt(graph, graph.buses.size() - 1);
  for (const auto& [name, rules] : mix.buses) {
    for (const Duck& rule : rules.ducks) {
      std::vector<std::uint8_t> triggers(graph.busOfCategory.size());
      if (const auto by = places.find(rule.by); by != places.end() && audible[by->second] != 0) {
        const auto heard = busesHeardAt(graph, by->second);
        for (std::size_t i = 0; i < triggers.size(); ++i)
          triggers[i] = heard[graph.busOfCategory[i]];
      }
      graph.buses[places.find(name)->second].ducks.push_back(
          &graph.ducks.emplace_back(name, rule, std::move(triggers), sampleRate));
    }
  }
}

}  // namespace

Result<std::unique_ptr<Graph>> flatten(const MixRules& mix,
                                       std::span<const std::string* const> categories,
                                       int sampleRate) {
  BusChains chains = chainsOf(mix);
  if (!chains.cycle.empty()) return Failure{"the buses would form a cycle: " + chains.spellCycle()};
  if (!outputsOfBus(mix, kMasterBus).empty())
    return Failure{"the master bus cannot feed another bus"};
  NameNumbers& places = chains.depths;
  for (const std::string* category : categories) {
    // A bus that no rule mentions feeds the master.
    const auto [bus, added] = places.try_emplace(busOfCategory(mix, *category));
    if (added) bus->second = 1;
  }
  putInOrder(places);

  auto made = std::make_unique<Graph>(places.size());
  Graph& graph = *made;
  for (const auto& [name, place] : places) {
    const BusRules& rules = rulesOfBus(mix, name);
    if (hasNaN(rules)) return Failure{"a gain or time of bus '" + name + "' is not a number"};
    Bus& bus = graph.buses[place];
    const Decibels gain = std::min(rules.gain, kLoudestBus);
    bus.gain = rules.mute ? 0 : static_cast<float>(maths::toAmplitude(gain));
    bus.softClip = rules.softClip;
    for (const std::string& output : outputsOfBus(mix, name)) {
      // Connecting twice is connecting once.
      const std::uint32_t fed = places.find(output)->second;
      if (std::ranges::count(bus.outputs, fed) == 0) bus.outputs.push_back(fed);
    }
  }
  for (const std::string* category : categories) {
    graph.busOfCategory.push_back(places.find(busOfCategory(mix, *category))->second);
  }
  addDuckers(graph, mix, places, sampleRate);
  return made;
}

}  // namespace uisfx::engine
