#pragma once

#include <uisfx/document/diagnostics.hpp>
#include <uisfx/recipe/lint_rules.hpp>
#include <uisfx/recipe/pack.hpp>

#include <string>
#include <string_view>

namespace uisfx::analysis {

const LintRule& ruleNamed(std::string_view name);

/// A measure that is over its threshold.
struct Excess {
  std::string_view rule;
  double value = 0;
  double threshold = 0;
  std::string subject;  ///< What was measured, as a message names it.
  std::string detail;   ///< The time of a click, the sound compared with, or the bus at fault.
};

/// What is wrong, the line that most likely needs the change, and what to try. `cue` is null for a
/// finding about a whole library.
document::Diagnostic explainExcess(const Excess& excess, const recipe::Pack& pack,
                                   const recipe::Cue* cue);

}  // namespace uisfx::analysis
