#include <uisfx/recipe/bank.hpp>

namespace uisfx::recipe {

bank::Bank bankOf(const Pack& pack, const std::function<bool(const Cue&)>& isWanted) {
  bank::Bank bank{{pack.name, {}, pack.mix}};
  for (const Cue& cue : pack.cues) {
    if (isWanted && !isWanted(cue)) continue;
    bank.info.cues.push_back({cue.name, cue.category, cue.isLoop(), cue.rules});
    bank.takes.push_back(cue.takes);
  }
  return bank;
}

}  // namespace uisfx::recipe
