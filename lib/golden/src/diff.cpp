#include <uisfx/core/files.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/core/parallel.hpp>
#include <uisfx/golden/diff.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/synth/meters.hpp>

#include "diff_page.hpp"
#include "selected_packs.hpp"
#include "versions.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace uisfx::golden {
namespace {

/// One cue on both sides; either may be null.
struct CuePair {
  std::size_t pack = 0;  ///< Its place in the verdict.
  std::string cue;
  const CueVersion* before = nullptr;
  const CueVersion* after = nullptr;
  synth::RenderSettings settings;

  std::vector<synth::Sound> takesOf(const CueVersion* side) const {
    return side != nullptr ? side->takes(settings) : std::vector<synth::Sound>{};
  }
};

template <class Map>
auto* findIn(const Map& map, const std::string& key) {
  const auto found = map.find(key);
  return found != map.end() ? &found->second : nullptr;
}

template <class Map>
std::set<std::string> keysOfBoth(const Map& a, const Map& b) {
  std::set<std::string> keys;
  for (const Map* map : {&a, &b}) {
    for (const auto& entry : *map) keys.insert(entry.first);
  }
  return keys;
}

/// The golden file's, so that the report shows the samples that a check compares.
synth::RenderSettings goldenSettings(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path)) return {};
  return parseGolden(withoutConflicts(readFile(path, kLargestGolden)), path.string()).settings;
}

std::vector<CuePair> pairUp(const Library& before, const Library& after, const Selection& selection,
                            Verdict& verdict) {
  static const PackVersion nothing;
  std::vector<CuePair> pairs;
  for (const std::string& name : keysOfBoth(before, after)) {
    const PackVersion& old = before.contains(name) ? before.at(name) : nothing;
    const PackVersion& now = after.contains(name) ? after.at(name) : nothing;
    const std::filesystem::path golden = selection.goldenFolder / (name + ".json");
    const synth::RenderSettings settings = old.settings ? *old.settings : goldenSettings(golden);
    for (const std::string& cue : keysOfBoth(old.cues, now.cues)) {
      if (!pipeline::isSelected(selection.cues, cue)) continue;
      pairs.push_back(
          {verdict.packs.size(), cue, findIn(old.cues, cue), findIn(now.cues, cue), settings});
    }
    verdict.packs.push_back({.pack = name,
                             .goldenFile = golden,
                             .goldenSynth = old.synth,
                             .sampleRate = settings.sampleRate});
  }
  return pairs;
}

/// The share of two sounds' levels that lies at different times, 0 to 1. It ranks changes of rhythm
/// and decay, which leave the figures alone.
double envelopeDistance(const Pcm& a, const Pcm& b) {
  const auto envelopeOf = [length = std::max(a.frames(), b.frames())](const Pcm& pcm) {
    const std::vector<float> mono = synth::downmix(toAudio(pcm));
    const std::size_t step = pcm.sampleRate / 100;
    std::vector<double> levels(length / step + 1);
    for (std::size_t i = 0; i < mono.size(); ++i) levels[i / step] += std::abs(mono[i]);
    const double total = std::accumulate(levels.begin(), levels.end(), 1e-12);
    for (double& level : levels) level /= total;
    return levels;
  };
  const std::vector<double> first = envelopeOf(a);
  const std::vector<double> second = envelopeOf(b);
  double apart = 0;
  for (std::size_t i = 0; i < std::min(first.size(), second.size()); ++i) {
    apart += std::abs(first[i] - second[i]) / 2;
  }
  return apart;
}

struct CueOutcome {
  std::vector<int> matchingTakes;
  std::vector<Card> cards;
};

CueOutcome compareCue(const CuePair& pair, const std::string& pack) {
  CueOutcome outcome;
  if (pair.before && pair.after && pair.before->plans == pair.after->plans) {
    outcome.matchingTakes.resize(pair.after->plans.size());
    std::iota(outcome.matchingTakes.begin(), outcome.matchingTakes.end(), 1);
    return outcome;
  }
  const std::vector<synth::Sound> before = pair.takesOf(pair.before);
  const std::vector<synth::Sound> after = pair.takesOf(pair.after);
  const CueVersion& latest = pair.after ? *pair.after : *pair.before;
  for (std::size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
    const int take = static_cast<int>(index) + 1;
    const bool onBothSides = index < before.size() && index < after.size();
    if (onBothSides && before[index].pcm == after[index].pcm) {
      outcome.matchingTakes.push_back(take);
      continue;
    }
    const auto entryIn = [&](const std::vector<synth::Sound>& side) -> std::optional<Entry> {
      if (index >= side.size()) return std::nullopt;
      return summarize(pair.cue, take, side[index]);
    };
    Card card{pack, latest.about, latest.loop, pair.settings.sampleRate,
              Change{entryIn(before), entryIn(after)}};
    if (card.change.before && card.change.after) {
      card.distance = distanceBetween(*card.change.before, *card.change.after) +
                      20 * envelopeDistance(before[index].pcm, after[index].pcm);
    }
    outcome.cards.push_back(std::move(card));
  }
  return outcome;
}

/// Renders again, since only the ranking could tell which sounds were worth keeping.
std::string illustratedCard(const Card& card, const CuePair& pair) {
  const auto index = static_cast<std::size_t>(card.change.entry().take - 1);
  const std::vector<synth::Sound> before = pair.takesOf(pair.before);
  const std::vector<synth::Sound> after = pair.takesOf(pair.after);
  return cardHtml(card, index < before.size() ? &before[index].pcm : nullptr,
                  index < after.size() ? &after[index].pcm : nullptr);
}

}  // namespace

DiffReport diff(const Selection& selection, const DiffOptions& options) {
  const SelectedPacks selected(selection);
  const Library before = earlierLibrary(options.against, selection, selected.packs);
  const Library after = libraryOf(selected.packs);
  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  const std::vector<CuePair> pairs = pairUp(before, after, selection, verdict);
  for (const std::string& glob : selection.cues) {
    const auto matches = [&](const CuePair& pair) { return matchesGlob(glob, pair.cue); };
    if (std::none_of(pairs.begin(), pairs.end(), matches)) selected.requireMatch(glob);
  }

  std::vector<CueOutcome> outcomes(pairs.size());
  parallelFor(pairs.size(), selection.jobs, [&](std::size_t index) {
    outcomes[index] = compareCue(pairs[index], verdict.packs[pairs[index].pack].pack);
  });
  std::vector<std::pair<const Card*, const CuePair*>> ranked;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    PackVerdict& pack = verdict.packs[pairs[index].pack];
    for (const int take : outcomes[index].matchingTakes) {
      pack.matching.push_back(Entry{pairs[index].cue, take}.name());
    }
    for (const Card& card : outcomes[index].cards) {
      pack.changes.push_back(card.change);
      ranked.emplace_back(&card, &pairs[index]);
    }
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
    return std::pair{a.first->change.kind(), -a.first->distance} <
           std::pair{b.first->change.kind(), -b.first->distance};
  });

  const std::size_t illustrated =
      options.limit > 0 ? std::min<std::size_t>(options.limit, ranked.size()) : ranked.size();
  std::vector<std::string> cards(ranked.size());
  parallelFor(ranked.size(), selection.jobs, [&](std::size_t index) {
    const auto [card, pair] = ranked[index];
    cards[index] =
        index < illustrated ? illustratedCard(*card, *pair) : cardHtml(*card, nullptr, nullptr);
  });
  std::string html = pageHtml(verdict, options.against, cards, illustrated);
  return {std::move(verdict), std::move(html)};
}

}  // namespace uisfx::golden
