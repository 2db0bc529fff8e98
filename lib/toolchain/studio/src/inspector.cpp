#include "inspector.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace uisfx::studio {
namespace {

constexpr std::size_t kThumbnailSlices = 9;  // As many as grid.css has bars.

bool measuresAlike(const recipe::Cue& one, const recipe::Cue& other) {
  return one.takes == other.takes && one.tags == other.tags && one.level == other.level &&
         one.explicitLoudness == other.explicitLoudness && one.speaker == other.speaker;
}

}  // namespace

synth::Sound renderFirstTake(const recipe::Cue& cue) {
  return synth::TakeRenderer({}).render(cue.takes.front());
}

Outline outlineOf(const Pcm& pcm, std::size_t slices) {
  Outline outline{std::vector<float>(slices), std::vector<float>(slices)};
  for (const std::vector<float>& channel : toAudio(pcm).channels) {
    for (std::size_t slice = 0; slice < slices && !channel.empty(); ++slice) {
      const std::size_t first = slice * channel.size() / slices;
      const std::size_t count =
          std::max<std::size_t>((slice + 1) * channel.size() / slices - first, 1);
      const auto [low, high] = std::ranges::minmax(std::span(channel).subspan(first, count));
      outline.lows[slice] = std::min(outline.lows[slice], low);
      outline.highs[slice] = std::max(outline.highs[slice], high);
    }
  }
  return outline;
}

/// On the caller's thread alone, which leaves the other cores to the sound being auditioned.
template <class Result>
template <class Work>
std::vector<Result> Inspector::CueCache<Result>::ofEachCue(const std::string& name,
                                                           const recipe::Pack& pack, Work work) {
  const std::scoped_lock lock(mutex_);
  std::map<std::string, Cached> before = std::exchange(packs_[name], {});
  std::vector<Result> results;
  results.reserve(pack.cues.size());
  for (const recipe::Cue& cue : pack.cues) {
    auto known = before.extract(cue.name);
    const bool same = known && measuresAlike(known.mapped().cue, cue);
    results.push_back(same ? std::move(known.mapped().result) : work(cue));
    packs_[name].emplace(cue.name, Cached{cue, results.back()});
  }
  return results;
}

std::vector<Outline> Inspector::thumbnails(const std::string& name, const recipe::Pack& pack) {
  return thumbnails_.ofEachCue(name, pack, [](const recipe::Cue& cue) {
    return outlineOf(renderFirstTake(cue).pcm, kThumbnailSlices);
  });
}

analysis::LintReport Inspector::lint(const std::string& name, const recipe::Pack& pack) {
  const analysis::MeasuredPack measured{
      &pack, measures_.ofEachCue(
                 name, pack, [](const recipe::Cue& cue) { return analysis::measureTakes(cue); })};
  return analysis::lint(std::span(&measured, 1), 1);
}

}  // namespace uisfx::studio
