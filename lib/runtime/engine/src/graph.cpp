#include "graph.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/core/error.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace uisfx::engine {
namespace {

constexpr Decibels kLoudestBus{60};

struct GraphNode {
  BusRules rules;
  bool entered = false;
  int depth = -1;  ///< The longest chain of buses after this one, once it is known.
  std::uint32_t index = 0;
};
using GraphNodes = std::map<std::string, GraphNode>;

struct GraphStep {
  GraphNodes::iterator node;
  std::size_t nextOutput = 0;
};

[[noreturn]] void refuseCycle(const std::vector<GraphStep>& path, const std::string& again) {
  std::string cycle;
  for (const GraphStep& step : path) {
    if (!cycle.empty() || step.node->first == again) cycle += step.node->first + " -> ";
  }
  throw Error("the buses would form a cycle: " + cycle + again);
}

/// Depth first, on a stack of its own because a manifest can hold any length of chain.
void explore(GraphNodes& nodes, const MixRules& mix, const std::string& first) {
  std::vector<GraphStep> path;
  const auto enter = [&](const std::string& name) {
    const auto node = nodes.try_emplace(name).first;
    if (node->second.depth >= 0) return;
    if (node->second.entered) refuseCycle(path, name);
    node->second = {rulesOfBus(mix, name), true};
    path.push_back({node});
  };
  enter(first);
  while (!path.empty()) {
    GraphNode& node = path.back().node->second;
    if (path.back().nextOutput < node.rules.outputs.size()) {
      enter(node.rules.outputs[path.back().nextOutput++]);
      continue;
    }
    node.depth = path.back().node->first == kMasterBus ? 0 : 1;
    for (const std::string& output : node.rules.outputs) {
      node.depth = std::max(node.depth, nodes.at(output).depth + 1);
    }
    path.pop_back();
  }
}

const std::string& busNameOf(const MixRules& mix, const std::string& category) {
  const auto rules = mix.categories.find(category);
  return rules == mix.categories.end() || rules->second.bus.empty() ? category : rules->second.bus;
}

Bus compileBus(const std::string& name, const BusRules& rules, const GraphNodes& nodes) {
  if (std::isnan(rules.gain.value)) throw Error("the gain of bus '" + name + "' is not a number");
  const Decibels gain{std::min(rules.gain.value, kLoudestBus.value)};
  Bus bus{rules.mute ? 0 : static_cast<float>(maths::toAmplitude(gain)), rules.softClip};
  for (const std::string& output : rules.outputs) bus.outputs.push_back(nodes.at(output).index);
  // Connecting twice is connecting once.
  std::sort(bus.outputs.begin(), bus.outputs.end());
  bus.outputs.erase(std::unique(bus.outputs.begin(), bus.outputs.end()), bus.outputs.end());
  return bus;
}

}  // namespace

BusRules rulesOfBus(const MixRules& mix, const std::string& bus) {
  const auto listed = mix.buses.find(bus);
  BusRules rules = listed == mix.buses.end() ? BusRules{} : listed->second;
  if (bus == kMasterBus && rules.outputs == BusRules{}.outputs) rules.outputs.clear();
  return rules;
}

Graph flatten(const MixRules& mix, const std::vector<std::string>& categories) {
  GraphNodes nodes;
  explore(nodes, mix, kMasterBus);
  if (nodes.size() > 1) throw Error("the master bus cannot feed another bus");
  for (const auto& bus : mix.buses) explore(nodes, mix, bus.first);
  for (const std::string& category : categories) explore(nodes, mix, busNameOf(mix, category));

  // By depth and then name, so that silent buses never change the order of the others' sums.
  std::vector<GraphNodes::value_type*> order;
  for (auto& node : nodes) order.push_back(&node);
  std::stable_sort(order.begin(), order.end(),
                   [](const auto* a, const auto* b) { return a->second.depth > b->second.depth; });

  Graph graph;
  for (std::uint32_t i = 0; i < order.size(); ++i) order[i]->second.index = i;
  for (const auto* node : order) {
    graph.buses.push_back(compileBus(node->first, node->second.rules, nodes));
  }
  for (const std::string& category : categories) {
    graph.busOfCategory.push_back(nodes.at(busNameOf(mix, category)).index);
  }
  graph.blocks.resize(order.size());
  graph.fed.resize(order.size());
  return graph;
}

}  // namespace uisfx::engine
