#pragma once

#include <uisfx/engine/reports.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "pack_registry.hpp"
#include "pool.hpp"

namespace uisfx::engine {

#if UISFX_ENGINE_STATISTICS

class Tally {
 public:
  void makeRoomFor(const PackRegistry& registry) {
    peakByCue_.resize(registry.cues.size());
    peakByCategory_.resize(registry.categories.size());
  }

  void count(const Notice& notice) {
    if (notice.kind == Notice::Kind::Play) {
      ++totals_.outcomes[static_cast<std::size_t>(notice.outcome)];
    }
    totals_.evictions += notice.reason == StopReason::Stolen ||
                         notice.reason == StopReason::CueLimit ||
                         notice.reason == StopReason::CategoryLimit;
  }

  /// The newcomer is the last of `voices`.
  void countPeaks(std::span<const ActiveVoice> voices) {
    const ActiveVoice& newcomer = voices.back();
    int ofCue = 0;
    int ofCategory = 0;
    for (const ActiveVoice& voice : voices) {
      ofCue += voice.cue == newcomer.cue;
      ofCategory += voice.category == newcomer.category;
    }
    peakByCue_[newcomer.cue] = std::max(peakByCue_[newcomer.cue], ofCue);
    peakByCategory_[newcomer.category] = std::max(peakByCategory_[newcomer.category], ofCategory);
    totals_.peakVoices = std::max(totals_.peakVoices, static_cast<int>(voices.size()));
  }

  std::optional<Statistics> report(const PackRegistry& registry) const {
    Statistics statistics = totals_;
    statistics.peakByCue = byName(peakByCue_, registry.cues);
    statistics.peakByCategory = byName(peakByCategory_, registry.categories);
    return statistics;
  }

 private:
  static std::map<std::string, int> byName(const std::vector<int>& peaks, const Names& names) {
    std::map<std::string, int> named;
    for (std::uint32_t i = 0; i < peaks.size(); ++i) {
      if (peaks[i] > 0) named.emplace(names[i], peaks[i]);
    }
    return named;
  }

  Statistics totals_;
  std::vector<int> peakByCue_;
  std::vector<int> peakByCategory_;
};

#else

class Tally {
 public:
  void makeRoomFor(const PackRegistry&) {}
  void count(const Notice&) {}
  void countPeaks(std::span<const ActiveVoice>) {}
  std::optional<Statistics> report(const PackRegistry&) const { return std::nullopt; }
};

#endif

}  // namespace uisfx::engine
