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
  bool entered = false;
  int depth = -1;  ///< The longest chain of buses after this one, once it is known.
  std::uint32_t index = 0;
};
using GraphNodes = std::map<std::string, GraphNode>;

struct GraphStep {
  GraphNodes::iterator node;
  std::size_t nextOutput = 0;
};

Failure cycleOf(const std::vector<GraphStep>& path, const std::string& again) {
  std::string cycle;
  for (const GraphStep& step : path) {
    if (!cycle.empty() || step.node->first == again) cycle += step.node->first + " -> ";
  }
  return Failure{"the buses would form a cycle: " + cycle + again};
}

/// Depth first, on a stack of its own because a manifest can hold any length of chain.
Result<> explore(GraphNodes& nodes, const MixRules& mix, const std::string& first) {
  std::vector<GraphStep> path;
  const auto enter = [&](const std::string& name) {
    const auto node = nodes.try_emplace(name).first;
    if (node->second.depth >= 0) return true;
    if (node->second.entered) return false;
    node->second = {rulesOfBus(mix, name), true};
    path.push_back({node});
    return true;
  };
  enter(first);
  while (!path.empty()) {
    GraphNode& node = path.back().node->second;
    if (path.back().nextOutput < node.rules.outputs.size()) {
      const std::string& output = node.rules.outputs[path.back().nextOutput++];
      if (!enter(output)) return cycleOf(path, output);
      continue;
    }
    node.depth = path.back().node->first == kMasterBus ? 0 : 1;
    for (const std::string& output : node.rules.outputs) {
      node.depth = std::max(node.depth, nodes.at(output).depth + 1);
    }
    path.pop_back();
  }
  return {};
}

const std::string& busNameOf(const MixRules& mix, const std::string& category) {
  const auto rules = mix.categories.find(category);
  return rules == mix.categories.end() || rules->second.bus.empty() ? category : rules->second.bus;
}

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

BusRules rulesOfBus(const MixRules& mix, const std::string& bus) {
  const auto listed = mix.buses.find(bus);
  BusRules rules = listed == mix.buses.end() ? BusRules{} : listed->second;
  if (bus == kMasterBus && rules.outputs == BusRules{}.outputs) rules.outputs.clear();
  return rules;
}

Result<std::unique_ptr<Graph>> flatten(const MixRules& mix,
                                       const std::vector<std::string>& categories, int sampleRate) {
  GraphNodes nodes;
  if (Result<> explored = explore(nodes, mix, kMasterBus); !explored) return explored.failure();
  if (nodes.size() > 1) return Failure{"the master bus cannot feed another bus"};
  for (const auto& [name, rules] : mix.buses) {
    if (hasNaN(rules)) return Failure{"a gain or time of bus '" + name + "' is not a number"};
    if (Result<> explored = explore(nodes, mix, name); !explored) return explored.failure();
  }
  // Those that are left feed the master.
  for (const std::string& category : categories) {
    static_cast<void>(explore(nodes, mix, busNameOf(mix, category)));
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
    graph.busOfCategory.push_back(nodes.at(busNameOf(mix, category)).index);
  }
  graph.blocks.resize(order.size());
  graph.fed.resize(order.size());
  addDuckers(graph, nodes, sampleRate);
  return made;
}

}  // namespace uisfx::engine
