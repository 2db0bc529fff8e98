#pragma once

#include <set>
#include <string>

namespace uisfx::golden {

/// Null if the map has no such key.
template <class Map>
auto* findIn(const Map& map, const std::string& key) {
  const auto found = map.find(key);
  return found != map.end() ? &found->second : nullptr;
}

template <class Map>
std::set<std::string> keysOfBoth(const Map& a, const Map& b) {
  std::set<std::string> keys;
  for (const Map* map : {&a, &b}) {
    for (const auto& entry : *map) keys.insert(entry.first);
  }
  return keys;
}

}  // namespace uisfx::golden
