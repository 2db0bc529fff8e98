#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>

#include <algorithm>
#include <utility>

#include "recipe.hpp"

namespace uisfx::recipe {
namespace {

using CueState = ResolvedCue::State;

/// The last `like` among a cue's entries, and that entry's place.
std::pair<const Node*, std::size_t> likeOf(const CueEntry& entry) {
  for (std::size_t at = entry.layers.size(); at-- > 0;) {
    if (const Node* like = entry.layers[at]->find("like")) return {like, at};
  }
  return {nullptr, 0};
}

class CueResolver {
 public:
  CueResolver(Recipe& recipe, Diagnostics& diagnostics)
      : recipe_(recipe), diagnostics_(diagnostics) {}

  /// Walks the chain of `like` without recursion, since it may be as long as the pack.
  void resolve(ResolvedCue& first) {
    std::vector<ResolvedCue*> chain;
    ResolvedCue* cue = &first;
    for (; cue != nullptr && cue->state == CueState::Waiting; cue = modelOf(*cue)) {
      cue->state = CueState::Resolving;
      chain.push_back(cue);
    }
    if (cue != nullptr && cue->state == CueState::Resolving) reportCircle(*cue);
    for (; !chain.empty() && !diagnostics_.full(); chain.pop_back()) {
      chain.back()->state = fold(*chain.back());
    }
  }

 private:
  ResolvedCue* modelOf(const ResolvedCue& cue) {
    const Node* like = likeOf(*cue.entry).first;
    if (like == nullptr) return nullptr;
    const auto found = recipe_.spec.cues.indexOf.find(like->text);
    return found == recipe_.spec.cues.indexOf.end() ? nullptr : &recipe_.cues[found->second];
  }

  void reportCircle(const ResolvedCue& start) {
    constexpr std::size_t kLongestShown = 400;
    std::string circle(start.name());
    const ResolvedCue* cue = &start;
    do {
      cue = modelOf(*cue);
      circle += " -> " + std::string(cue->name());
    } while (cue != &start && circle.size() < kLongestShown);
    diagnostics_.error(likeOf(*start.entry).first->where(),
                       "`like` goes in a circle: " + circle + (cue == &start ? "" : " -> ..."));
  }

  bool fromOtherCatalog(const Node& node) const {
    const auto& sources = recipe_.lineage.otherCatalog;
    return std::ranges::find(sources, node.source) != sources.end();
  }

  bool readLayers(ResolvedCue& cue, std::size_t first, std::size_t end) {
    bool good = true;
    for (std::size_t at = first; at < end; ++at) {
      good &= cueType().read(diagnostics_, *cue.entry->layers[at], cue.spec);
    }
    return good;
  }

  /// Like an ancestor's rules, its `transpose` and `stretch` leave a later file's notes alone.
  void dropMovesOfReplacedNotes(ResolvedCue& cue) const {
    const Lineage& lineage = recipe_.lineage;
    const auto own = std::span(cue.entry->layers).subspan(cue.firstOwnLayer);
    const auto says = [](std::string_view key) {
      return [key](const Node* layer) { return layer->find(key) != nullptr; };
    };
    if (std::ranges::none_of(own, says("notes"))) return;
    const std::size_t first =
        recipe_.firstToMove(lineage.generationOf(*cue.spec.notes.node), cue.spec);
    const auto kept = std::ranges::find_if(
        own, [&](const Node* layer) { return lineage.generationOf(*layer) >= first; });
    cue.firstMovingLayer = cue.firstOwnLayer + static_cast<std::size_t>(kept - own.begin());
    if (std::none_of(kept, own.end(), says("transpose"))) cue.spec.transpose = {};
    if (std::none_of(kept, own.end(), says("stretch"))) cue.spec.stretch = 1;
  }

  CueState fold(ResolvedCue& cue) {
    const auto [like, firstOwn] = likeOf(*cue.entry);
    cue.firstOwnLayer = firstOwn;
    cue.model = modelOf(cue);
    CueSpec& spec = cue.spec;
    bool good = readLayers(cue, 0, firstOwn);
    if (cue.model != nullptr && cue.model != &cue) startFromModel(spec, cue.model->spec);
    good &= readLayers(cue, firstOwn, cue.entry->layers.size());
    if (!good) return CueState::Broken;
    dropMovesOfReplacedNotes(cue);

    if (cue.model != nullptr && cue.model->state != CueState::Absent) {
      combineWithModel(spec, cue.model->spec);
      return cue.model->state == CueState::Good ? CueState::Good : CueState::Broken;
    }
    if (like == nullptr && spec.notes.node != nullptr) return CueState::Good;
    if (cue.entry->layers.empty() && !fromOtherCatalog(*cue.entry->key)) {
      reportUnknown(*cue.entry->key, "there is no cue " + quote(cue.name()) + " to leave out");
      return CueState::Absent;
    }
    if (cue.entry->removed || fromOtherCatalog(*cue.entry->key)) return CueState::Absent;
    if (like != nullptr) {
      reportUnknown(*like, "unknown cue " + quote(like->text));
    } else {
      reportUnknown(*cue.entry->key,
                    quote(cue.name()) + " is not an inherited cue, so it needs `notes` or `like`");
    }
    return CueState::Broken;
  }

  void reportUnknown(const Node& word, std::string message) {
    if (diagnostics_.mentions(word.where())) return;
    if (names_.empty()) {
      for (const CueEntry& entry : recipe_.spec.cues.inOrder) {
        const auto defines = [](const Node* layer) {
          return layer->find("notes") != nullptr || layer->find("like") != nullptr;
        };
        if (std::ranges::any_of(entry.layers, defines)) names_.emplace_back(entry.key->text);
      }
    }
    diagnostics_.error(word.where(), std::move(message), suggest(word.text, names_));
  }

  Recipe& recipe_;
  Diagnostics& diagnostics_;
  std::vector<std::string> names_;
};

}  // namespace

const ResolvedCue* Recipe::findCue(std::string_view name) const {
  const auto found = spec.cues.indexOf.find(name);
  return found == spec.cues.indexOf.end() ? nullptr : &cues[found->second];
}

std::vector<std::string> cueNames(const Recipe& recipe) {
  std::vector<std::string> names;
  for (const ResolvedCue& cue : recipe.cues) {
    if (cue.shipped()) names.emplace_back(cue.name());
  }
  return names;
}

void resolveCues(Recipe& recipe, Diagnostics& diagnostics) {
  const std::deque<CueEntry>& entries = recipe.spec.cues.inOrder;
  if (entries.size() > kMostCues) {
    diagnostics.error(entries[kMostCues].key->where(),
                      "with those it inherits, the pack has more than the limit of " +
                          withCommas(kMostCues) + " cues");
    recipe.spec.cues = {};
    recipe.valid = false;
  }
  recipe.cues.resize(entries.size());
  for (std::size_t at = 0; at < entries.size(); ++at) recipe.cues[at].entry = &entries[at];
  CueResolver resolver(recipe, diagnostics);
  for (ResolvedCue& cue : recipe.cues) {
    if (!diagnostics.full()) resolver.resolve(cue);
  }
}

}  // namespace uisfx::recipe
