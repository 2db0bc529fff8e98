#include <uisfx/platform/parallel.hpp>

#include "lint/fingerprint.hpp"
#include "lint/readings.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

namespace uisfx::analysis {
namespace {

/// A pack that says it is quieter or louder is compared as if it were not.
double loudnessOf(const SoundRef* sound) {
  const Decibels meant = sound->cue->loudnessOffset + sound->cue->levelChange;
  return sound->takes->front().loudness.value - meant.value;
}

std::vector<Reading> readLikeness(std::string_view rule, const SoundGroup& group, int semitones,
                                  bool (*comparable)(const SoundRef&, const SoundRef&)) {
  std::vector<const Fingerprint*> prints;
  for (const SoundRef* sound : group) prints.push_back(&sound->takes->front().fingerprint);
  const auto nearest = nearestNeighbours(prints, semitones, [&](std::size_t a, std::size_t b) {
    return comparable(*group[a], *group[b]);
  });
  std::vector<Reading> readings;
  for (std::size_t i = 0; i < group.size(); ++i) {
    if (const auto& found = nearest[i]) {
      readings.push_back({rule, found->likeness, group[i], 0, group[found->index]});
    }
  }
  return readings;
}

/// The range goes to the end that is further from the median or, at a tie, from a cue that the
/// pack left alone, and then to a variant.
std::vector<Reading> readSpread(std::string_view rule, SoundGroup group) {
  // A waived sound leaves the comparison, so that it cannot hide another that strays.
  std::erase_if(group,
                [&](auto* sound) { return sound->cue->waivers.contains(std::string(rule)); });
  if (group.size() < 2) return {};
  std::stable_sort(group.begin(), group.end(),
                   [](auto* a, auto* b) { return loudnessOf(a) < loudnessOf(b); });
  std::vector<double> levels(group.size());
  std::transform(group.begin(), group.end(), levels.begin(), loudnessOf);
  const double lean = levels.front() + levels.back() - 2 * medianOf(levels);
  const auto suspicion = [](const SoundRef* sound) {
    return std::pair(!sound->cue->inherited, sound->cue->loudnessOffset.value != 0);
  };
  const bool blameLoudest =
      std::abs(lean) > 0.01 ? lean > 0 : suspicion(group.back()) > suspicion(group.front());
  if (blameLoudest) std::swap(group.front(), group.back());
  return {{rule, levels.back() - levels.front(), group.front(), 0, group.back()}};
}

}  // namespace

std::vector<Reading> readCueLikeness(std::string_view rule, const SoundGroup& pack) {
  const auto notOpposites = [](const SoundRef& a, const SoundRef& b) {
    return a.cue->opposite != b.cue->name && b.cue->opposite != a.cue->name;
  };
  return readLikeness(rule, pack, 0, notOpposites);
}

std::vector<Reading> readPackLikeness(std::string_view rule, const SoundGroup& cue) {
  const auto unrelated = [](const SoundRef& a, const SoundRef& b) {
    return std::ranges::find_first_of(a.pack->lineage, b.pack->lineage) == a.pack->lineage.end();
  };
  return readLikeness(rule, cue, 12, unrelated);
}

std::vector<Reading> readLoudnessSpread(std::string_view rule, const SoundGroup& cue) {
  return readSpread(rule, cue);
}

std::vector<Reading> readLoudnessMatch(std::string_view rule, const SoundGroup& cue) {
  SoundGroup group = cue;
  std::erase_if(group, [](const SoundRef* sound) { return sound->takes->front().atCeiling; });
  return readSpread(rule, std::move(group));
}

double medianOf(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

std::vector<Reading> compareSounds(std::span<const SoundRef> sounds, int jobs) {
  std::vector<SoundGroup> groups;
  std::map<std::string_view, SoundGroup> byCue;
  for (const SoundRef& sound : sounds) {
    if (sound.takes->front().fingerprint.cells.empty()) continue;
    if (groups.empty() || groups.back().front()->pack != sound.pack) groups.emplace_back();
    groups.back().push_back(&sound);
    byCue[sound.cue->name].push_back(&sound);
  }
  const std::size_t packs = groups.size();
  for (auto& [name, group] : byCue) groups.push_back(std::move(group));

  std::vector<std::vector<Reading>> found(groups.size());
  parallelFor(groups.size(), jobs, [&](std::size_t index) {
    using enum Comparison::Among;
    for (const Comparison& comparison : kComparisons) {
      if (comparison.among != (index < packs ? CuesOfAPack : PacksOfACue)) continue;
      const std::vector<Reading> some = comparison.read(comparison.rule, groups[index]);
      found[index].insert(found[index].end(), some.begin(), some.end());
    }
  });
  std::vector<Reading> readings;
  for (const auto& some : found) readings.insert(readings.end(), some.begin(), some.end());
  return readings;
}

}  // namespace uisfx::analysis
