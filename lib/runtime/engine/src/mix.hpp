#pragma once

#include <uisfx/engine/mixer.hpp>

#include <optional>
#include <vector>

#include "command_queue.hpp"
#include "limiter.hpp"

namespace uisfx::engine {

/// All that comes after the voices, from the frame `since` on.
struct MixSetting {
  Frame since = -1;
  Graph* graph = nullptr;
  float volume = 1;
};

/// voices -> their categories' buses -> other buses -> master bus -> volume -> limiter
///
/// A copy carries on by itself, except that it shares the graphs and so moves their duckers.
class Mix {
 public:
  explicit Mix(const Config& config);

  /// Comes first at each frame: lets go of old graphs, and carries out the cuts that fall then.
  void arriveAt(Frame now);
  void apply(const Command& command, Frame now);
  /// Mixes a block from `now`, and returns where it ends, which is `until` at the latest.
  Frame mixBlock(Frame now, Frame until, float* stereo);
  /// As mixBlock(), for frames that nobody will hear. It passes over silence in strides.
  Frame skipBlock(Frame now, Frame until);

  Outlook outlookAt(Frame now) const;
  Frame latency() const { return limiter_ ? limiter_->latency() : 0; }
  void forEachDucker(void (Ducker::*visit)()) const;

 private:
  std::span<const Voice> used() const { return std::span(voices_).first(slotsUsed_); }
  MixSetting& newSetting(Frame now);
  void setVoice(std::uint32_t slot, const Voice& voice, Frame now);
  Frame beginBlock(Frame begin, Frame until);
  const StereoBlock* mixThrough(Graph* graph, Frame frame, Frame begin, std::size_t frames) const;
  void addGlide(StereoBlock& mix, const MixSetting& before, const MixSetting& after, Frame begin,
                std::size_t wanted) const;

  Timing timing_;
  std::vector<Voice> voices_;
  std::vector<Voice> tails_;
  std::size_t slotsUsed_ = 0;
  Frame nextCut_ = kNever;            ///< No cut falls before this.
  std::vector<MixSetting> settings_;  ///< The last is in force; voices still glide from the others.
  std::optional<Limiter> limiter_;
};

}  // namespace uisfx::engine
