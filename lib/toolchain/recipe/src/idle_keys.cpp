#include "idle_keys.hpp"

namespace uisfx::recipe {

void IdleKeys::see(const ResolvedCue& cue, const Arrangement& arrangement) {
  warnOfOverruledRules(cue, arrangement);
  for (const Located<Rule>* rule : arrangement.rules) {
    if (rule->value.gain.value != 0) balances_.emplace(rule, false);
  }
  for (const Located<Rule>* rule : arrangement.partial) {
    if (rule->value.gain.value != 0) balances_[rule] = true;
  }
  for (const Generation* generation : arrangement.keys) {
    if (generation->toKey || !recipe_.ownsOrIncludes(*generation->key)) continue;
    diagnostics_.warning(generation->key->where(),
                         "this moves no notes, since nothing says what key they were written in",
                         "add `key` to the catalog or the ancestor that wrote them");
  }
}

void IdleKeys::finish() {
  for (const auto& [rule, balances] : balances_) {
    if (balances || !recipe_.ownsOrIncludes(*rule->node)) continue;
    diagnostics_.warning(rule->node->find("gain")->where(),
                         "this `gain` changes every note of its cues, so mastering undoes it",
                         "to make whole cues louder or quieter, write `loudness-offset` instead");
  }
}

/// A user who names a cue in a rule cannot see that a parent has fixed its instrument.
void IdleKeys::warnOfOverruledRules(const ResolvedCue& cue, const Arrangement& arrangement) {
  const auto& fixed = cue.spec.instrument;
  if (!fixed.value || recipe_.ownsOrIncludes(*fixed.node)) return;
  for (const Located<Rule>* rule : arrangement.rules) {
    const Name& chosen = rule->value.instrument;
    if (chosen.node == nullptr || !recipe_.ownsOrIncludes(*chosen.node) ||
        chosen.value == *fixed.value || rule->value.when.names.empty()) {
      continue;
    }
    diagnostics_.add({Severity::Warning,
                      "this does not change " + quote(cue.name()) + ", which names its own",
                      chosen.node->where(),
                      "set its `instrument` under `cues`; `none` hands it back to the rules",
                      {{"its instrument is set here", fixed.node->where()}}});
  }
}

}  // namespace uisfx::recipe
