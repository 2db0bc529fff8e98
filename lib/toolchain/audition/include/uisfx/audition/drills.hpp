#pragma once

#include <uisfx/audition/open_packs.hpp>
#include <uisfx/scenario/scenario.hpp>

#include <string>
#include <vector>

// Ready-made scenarios, timed to the lengths of the sounds. Each opens its packs on the shelf, and
// throws Error if it has nothing to play.
namespace uisfx::audition {

/// The cues that match each name or glob, one after another. A loop runs for two cycles.
scenario::Scenario cuesInTurn(OpenPacks& opened, const std::string& pack,
                              const std::vector<std::string>& globs);

enum class Drill {
  Frequent,   ///< Each frequent cue 30 times, at the pace at which it would come.
  Loops,      ///< Each loop through a change to the other packs.
  Packs,      ///< Each chosen cue in every pack.
  Opposites,  ///< Each pair of opposites, twice.
};

/// `packs` starts with the pack under test; when it is the only one, Loops takes the next pack that
/// can be found and Packs takes them all. `globs` narrows the cues.
scenario::Scenario makeDrill(OpenPacks& opened, Drill drill, std::vector<std::string> packs,
                             const std::vector<std::string>& globs);

}  // namespace uisfx::audition
