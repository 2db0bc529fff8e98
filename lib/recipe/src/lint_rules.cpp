#include <uisfx/recipe/lint_rules.hpp>

#include <vector>

namespace uisfx::recipe {

std::span<const LintRule> lintRules() {
  static const std::vector<LintRule> rules = {
      {"missed-loudness", Unit::Gain, 0.5, 0, 60,
       "How far a cue may fall short of its own `loudness`."},
  };
  return rules;
}

}  // namespace uisfx::recipe
