#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/playback_rules.hpp>

#include <memory>
#include <string>
#include <vector>

namespace uisfx::engine {

struct CueInfo {
  std::string name;
  std::string category;
  bool loop = false;
  CueRules rules;
};

/// All that the engine knows of a pack before its sounds are loaded.
struct PackInfo {
  std::string name;
  std::vector<CueInfo> cues;
  MixRules mix;
};

inline constexpr std::size_t kMostTakes = 64;

/// One cue's takes, each mono or stereo.
using Takes = std::shared_ptr<const std::vector<Audio>>;

}  // namespace uisfx::engine
