#include <uisfx/core/buses.hpp>

#include <algorithm>

namespace uisfx {
namespace {

constexpr std::uint32_t kBeingExplored = ~0U;

struct BusVisit {
  NameNumbers::value_type* bus;
  std::size_t next = 0;
};

/// Depth first, on a stack of its own because a manifest can hold any length of chain.
void explore(BusChains& chains, const MixRules& mix, const std::string& first) {
  std::vector<BusVisit> path;
  for (const std::string* entering = &first;;) {
    if (entering != nullptr) {
      const auto [known, added] = chains.depths.try_emplace(*entering);
      if (added) {
        known->second = kBeingExplored;
        path.push_back({&*known});
      } else if (known->second == kBeingExplored) {
        path.push_back({&*known});
        for (const BusVisit& visit : path) {
          if (!chains.cycle.empty() || visit.bus == &*known) {
            chains.cycle.push_back(visit.bus->first);
          }
        }
        return;
      }
    }
    if (path.empty()) return;
    BusVisit& visit = path.back();
    const auto outputs = outputsOfBus(mix, visit.bus->first);
    entering = visit.next < outputs.size() ? &outputs[visit.next++] : nullptr;
    if (entering != nullptr) continue;
    std::uint32_t depth = visit.bus->first == kMasterBus ? 0 : 1;
    for (const std::string& output : outputs) {
      depth = std::max(depth, chains.depths.find(output)->second + 1);
    }
    visit.bus->second = depth;
    path.pop_back();
  }
}

}  // namespace

const BusRules& rulesOfBus(const MixRules& mix, const std::string& bus) {
  static const BusRules kDefaults;
  const auto listed = mix.buses.find(bus);
  return listed == mix.buses.end() ? kDefaults : listed->second;
}

std::span<const std::string> outputsOfBus(const MixRules& mix, const std::string& bus) {
  const std::vector<std::string>& outputs = rulesOfBus(mix, bus).outputs;
  if (bus == kMasterBus && outputs.size() == 1 && outputs.front() == bus) return {};
  return outputs;
}

const std::string& busOfCategory(const MixRules& mix, const std::string& category) {
  const auto rules = mix.categories.find(category);
  return rules == mix.categories.end() || rules->second.bus.empty() ? category : rules->second.bus;
}

std::string BusChains::spellCycle() const {
  std::string text;
  for (const std::string& bus : cycle) text.append(text.empty() ? "" : " -> ").append(bus);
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
