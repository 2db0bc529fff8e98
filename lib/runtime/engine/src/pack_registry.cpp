#include "pack_registry.hpp"

#include <uisfx/core/names.hpp>

#include <cmath>

namespace uisfx::engine {

std::uint32_t Names::add(const std::string& name) {
  const auto [entry, added] = numbers_.try_emplace(name);
  if (added) {
    entry->second = static_cast<std::uint32_t>(size());
    names_.push_back(&entry->first);
  }
  return entry->second;
}

Result<PackCue> PackRegistry::prepare(const CueInfo& cue, std::string_view pack,
                                      const MixRules& mix, std::uint64_t seed) {
  const auto& distance = cue.rules.distance;
  if (std::isnan(cue.rules.cooldown.value) ||
      (distance &&
       !(distance->min >= 0 && distance->min <= distance->max && std::isfinite(distance->max)))) {
    return Failure{"the cooldown or distances of cue '" + cue.name + "' in pack '" +
                   std::string(pack) + "' make no sense"};
  }
  if (cues.add(cue.name) == history.size()) history.push_back({TakeOrder(seedOf(cue.name) ^ seed)});
  const auto listed = mix.categories.find(cue.category);
  const auto category = listed == mix.categories.end() ? CategoryRules{} : listed->second;
  return PackCue{categories.add(cue.category), cue.loop, cue.rules, category.limit, category.fade};
}

Result<LoadedPack> PackRegistry::prepare(const PackInfo& info, std::uint64_t seed) {
  LoadedPack pack{{}, info.mix};
  for (const CueInfo& cue : info.cues) {
    Result<PackCue> prepared = prepare(cue, info.name, info.mix, seed);
    if (!prepared) return prepared.failure();
    pack.cues[cues.add(cue.name)] = std::move(*prepared);
  }
  return pack;
}

Result<PackRegistry::Packs::value_type*> PackRegistry::packNamed(std::string_view name) {
  if (const auto found = packs.find(name); found != packs.end()) return &*found;
  std::vector<std::string> names;
  for (const auto& pack : packs) names.push_back(pack.first);
  return Failure{"the engine has no pack '" + std::string(name) + "'" + didYouMean(name, names)};
}

}  // namespace uisfx::engine
