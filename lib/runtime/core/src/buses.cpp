#include <uisfx/core/buses.hpp>

#include <algorithm>

namespace uisfx {
namespace {

constexpr int kBeingExplored = -1;

struct BusVisit {
  std::string bus;
  std::vector<std::string> outputs;
  std::size_t next = 0;
};

/// Depth first, on a stack of its own because a manifest can hold any length of chain.
void explore(BusChains& chains, const MixRules& mix, const std::string& first) {
  std::vector<BusVisit> path;
  const auto enter = [&](const std::string& bus) {
    const auto [known, added] = chains.depths.try_emplace(bus, kBeingExplored);
    if (added) return path.push_back({bus, rulesOfBus(mix, bus).outputs});
    if (known->second != kBeingExplored) return;
    for (const BusVisit& visit : path) {
      if (!chains.cycle.empty() || visit.bus == bus) chains.cycle.push_back(visit.bus);
    }
    chains.cycle.push_back(bus);
  };
  enter(first);
  while (!path.empty() && chains.cycle.empty()) {
    BusVisit& visit = path.back();
    if (visit.next < visit.outputs.size()) {
      enter(visit.outputs[visit.next++]);
      continue;
    }
    int depth = visit.bus == kMasterBus ? 0 : 1;
    for (const std::string& output : visit.outputs)
      depth = std::max(depth, chains.depths[output] + 1);
    chains.depths[visit.bus] = depth;
    path.pop_back();
  }
}

}  // namespace

BusRules rulesOfBus(const MixRules& mix, const std::string& bus) {
  const auto listed = mix.buses.find(bus);
  BusRules rules = listed == mix.buses.end() ? BusRules{} : listed->second;
  if (bus == kMasterBus && rules.outputs == BusRules{}.outputs) rules.outputs.clear();
  return rules;
}

const std::string& busOfCategory(const MixRules& mix, const std::string& category) {
  const auto rules = mix.categories.find(category);
  return rules == mix.categories.end() || rules->second.bus.empty() ? category : rules->second.bus;
}

std::string BusChains::spellCycle() const {
  std::string text;
  for (const std::string& bus : cycle) text += text.empty() ? bus : " -> " + bus;
  return text;
}

BusChains chainsOf(const MixRules& mix) {
  BusChains chains;
  explore(chains, mix, kMasterBus);
  for (const auto& bus : mix.buses) {
    if (chains.cycle.empty()) explore(chains, mix, bus.first);
  }
  return chains;
}

}  // namespace uisfx
