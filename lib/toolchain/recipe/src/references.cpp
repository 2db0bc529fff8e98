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
    if (gestures_.insert(spec.notes.node).second) {
      for (const Located<NoteSpec>& note : *spec.notes.value) {
        roles_.insert(note.value.role);
        checkInstrument(note.value.instrument.node);
      }
    }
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

  /// After the cues, whose words a rule selects by.
  void check(const Located<Rule>& located) {
    const Rule& rule = located.value;
    checkInstrument(rule.instrument.node);
    if (rule.doubling) checkInstrument(rule.doubling->instrument.node);
    // An inherited rule may well be for cues that this pack has dropped or changed.
    if (located.node == nullptr || !recipe_.owns(*located.node)) return;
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
  for (const Located<Rule>& rule : recipe.spec.arrange) checker.check(rule);
}

}  // namespace uisfx::recipe
