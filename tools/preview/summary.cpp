#include "summary.hpp"

#include <uisfx/cli/terminal.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <vector>

namespace uisfx::preview {
namespace {

using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

constexpr std::size_t kMostListed = 8;

Counts largestFirst(Counts counts) {
  std::stable_sort(counts.begin(), counts.end(),
                   [](const auto& a, const auto& b) { return a.second > b.second; });
  return counts;
}

Counts peaksOf(const std::map<std::string, int>& peaks) {
  return largestFirst({peaks.begin(), peaks.end()});
}

Counts refusalsOf(const engine::Statistics& statistics) {
  Counts refusals;
  for (std::size_t i = 1; i < engine::kOutcomeCount; ++i) {
    if (statistics.outcomes[i] == 0) continue;
    refusals.emplace_back(engine::nameOf(static_cast<engine::Outcome>(i)), statistics.outcomes[i]);
  }
  return largestFirst(std::move(refusals));
}

std::string firstFew(std::vector<std::string> items) {
  if (items.size() > kMostListed) {
    items[kMostListed - 1] = fmt::format("and {} more", items.size() - kMostListed + 1);
    items.resize(kMostListed);
  }
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string countsAsText(const Counts& counts) {
  std::vector<std::string> items;
  for (const auto& [name, count] : counts) items.push_back(fmt::format("{} {}", name, count));
  return items.empty() ? "0" : firstFew(std::move(items));
}

}  // namespace

std::string Summary::text() const {
  const double seconds = static_cast<double>(frames) / sampleRate;
  std::string heading = file.empty() ? fmt::format("Played {:.2f} s\n", seconds)
                                     : fmt::format("Wrote {:.2f} s to {}\n", seconds, file);
  if (!statistics) return heading;
  return heading + fmt::format(
                       "  started      {}\n  refused      {}\n  evicted      {}\n"
                       "  peak voices  {}\n  by category  {}\n  by cue       {}\n",
                       statistics->count(engine::Outcome::Started),
                       countsAsText(refusalsOf(*statistics)), statistics->evictions,
                       statistics->peakVoices, countsAsText(peaksOf(statistics->peakByCategory)),
                       countsAsText(peaksOf(statistics->peakByCue)));
}

json::Object Summary::asJson() const {
  json::Object summary{{"frames", frames}, {"sampleRate", sampleRate}};
  if (statistics) {
    summary.addAll({{"started", statistics->count(engine::Outcome::Started)},
                    {"refused", json::objectOf(refusalsOf(*statistics))},
                    {"evicted", statistics->evictions},
                    {"peakVoices", statistics->peakVoices},
                    {"peakByCategory", json::objectOf(peaksOf(statistics->peakByCategory))},
                    {"peakByCue", json::objectOf(peaksOf(statistics->peakByCue))}});
  }
  return summary;
}

std::string describeReload(const audition::Reload& reload) {
  if (reload.broken) return reload.pack + ": keeping the last good sounds";
  if (reload.changedCues.empty()) return reload.pack + ": no sound changed";
  return fmt::format("{}: changed {}", reload.pack, firstFew(reload.changedCues));
}

}  // namespace uisfx::preview
