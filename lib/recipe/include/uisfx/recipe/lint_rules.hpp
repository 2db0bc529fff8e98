#pragma once

#include <uisfx/recipe/units.hpp>

#include <span>
#include <string_view>

namespace uisfx::recipe {

/// A check of `uisfx-recipe lint`, which a pack can tune and a cue can waive.
struct LintRule {
  std::string_view name;
  Unit unit = Unit::Plain;
  double threshold = 0;  ///< The default.
  double min = 0;        ///< Equal to `max` for a rule that has no threshold to set.
  double max = 0;
  std::string_view help;
};

std::span<const LintRule> lintRules();

}  // namespace uisfx::recipe
