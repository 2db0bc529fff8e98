#include "budget.hpp"

#include <uisfx/document/text.hpp>

namespace uisfx::recipe {

void Budget::spendNotes(std::size_t notes, const ResolvedCue& cue) {
  notes_ += notes;
  if (notes_ <= kMostPackNotes) return;
  throw Unplannable{{.message = "by this cue the pack has more than the limit of " +
                                withCommas(kMostPackNotes) + " notes, counting every take",
                     .where = cue.entry->key->where()},
                    true};
}

void Budget::spendSteps(std::size_t steps, const ResolvedCue& cue) {
  steps_ += steps;
  if (steps_ <= synth::kMostPackSteps) return;
  throw Unplannable{{.message = "by this cue, planning the pack takes more than the limit of " +
                                withCommas(synth::kMostPackSteps) + " steps",
                     .where = cue.entry->key->where(),
                     .help = "use fewer rules, notes or partials, or split the pack"},
                    true};
}

void Budget::makeRoom(std::size_t held, const ResolvedCue& cue, const Node& cause) {
  if (held >= kMostCueNotes) {
    throw Unplannable{{.message = "this gives " + quote(cue.name()) + " more than the limit of " +
                                  withCommas(kMostCueNotes) + " notes",
                       .where = cause.where()}};
  }
  spendSteps(1, cue);
}

}  // namespace uisfx::recipe
