#include <uisfx/core/error.hpp>
#include <uisfx/core/names.hpp>
#include <uisfx/loader/cache.hpp>

#include <algorithm>
#include <chrono>
#include <set>

namespace uisfx::loader {

void Cache::add(Source source, const std::optional<std::vector<std::string>>& changedCues) {
  Entry added{std::make_shared<const Source>(std::move(source))};
  const std::scoped_lock lock(mutex_);
  Entry& entry = packs_[added.source->info.name];
  if (!changedCues) entry.cues.clear();
  for (const std::string& cue : changedCues.value_or(std::vector<std::string>{})) {
    entry.cues.erase(cue);
  }
  for (const engine::CueInfo& cue : added.source->info.cues) {
    added.cues[cue.name] = entry.cues[cue.name];
  }
  entry = std::move(added);
  ++version_;
}

void Cache::remove(const std::string& pack) {
  const std::scoped_lock lock(mutex_);
  packs_.erase(pack);
  ++version_;
}

bool Cache::has(const std::string& pack) const {
  const std::scoped_lock lock(mutex_);
  return packs_.contains(pack);
}

void Cache::unload(const std::string& pack) {
  const std::scoped_lock lock(mutex_);
  entry(pack);
  for (auto& [cue, rates] : packs_.at(pack).cues) rates.clear();
  ++version_;
}

const Cache::Entry& Cache::entry(const std::string& pack) const {
  if (const auto found = packs_.find(pack); found != packs_.end()) return found->second;
  std::vector<std::string> names;
  for (const auto& each : packs_) names.push_back(each.first);
  throw Error("no pack '" + pack + "' has been added" + didYouMean(pack, names));
}

std::shared_ptr<const Source> Cache::source(const std::string& pack) const {
  const std::scoped_lock lock(mutex_);
  return entry(pack).source;
}

engine::Takes Cache::find(const std::string& pack, const std::string& cue, int sampleRate) const {
  const std::scoped_lock lock(mutex_);
  const auto& cues = entry(pack).cues;
  const auto rates = cues.find(cue);
  if (rates == cues.end() || !rates->second.contains(sampleRate)) return nullptr;
  return rates->second.at(sampleRate);
}

engine::Takes Cache::load(const std::string& pack, const std::string& cue, int sampleRate) {
  if (engine::Takes takes = find(pack, cue, sampleRate)) return takes;
  std::unique_lock lock(mutex_);
  // Goes round again if the pack is replaced while the sound loads.
  while (entry(pack).cues.contains(cue)) {
    const auto from = entry(pack).source;
    lock.unlock();
    auto takes = std::make_shared<const std::vector<Audio>>(from->load(cue, sampleRate));
    lock.lock();
    if (entry(pack).source != from) continue;
    ++version_;
    return packs_[pack].cues[cue].try_emplace(sampleRate, std::move(takes)).first->second;
  }
  return nullptr;
}

Preload::Preload(std::shared_ptr<Cache> cache, const std::string& pack, int sampleRate,
                 std::vector<std::string> cues)
    : cues_(std::move(cues)) {
  std::vector<std::string> all;
  const auto source = cache->source(pack);
  for (const engine::CueInfo& cue : source->info.cues) all.push_back(cue.name);
  const std::set<std::string> known(all.begin(), all.end());
  const auto unknown = std::find_if(cues_.begin(), cues_.end(),
                                    [&](const std::string& cue) { return !known.contains(cue); });
  if (unknown != cues_.end()) {
    throw Error("pack '" + pack + "' has no cue '" + *unknown + "'" + didYouMean(*unknown, all));
  }
  if (cues_.empty()) cues_ = std::move(all);
  work_ = std::async(std::launch::async, [this, cache = std::move(cache), pack, sampleRate] {
    for (; loaded_ < cues_.size() && !cancelled_; ++loaded_) {
      cache->load(pack, cues_[loaded_], sampleRate);
    }
  });
}

bool Preload::finished() const {
  return work_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace uisfx::loader
