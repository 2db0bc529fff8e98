#pragma once

#include <uisfx/core/names.hpp>
#include <uisfx/core/result.hpp>
#include <uisfx/engine/outcome.hpp>
#include <uisfx/engine/pack.hpp>

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "pool.hpp"
#include "take_order.hpp"

namespace uisfx::engine {

/// Gives each name a number for good, so that cues and categories keep theirs across packs.
class Names {
 public:
  std::uint32_t add(const std::string& name);
  std::optional<std::uint32_t> find(std::string_view name) const {
    const auto found = numbers_.find(name);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }
  std::string_view operator[](std::uint32_t number) const { return *names_[number]; }
  std::size_t size() const { return names_.size(); }
  std::span<const std::string* const> all() const { return names_; }

 private:
  NameNumbers numbers_;
  std::vector<const std::string*> names_;  ///< The keys of `numbers_`, which never move.
};

/// A cue as one pack defines it.
struct PackCue {
  std::uint32_t category = 0;
  bool loop = false;
  CueRules rules;
  std::optional<VoiceLimit> categoryLimit;
  Seconds categoryFade;
  Takes takes;
};

struct LoadedPack {
  std::map<std::uint32_t, PackCue> cues;
  MixRules mix;

  const PackCue* find(std::uint32_t cue) const {
    const auto found = cues.find(cue);
    return found == cues.end() ? nullptr : &found->second;
  }
};

/// What a cue's history will be when a scheduled play is due.
struct ForeseenHistory {
  std::optional<Frame> acceptedAt;
  std::optional<std::uint32_t> current;

  void accept(const Claim& claim, Frame frame) {
    acceptedAt = frame;
    if (claim.retrigger != Retrigger::Overlap) current = claim.voice.slot;
  }
};

/// What a cue's earlier plays leave behind, in whichever pack they were.
struct CueHistory {
  TakeOrder takes;
  std::optional<Frame> acceptedAt;
  Handle current;  ///< The instance that retriggers see.
  Handle latest;
  ForeseenHistory foreseen;
};

/// The packs, their sounds and their names.
struct PackRegistry {
  using Packs = std::map<std::string, LoadedPack, std::less<>>;

  Names cues;
  Names categories;
  std::vector<CueHistory> history;
  Packs packs;
  Packs::value_type* current = nullptr;

  /// Numbers the pack's names, but does not add it.
  Result<LoadedPack> prepare(const PackInfo& info, std::uint64_t seed);
  Result<PackCue> prepare(const CueInfo& cue, std::string_view pack, const MixRules& mix,
                          std::uint64_t seed);
  /// Fails with the nearest name.
  Result<Packs::value_type*> packNamed(std::string_view name);
};

}  // namespace uisfx::engine
