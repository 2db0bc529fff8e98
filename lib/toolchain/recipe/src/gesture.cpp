#include "gesture.hpp"

#include <uisfx/core/random.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace uisfx::recipe {
namespace {

/// What the quotations around a list of notes do to them.
struct Placement {
  Seconds at;
  double stretch = 1;
  Semitones shift;
  Decibels gain;
  double ring = 1;
  const Node* instrument = nullptr;
  std::string_view role;
  std::size_t writer = 0;  ///< The latest generation to have a hand in them.
  std::uint64_t seed = 0;
};

class GestureExpander {
 public:
  GestureExpander(const Recipe& recipe, const ResolvedCue& cue, const Metronome& metronome,
                  Budget& budget)
      : recipe_(recipe), cue_(cue), metronome_(metronome), budget_(budget) {}

  ExpandedGesture run() && {
    const Located<Gesture>& gesture = cue_.spec.notes;
    expand(gesture, 0, gesture.value->size(), {});
    return std::move(result_);
  }

 private:
  void expand(const Located<Gesture>& gesture, std::size_t first, std::size_t end,
              Placement around) {
    around.writer = std::max(around.writer, recipe_.lineage.generationOf(*gesture.node));
    for (std::size_t place = first; place < end; ++place) {
      const Located<NoteSpec>& written = (*gesture.value)[place];
      const NoteSpec& spec = written.value;
      const Seconds at = metronome_.secondsOf(spec.at);
      const Seconds every = metronome_.secondsOf(spec.every);
      for (int count = 0; count < spec.repeat; ++count) {
        Placement here = around;
        here.at = around.at + (at + every * count) * around.stretch;
        here.shift = around.shift + spec.transpose + spec.step * count;
        here.gain = around.gain + (spec.gain + spec.fade * count);
        here.ring *= spec.ring;
        if (here.instrument == nullptr) here.instrument = spec.instrument.node;
        here.seed = deriveSeed(deriveSeed(around.seed, place), static_cast<std::uint64_t>(count));
        if (spec.motif.node == nullptr) {
          addChord(written, here);
        } else {
          addMotif(written, here);
        }
      }
    }
  }

  void addChord(const Located<NoteSpec>& written, const Placement& here) {
    const NoteSpec& spec = written.value;
    const Seconds strum = metronome_.secondsOf(spec.strum) * here.stretch;
    const Seconds length = metronome_.secondsOf(spec.length) * here.stretch;
    for (std::size_t tone = 0; tone < spec.pitches.size(); ++tone) {
      budget_.makeRoom(result_.notes.size(), cue_, *(open_.empty() ? &written : open_[0])->node);
      const synth::Note note{
          .at = here.at + strum * static_cast<double>(tone),
          .pitch = spec.pitches[tone],
          .length = length,
          .glide = spec.glide,
          .gain = here.gain,
          .pan = spec.pan,
          .panTo = spec.panTo,
          .ring = here.ring,
          .seed = tone == 0 ? here.seed : deriveSeed(here.seed, seedOf("chord") + tone)};
      result_.notes.push_back({note, here.shift, &written, here.instrument,
                               here.role.empty() ? spec.role : here.role,
                               recipe_.firstToMove(here.writer, cue_.spec)});
    }
  }

  void addMotif(const Located<NoteSpec>& quotation, Placement here) {
    const NoteSpec& spec = quotation.value;
    checkNesting(spec.motif);
    budget_.spendSteps(kDeepestMotifs, cue_);
    if (quoted_.insert(spec.motif.value).second) result_.quotations.push_back(&quotation);
    const Located<Gesture>& motif = recipe_.spec.motifs.at(spec.motif.value);
    const auto first = static_cast<std::size_t>(spec.from.value.value_or(1) - 1);
    const auto end = spec.to.value ? static_cast<std::size_t>(*spec.to.value) : motif.value->size();
    here.stretch *= spec.stretch;
    if (here.role.empty() && spec.newRole) here.role = *spec.newRole;

    const Seconds start = here.at;
    const std::size_t before = result_.notes.size();
    open_.push_back(&quotation);
    expand(motif, first, end, here);
    open_.pop_back();
    if (!spec.from.value) return;
    const auto part = std::span(result_.notes).subspan(before);
    const Seconds earliest =
        std::ranges::min(part, {}, [](const ArrangedNote& each) { return each.note.at; }).note.at;
    for (ArrangedNote& each : part) each.note.at = start + (each.note.at - earliest);
  }

  void checkNesting(const Name& motif) const {
    const auto again = std::ranges::find_if(open_, [&](const Located<NoteSpec>* each) {
      return each->value.motif.value == motif.value;
    });
    std::string problem;
    if (again != open_.end()) {
      problem = "motifs quote each other in a circle: ";
      for (const auto* each : std::span(again, open_.end())) {
        problem += each->value.motif.value + " -> ";
      }
      problem += motif.value;
    } else if (open_.size() == kDeepestMotifs) {
      problem = fmt::format("motifs are nested deeper than the limit of {} levels", kDeepestMotifs);
    }
    if (!problem.empty()) throw Unplannable{{.message = problem, .where = motif.node->where()}};
  }

  const Recipe& recipe_;
  const ResolvedCue& cue_;
  const Metronome& metronome_;
  Budget& budget_;
  ExpandedGesture result_;
  std::vector<const Located<NoteSpec>*> open_;  ///< The quotations in progress, outermost first.
  std::set<std::string_view> quoted_;
};

}  // namespace

ExpandedGesture expandGesture(const Recipe& recipe, const ResolvedCue& cue,
                              const Metronome& metronome, Budget& budget) {
  return GestureExpander(recipe, cue, metronome, budget).run();
}

}  // namespace uisfx::recipe
