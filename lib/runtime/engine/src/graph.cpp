#include "graph.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace uisfx::engine {
namespace {

constexpr Decibels kLoudestBus{60};

struct GraphNode {
  BusRules rules;
  int depth = 0;
  std::uint32_t index = 0;
};
using GraphNodes = std::map<std::string, GraphNode>;

Bus compileBus(const BusRules& rules, const GraphNodes& nodes) {
  const Decibels gain{std::min(rules.gain.value, kLoudestBus.value)};
  Bus bus{rules.mute ? 0 : static_cast<float>(maths::toAmplitude(gain)), rules.softClip};
  for (const std::string& output : rules.outputs) bus.outputs.push_back(nodes.at(output).index);
  // Connecting twice is connecting once.
  std::sort(bus.outputs.begin(), bus.outputs.end());
  bus.outputs.erase(std::unique(bus.outputs.begin(), bus.outputs.end()), bus.outputs.end());
  return bus;
}

bool hasNaN(const BusRules& rules) {
  return std::isnan(rules.gain.value) || std::ranges::any_of(rules.ducks, [](const Duck& duck) {
           return std::isnan(duck.gain.value + duck.attack.value + duck.release.value);
         });
}

/// For each bus, whether its sound gets through the bus `target` with no mute on the way.
std::vector<bool> busesHeardAt(const Graph& graph, std::size_t target) {
  std::vector<bool> heard(graph.buses.size());
  for (std::size_t i = target + 1; i-- > 0;) {
    const Bus& bus = graph.buses[i];
    const auto leadsThere = [&](std::uint32_t output) -> bool { return heard[output]; };
    heard[i] = bus.gain > 0 && (i == target || std::ranges::any_of(bus.outputs, leadsThere));
  }
  return heard;
}

void addDuckers(Graph& graph, const GraphNodes& nodes, int sampleRate) {
  const std::vector<bool> audible = busesHeardAt(graph, graph.buses.size() - 1);
  for (const auto& [name, node] : nodes) {
    for (const Duck& rule : node.rules.ducks) {
      std::vector<bool> triggers;
      if (const auto by = nodes.find(rule.by); by != nodes.end() && audible[by->second.index]) {
        const std::vector<bool> heard = busesHeardAt(graph, by->second.index);
        for (const std::uint32_t bus : graph.busOfCategory) triggers.push_back(heard[bus]);
      }
      graph.buses[node.index].ducks.push_back(static_cast<std::uint32_t>(graph.ducks.size()));
      graph.ducks.emplace_back(name, rule, std::move(triggers), sampleRate);
    }
  }
}

}  // namespace

Result<std::unique_ptr<Graph>> flatten(const MixRules& mix,
                                       const std::vector<std::string>& categories, int sampleRate) {
  BusChains chains = chainsOf(mix);
  if (!chains.cycle.empty()) return Failure{"the buses would form a cycle: " + chains.spellCycle()};
  if (chains.depths[kMasterBus] > 0) return Failure{"the master bus cannot feed another bus"};
  // A bus that no rule mentions feeds the master.
  for (const std::string& category : categories)
    chains.depths.try_emplace(busOfCategory(mix, category), 1);
  GraphNodes nodes;
  for (const auto& [name, depth] : chains.depths) {
    const GraphNode& node = nodes[name] = {rulesOfBus(mix, name), depth};
    if (hasNaN(node.rules)) return Failure{"a gain or time of bus '" + name + "' is not a number"};
  }

  // By depth and then name, so that silent buses never change the order of the others' sums.
  std::vector<GraphNodes::value_type*> order;
  for (auto& node : nodes) order.push_back(&node);
  std::stable_sort(order.begin(), order.end(),
                   [](const auto* a, const auto* b) { return a->second.depth > b->second.depth; });

  auto made = std::make_unique<Graph>();
  Graph& graph = *made;
  for (std::uint32_t i = 0; i < order.size(); ++i) order[i]->second.index = i;
  for (const auto* node : order) {
    graph.buses.push_back(compileBus(node->second.rules, nodes));
  }
  for (const std::string& category : categories) {
    graph.busOfCategory.push_back(nodes.at(busOfCategory(mix, category)).index);
  }
  graph.blocks.resize(order.size());
  graph.fed.resize(order.size());
  addDuckers(graph, nodes, sampleRate);
  return made;
}

}  // namespace uisfx::engine
