#include <fmt/format.h>

#include <array>
#include <cmath>
#include <utility>

#include "recipe.hpp"

namespace uisfx::recipe {
namespace {

/// Follows the key of the inherited notes from one generation to the next.
class KeyTracker {
 public:
  /// The shortest move to a key. Half an octave goes back towards where the notes were written.
  std::optional<Semitones> enter(const Located<int>& key) {
    named_ = key;
    const std::optional<double> from = std::exchange(aboveC_, key.value);
    if (!from) return std::nullopt;
    double move = std::remainder(key.value - *from, 12);
    if (std::abs(move) == 6) move = drift_ < 0 ? 6 : -6;
    drift_ += move;
    return Semitones{move};
  }

  /// Only a rule that moves every note changes the key.
  void follow(const Located<Rule>& rule) {
    if (!aboveC_ || rule.node == nullptr || rule.node->find("when") != nullptr ||
        rule.value.unless.node != nullptr) {
      return;
    }
    *aboveC_ += rule.value.transpose.value;
    drift_ += rule.value.transpose.value;
  }

  std::string name() const {
    static constexpr auto kKeys =
        std::to_array({"C", "Db", "D", "Eb", "E", "F", "F#", "G", "Ab", "A", "Bb", "B"});
    if (!aboveC_) return {};
    const double nearest = std::round(*aboveC_);
    const double cents = std::round((*aboveC_ - nearest) * 100);
    const bool asNamed = std::remainder(nearest - named_.value, 12) == 0;
    const auto index = static_cast<std::size_t>(nearest - 12 * std::floor(nearest / 12));
    return fmt::format("{}{}", asNamed ? named_.node->text : kKeys[index],
                       cents == 0 ? "" : fmt::format(" {:+g}ct", cents));
  }

 private:
  std::optional<double> aboveC_;
  double drift_ = 0;
  Located<int> named_;
};

}  // namespace

std::size_t Recipe::firstToMove(std::size_t writer, const CueSpec& cue) const {
  // A parent's `arranged` was said of its own notes, and not of those that replace them.
  const bool arranged = cue.arranged.value && lineage.generationOf(*cue.arranged.node) >= writer;
  return arranged || arrangesEveryCue ? 0 : writer;
}

void mergeFiles(Recipe& recipe, Diagnostics& diagnostics) {
  PackSpec& spec = recipe.spec;
  const Lineage& lineage = recipe.lineage;
  const std::size_t count = lineage.generationOf(*lineage.packs.front()) + 1;
  std::vector<Located<int>> keys(count);
  std::vector<std::size_t> ruleEnds(count);
  if (lineage.catalog != nullptr) {
    recipe.valid &= catalogType().read(diagnostics, *lineage.catalog, spec);
    keys[0] = spec.key;
  }
  for (std::size_t at = lineage.packs.size(); at-- > 0;) {
    spec.name = {};
    spec.about.clear();
    spec.key = {};
    spec.loudnessOffset = {};
    recipe.valid &= packType().read(diagnostics, *lineage.packs[at], spec);
    const std::size_t generation = lineage.generationOf(*lineage.packs[at]);
    if (spec.key.node != nullptr) keys[generation] = spec.key;
    ruleEnds[generation] = spec.arrange.size();
    if (spec.loudnessOffset.node != nullptr) recipe.loudnessOffsets.push_back(spec.loudnessOffset);
  }

  KeyTracker tracker;
  for (std::size_t at = 0, firstRule = 0; at < count; firstRule = ruleEnds[at++]) {
    Generation& generation = recipe.generations.emplace_back();
    generation.key = keys[at].node;
    if (generation.key != nullptr) generation.toKey = tracker.enter(keys[at]);
    generation.rules = std::span(spec.arrange).subspan(firstRule, ruleEnds[at] - firstRule);
    for (const Located<Rule>& rule : generation.rules) tracker.follow(rule);
  }
  recipe.key = tracker.name();
}

}  // namespace uisfx::recipe
