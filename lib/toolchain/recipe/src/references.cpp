#include <uisfx/document/reading.hpp>
#include <uisfx/platform/file_names.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_set>

#include "recipe.hpp"

namespace uisfx::recipe {
namespace {

using Words = std::set<std::string_view>;

class ReferenceChecker {
 public:
  ReferenceChecker(Recipe& recipe, Diagnostics& diagnostics)
      : recipe_(recipe), diagnostics_(diagnostics) {}

  void check(ResolvedCue& cue) {
    CueSpec& spec = cue.spec;
    names_.insert(cue.name());
    categories_.insert(spec.category);
    tags_.insert(spec.tags.begin(), spec.tags.end());
    if (spec.instrument.value) checkInstrument(spec.instrument.node);
    for (const Name& each : spec.takeInstruments) checkInstrument(each.node);
    check(spec.notes);
    if (!spec.opposite.value) return;
    const ResolvedCue* opposite = recipe_.findCue(*spec.opposite.value);
    const auto& others = recipe_.lineage.otherCatalog;
    if (opposite == nullptr && std::ranges::count(others, spec.opposite.node->source) == 0 &&
        !diagnostics_.mentions(spec.opposite.node->where())) {
      diagnostics_.error(spec.opposite.node->where(), "unknown cue " + quote(*spec.opposite.value),
                         suggest(*spec.opposite.value, cueNames(recipe_)));
    }
    if (opposite == nullptr || !opposite->shipped()) spec.opposite.value.reset();
  }

  void check(const Located<Gesture>& gesture) {
    if (gesture.node == nullptr || !gestures_.insert(gesture.node).second) return;
    for (const auto& [note, node] : *gesture.value) {
      checkInstrument(note.instrument.node);
      if (note.motif.node == nullptr) {
        roles_.insert(note.role);
        continue;
      }
      if (note.newRole) roles_.insert(*note.newRole);
      recipe_.valid &= !diagnostics_.full() && checkQuotation(note);
    }
  }

  /// After the cues, whose words a rule selects by.
  void check(const Located<Rule>& located) {
    const Rule& rule = located.value;
    checkInstrument(rule.instrument.node);
    if (rule.doubling) checkInstrument(rule.doubling->instrument.node);
    // An inherited rule may well be for cues that this pack has dropped or changed.
    if (located.node == nullptr || !recipe_.ownsOrIncludes(*located.node)) return;
    for (const Selector* selector : {&rule.when, &rule.unless.value}) {
      checkWords(selector->tags, tags_, "cue has the tag");
      checkWords(selector->categories, categories_, "cue is in the category");
      checkWords(selector->roles, roles_, "note has the role");
      checkWords(selector->names, names_, "cue's name matches");
    }
  }

 private:
  void checkInstrument(const Node* name) {
    if (name == nullptr || recipe_.findInstrument(name->text) != nullptr) return;
    recipe_.valid = false;
    if (diagnostics_.full() || diagnostics_.mentions(name->where())) return;
    std::vector<std::string> known;
    for (const auto& [each, instrument] : recipe_.instruments) known.emplace_back(each);
    diagnostics_.error(name->where(), "unknown instrument " + quote(name->text),
                       suggest(name->text, known));
  }

  bool checkQuotation(const NoteSpec& note) {
    const auto& motifs = recipe_.spec.motifs;
    const auto found = motifs.find(note.motif.value);
    if (found == motifs.end()) {
      if (diagnostics_.mentions(note.motif.node->where())) return false;
      std::vector<std::string> known;
      known.reserve(motifs.size());
      for (const auto& [each, gesture] : motifs) known.push_back(each);
      diagnostics_.error(
          note.motif.node->where(), "unknown motif " + quote(note.motif.value),
          known.empty() ? "define it under `motifs`" : suggest(note.motif.value, known));
      return false;
    }
    const Located<Gesture>& motif = found->second;
    if (motif.node == nullptr) return false;
    for (const auto* place : {&note.from, &note.to}) {
      if (place->value.value_or(1) <= std::ssize(*motif.value)) continue;
      diagnostics_.add(
          {.message = fmt::format("{} has no entry {}: its last is number {}",
                                  quote(note.motif.value), place->node->text, motif.value->size()),
           .where = place->node->where(),
           .notes = {{"the motif is here", motif.node->where()}}});
      return false;
    }
    if (!note.to.value || note.from.value <= note.to.value) return true;
    diagnostics_.error(note.to.node->where(), "`to` comes before `from`");
    return false;
  }

  void checkWords(const std::vector<Name>& written, const Words& known, std::string_view claim) {
    for (const Name& word : written) {
      if (known.contains(word.value) || passes_ > kMostPasses) continue;
      ++passes_;
      const std::vector<std::string> all(known.begin(), known.end());
      if (std::ranges::none_of(all, [&](auto& each) { return matchesGlob(word.value, each); })) {
        diagnostics_.warning(word.node->where(), fmt::format("no {} {}", claim, quote(word.value)),
                             suggest(word.value, all));
        passes_ += kMostPasses / kMostErrors;
      }
    }
  }

  /// A pattern or a miss costs a pass over every known word.
  static constexpr std::size_t kMostPasses = 200;

  Recipe& recipe_;
  Diagnostics& diagnostics_;
  Words names_, categories_, tags_, roles_;
  std::unordered_set<const Node*> gestures_;
  std::size_t passes_ = 0;
};

}  // namespace

void checkReferences(Recipe& recipe, Diagnostics& diagnostics) {
  ReferenceChecker checker(recipe, diagnostics);
  for (ResolvedCue& cue : recipe.cues) {
    if (cue.shipped() && !diagnostics.full()) checker.check(cue);
  }
  for (const auto& [name, motif] : recipe.spec.motifs) checker.check(motif);
  for (const Located<Rule>& rule : recipe.spec.arrange) checker.check(rule);
}

}  // namespace uisfx::recipe
