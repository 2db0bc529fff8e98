#pragma once

#include <uisfx/core/playback_rules.hpp>

#include <map>
#include <span>
#include <string>
#include <vector>

namespace uisfx::recipe {
struct Pack;
}

namespace uisfx::golden {

struct CuePlayback {
  std::string category;
  bool loop = false;
  CueRules rules;
  bool operator==(const CuePlayback&) const = default;
};

/// All that decides how a pack is heard, besides its samples.
struct Playback {
  MixRules mix;
  std::map<std::string, CuePlayback> cues;
  bool operator==(const Playback&) const = default;
};

Playback playbackOf(const recipe::Pack& pack);

/// A cue, category or bus that is played differently.
struct RuleChange {
  std::string scope;  ///< "cue", "category" or "bus".
  std::string name;
  std::string description;  ///< "cooldown (60ms to 10s), priority (0 to 2)".

  bool isMix() const { return scope != "cue"; }
};

/// The changes to the mix, and to the cues that both sides have and the globs select. Spelling out
/// a default is no change.
std::vector<RuleChange> comparePlayback(const Playback& before, const Playback& after,
                                        std::span<const std::string> globs);

}  // namespace uisfx::golden
