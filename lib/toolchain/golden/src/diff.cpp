#include <uisfx/golden/diff.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/synth/meters.hpp>

#include "diff_page.hpp"
#include "golden_folder.hpp"
#include "maps.hpp"
#include "selected_packs.hpp"
#include "versions.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numeric>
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

  /// Visits each take's number and its two sides, holding one take of each at a time.
  template <class Visit>
  void forEachTake(int last, const Visit& visit) const {
    const auto open = [&](const CueVersion* side) -> NextTake {
      if (side != nullptr) return side->open(settings);
      return [] { return std::nullopt; };
    };
    const NextTake nextBefore = open(before);
    const NextTake nextAfter = open(after);
    for (int take = 1; take <= last; ++take) {
      const std::optional<synth::Sound> old = nextBefore();
      const std::optional<synth::Sound> now = nextAfter();
      if (!old && !now) return;
      visit(take, old ? &*old : nullptr, now ? &*now : nullptr);
    }
  }
};

/// The golden file's, so that the report shows the samples that a check compares.
synth::RenderSettings goldenSettings(const std::filesystem::path& path) {
  if (!std::filesystem::exists(path) || std::filesystem::is_empty(path)) return {};
  return parseGolden(withoutConflicts(readFile(path, kLargestGolden)), path.string()).settings;
}

std::vector<CuePair> pairUp(const PackVersions& before, const PackVersions& after,
                            const Selection& selection, Verdict& verdict) {
  static const PackVersion nothing;
  std::vector<CuePair> pairs;
  for (const std::string& name : keysOfBoth(before, after)) {
    const PackVersion& old = before.contains(name) ? before.at(name) : nothing;
    const PackVersion& now = after.contains(name) ? after.at(name) : nothing;
    const std::filesystem::path golden = goldenPath(selection.goldenFolder, name);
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
    if (before.contains(name) && after.contains(name)) {
      verdict.packs.back().ruleChanges =
          comparePlayback(old.playback, now.playback, selection.cues);
    }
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
  const CueVersion& latest = pair.after ? *pair.after : *pair.before;
  const auto compareTake = [&](int take, const synth::Sound* before, const synth::Sound* after) {
    if (before != nullptr && after != nullptr && before->pcm == after->pcm) {
      outcome.matchingTakes.push_back(take);
      return;
    }
    Card card{pack, latest.about, latest.loop, pair.settings.sampleRate};
    if (before != nullptr) card.change.before = summarize(pair.cue, take, *before);
    if (after != nullptr) card.change.after = summarize(pair.cue, take, *after);
    if (before != nullptr && after != nullptr) {
      card.distance = distanceBetween(*card.change.before, *card.change.after) +
                      20 * envelopeDistance(before->pcm, after->pcm);
    }
    outcome.cards.push_back(std::move(card));
  };
  pair.forEachTake(std::numeric_limits<int>::max(), compareTake);
  return outcome;
}

struct RankedCard {
  const Card* card;
  std::size_t pair;
};

/// Renders again, since only the ranking could tell which sounds were worth keeping.
std::vector<std::string> cardsHtml(std::span<const RankedCard> ranked, std::size_t illustrated,
                                   std::span<const CuePair> pairs, int jobs) {
  std::vector<std::string> cards(ranked.size());
  std::vector<std::map<int, std::size_t>> rankOfTake(pairs.size());
  for (std::size_t rank = 0; rank < ranked.size(); ++rank) {
    const auto [card, pair] = ranked[rank];
    if (rank < illustrated) {
      rankOfTake[pair][card->change.entry().take] = rank;
    } else {
      cards[rank] = cardHtml(*card, nullptr, nullptr);
    }
  }
  parallelFor(pairs.size(), jobs, [&](std::size_t index) {
    const std::map<int, std::size_t>& ranks = rankOfTake[index];
    if (ranks.empty()) return;
    const auto illustrate = [&](int take, const synth::Sound* before, const synth::Sound* after) {
      if (!ranks.contains(take)) return;
      const std::size_t rank = ranks.at(take);
      cards[rank] = cardHtml(*ranked[rank].card, before != nullptr ? &before->pcm : nullptr,
                             after != nullptr ? &after->pcm : nullptr);
    };
    pairs[index].forEachTake(ranks.rbegin()->first, illustrate);
  });
  return cards;
}

}  // namespace

DiffReport diff(const Selection& selection, const DiffOptions& options) {
  const SelectedPacks selected(selection);
  Verdict verdict{.warnings = pipeline::warningsOf(selected.packs)};
  const PackVersions before =
      earlierLibrary(options.against, selection, selected, verdict.warnings);
  const PackVersions after = libraryOf(selected.packs);
  const std::vector<CuePair> pairs = pairUp(before, after, selection, verdict);
  for (const std::string& glob : selection.cues) {
    const auto matches = [&](const CuePair& pair) { return matchesGlob(glob, pair.cue); };
    if (std::none_of(pairs.begin(), pairs.end(), matches)) selected.requireMatch(glob);
  }

  std::vector<CueOutcome> outcomes(pairs.size());
  parallelFor(pairs.size(), selection.jobs, [&](std::size_t index) {
    outcomes[index] = compareCue(pairs[index], verdict.packs[pairs[index].pack].pack);
  });
  std::vector<RankedCard> ranked;
  for (std::size_t index = 0; index < pairs.size(); ++index) {
    PackVerdict& pack = verdict.packs[pairs[index].pack];
    for (const int take : outcomes[index].matchingTakes) {
      pack.matching.push_back(Entry{pairs[index].cue, take}.name());
    }
    for (const Card& card : outcomes[index].cards) {
      pack.changes.push_back(card.change);
      ranked.push_back({&card, index});
    }
  }
  std::stable_sort(ranked.begin(), ranked.end(), [](const auto& a, const auto& b) {
    return std::pair{a.card->change.kind(), -a.card->distance} <
           std::pair{b.card->change.kind(), -b.card->distance};
  });

  const std::size_t illustrated =
      options.limit > 0 ? std::min<std::size_t>(options.limit, ranked.size()) : ranked.size();
  const std::vector<std::string> cards = cardsHtml(ranked, illustrated, pairs, selection.jobs);
  std::string html = pageHtml(verdict, options.against, cards, illustrated);
  return {std::move(verdict), std::move(html)};
}

}  // namespace uisfx::golden
