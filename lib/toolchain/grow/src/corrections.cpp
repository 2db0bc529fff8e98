#include "corrections.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "rounding.hpp"

namespace uisfx::grow {

bool Corrections::apply(const analysis::Finding& finding, Correction& correction) {
  const std::string& rule = finding.rule;
  if (rule == "shrill" || rule == "centroid") {
    ++correction.darker;
  } else if (rule == "phone-loss") {
    ++correction.thinner;
  } else if (rule == "missed-level") {
    // Later takes share the gain of the first, so the limiter may not be enough.
    if (correction.limited) correction.ring *= 1.25;
    correction.limited = true;
  } else if (rule == "length" || rule == "keystroke-length") {
    correction.ring *= std::max(0.5, 0.85 * finding.threshold / finding.value);
  } else if (rule == "loop-dip" || rule == "loop-seam" || rule == "click") {
    correction.ring *= 0.7;
  } else if (rule == "cue-likeness" && correction.limited) {
    // It is too short to be loud enough already.
    correction.raised = true;
  } else if (rule == "cue-likeness") {
    correction.ring *= 0.75;
    correction.stretch *= 1.15;
  } else {
    return false;
  }
  correction.rules.insert(rule);
  return true;
}

bool Corrections::answer(std::span<const analysis::Finding> findings) {
  bool changed = false;
  std::set<double> likenesses;
  for (const analysis::Finding& finding : findings) {
    // Two cues that are alike report the same value, and would stay alike if both changed.
    if (finding.rule == "cue-likeness" && !likenesses.insert(finding.value).second) continue;
    changed |= apply(finding, cues_[finding.cue]);
  }
  std::erase_if(cues_, [](const auto& entry) { return entry.second.rules.empty(); });
  return changed;
}

std::string Corrections::text() const {
  if (cues_.empty()) return "";
  std::string text = "# Each of these answers the lint rule beside it.\ncues:\n";
  for (const auto& [cue, correction] : cues_) {
    std::vector<std::string> effects;
    if (correction.darker > 0) {
      effects.push_back(fmt::format("eq: {{type: lowpass, frequency: {:g}kHz}}",
                                    rounded(8 * maths::pow(0.65, correction.darker), 2)));
    }
    if (correction.thinner > 0) {
      effects.push_back(
          fmt::format("eq: {{type: highpass, frequency: {}Hz}}", 150 + 150 * correction.thinner));
    }
    if (correction.limited) effects.emplace_back("limit: {}");

    std::vector<std::string> keys;
    for (const auto& [key, factor] :
         {std::pair("ring", correction.ring), std::pair("stretch", correction.stretch)}) {
      if (factor != 1) keys.push_back(fmt::format("{}: {:g}", key, rounded(factor, 2)));
    }
    if (correction.raised) keys.emplace_back("transpose: +12st");
    if (!effects.empty()) keys.push_back(fmt::format("effects: [{}]", fmt::join(effects, ", ")));
    text += fmt::format("  {}: {{{}}}  # {}\n", document::yamlScalar(cue), fmt::join(keys, ", "),
                        fmt::join(correction.rules, ", "));
  }
  return text;
}

}  // namespace uisfx::grow
