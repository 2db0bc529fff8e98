#pragma once

#include <uisfx/core/playback_rules.hpp>

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <string>
#include <vector>

namespace uisfx::engine {

/// One `duck` rule at work. It follows voices, not their samples, so it does not pump, and its gain
/// moves in straight lines.
class Ducker {
 public:
  /// `triggers` has a flag for each category whose voices sound through `rule.by`.
  Ducker(std::string bus, const Duck& rule, std::vector<std::uint8_t> triggers, int sampleRate);

  // The engine's side.

  const std::string& bus() const { return bus_; }
  /// Makes it carry on from the same rule, if there is one, in the graph before its own.
  void follow(const Ducker& earlier);
  float gain() const { return published_.load(std::memory_order_relaxed); }

  // The mixer's side.

  /// When its graph takes the place of the one before.
  void takeOver();
  bool isTriggeredBy(std::uint32_t category) const {
    return category < triggers_.size() && triggers_[category] != 0;
  }
  /// Begins a block, all through which its trigger sounds or does not.
  void advance(bool triggered, std::size_t frames);
  /// Before and after blocks that are only foreseen.
  void mark() { marked_ = after_; }
  void rewind();
  float gainAt(std::size_t frame) const {
    const std::int64_t depth =
        std::clamp(before_ + step_ * static_cast<std::int64_t>(frame), std::int64_t{0}, kFull);
    return static_cast<float>(1 - fall_ * static_cast<double>(depth) / kFull);
  }

 private:
  /// Depths are whole numbers, so that they do not depend on the sizes of blocks.
  static constexpr std::int64_t kFull = std::int64_t{1} << 48;

  std::string bus_;
  std::string by_;
  std::vector<std::uint8_t> triggers_;
  double fall_;
  std::int64_t attack_;
  std::int64_t release_;
  const Ducker* earlier_ = nullptr;

  std::int64_t before_ = 0;
  std::int64_t step_ = 0;
  std::int64_t after_ = 0;
  std::int64_t marked_ = 0;
  std::atomic<float> published_ = 1;
};

}  // namespace uisfx::engine
