#pragma once

#include <map>

#include "arrange.hpp"

namespace uisfx::recipe {

/// Warns of keys in a pack's own files that do not do what they seem to.
class IdleKeys {
 public:
  IdleKeys(const Recipe& recipe, Diagnostics& diagnostics)
      : recipe_(recipe), diagnostics_(diagnostics) {}

  void see(const ResolvedCue& cue, const Arrangement& arrangement);
  /// After every cue.
  void finish();

 private:
  void warnOfOverruledRules(const ResolvedCue& cue, const Arrangement& arrangement);

  const Recipe& recipe_;
  Diagnostics& diagnostics_;
  /// For each rule with a `gain` that has matched: whether it ever left some of a cue's notes out.
  std::map<const Located<Rule>*, bool> balances_;
};

}  // namespace uisfx::recipe
