#pragma once

#include <uisfx/core/names.hpp>
#include <uisfx/core/playback_rules.hpp>

#include <span>
#include <string>
#include <vector>

// How the buses of a mix feed each other.
namespace uisfx {

inline constexpr const char* kMasterBus = "master";

/// The rules of `bus`, or the defaults.
const BusRules& rulesOfBus(const MixRules& mix, const std::string& bus);
/// As its rules say, except that the master has none unless it is given others.
std::span<const std::string> outputsOfBus(const MixRules& mix, const std::string& bus);

/// The bus that a category's voices feed.
const std::string& busOfCategory(const MixRules& mix, const std::string& category);

struct BusChains {
  /// For the master, each listed bus and each that those feed: the longest chain of buses after it.
  /// Only the master has 0.
  NameNumbers depths;
  /// Buses that feed each other, the first again at the end. If there are any, `depths` is partial.
  std::vector<std::string> cycle;

  /// "a -> b -> a".
  std::string spellCycle() const;
};

BusChains chainsOf(const MixRules& mix);

}  // namespace uisfx
