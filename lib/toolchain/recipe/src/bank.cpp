#include <uisfx/recipe/bank.hpp>

namespace uisfx::recipe {

bank::Bank bankOf(const Pack& pack) {
  bank::Bank bank{{pack.name, {}, pack.mix}};
  for (const Cue& cue : pack.cues) {
    bank.info.cues.push_back({cue.name, cue.category, cue.isLoop(), cue.rules});
    bank.takes.push_back(cue.takes);
  }
  return bank;
}

}  // namespace uisfx::recipe
