#pragma once

#include <uisfx/core/playback_rules.hpp>

#include <map>
#include <string>
#include <vector>

// How the buses of a mix feed each other.
namespace uisfx {

inline constexpr const char* kMasterBus = "master";

/// The rules of `bus`, or the defaults. The master has no outputs unless it is given others.
BusRules rulesOfBus(const MixRules& mix, const std::string& bus);

/// The bus that a category's voices feed.
const std::string& busOfCategory(const MixRules& mix, const std::string& category);

struct BusChains {
  /// For the master, each listed bus and each that those feed: the longest chain of buses after it.
  /// Only the master has 0.
  std::map<std::string, int> depths;
  /// Buses that feed each other, the first again at the end. If there are any, `depths` is partial.
  std::vector<std::string> cycle;

  /// "a -> b -> a".
  std::string spellCycle() const;
};

BusChains chainsOf(const MixRules& mix);

}  // namespace uisfx
