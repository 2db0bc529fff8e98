#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/recipe/pack.hpp>

#include <string>
#include <vector>

namespace uisfx::golden {

/// What a selection names, compiled. Throws Error if that is nothing at all.
struct SelectedPacks {
  explicit SelectedPacks(const Selection& selection);

  /// Throws Error, with the nearest name, if no cue of the packs matches.
  void requireMatch(const std::string& glob) const;
  /// Throws Error if a pack's golden file was recorded from another recipe that still has the name.
  void requireOwnGoldenFiles(const Selection& selection) const;

  std::vector<recipe::Pack> packs;
  /// Golden files that no pack answers to; looked for only when no pack was named.
  std::vector<std::string> orphans;
};

}  // namespace uisfx::golden
