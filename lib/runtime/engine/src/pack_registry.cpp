#include "pack_registry.hpp"

#include <uisfx/core/names.hpp>

#include <cmath>

namespace uisfx::engine {

std::uint32_t Names::add(const std::string& name) {
  if (const auto known = find(name)) return *known;
  const auto number = static_cast<std::uint32_t>(size());
  views_.emplace_back(names_.emplace_back(name));
  numbers_[views_.back()] = number;
  return number;
}

Result<LoadedPack> PackRegistry::prepare(const PackInfo& info, std::uint64_t seed) {
  LoadedPack pack{{}, info.mix};
  for (const CueInfo& cue : info.cues) {
    const auto& distance = cue.rules.distance;
    if (std::isnan(cue.rules.cooldown.value) ||
        (distance &&
         !(distance->min >= 0 && distance->min <= distance->max && std::isfinite(distance->max)))) {
      return Failure{"the cooldown or distances of cue '" + cue.name + "' in pack '" + info.name +
                     "' make no sense"};
    }
    const std::uint32_t number = cues.add(cue.name);
    if (number == history.size()) history.push_back({TakeOrder(seedOf(cue.name) ^ seed)});
    const auto listed = info.mix.categories.find(cue.category);
    const auto category = listed == info.mix.categories.end() ? CategoryRules{} : listed->second;
    pack.cues[number] = {categories.add(cue.category), cue.loop, cue.rules, category.limit,
                         category.fade};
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
