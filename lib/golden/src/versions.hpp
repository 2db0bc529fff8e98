#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/recipe/pack.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace uisfx::golden {

/// A cue as one side of a diff has it.
struct CueVersion {
  std::string about;
  bool loop = false;
  std::vector<synth::Plan> plans;  ///< Empty for rendered files. Equal plans need no rendering.
  std::function<std::vector<synth::Sound>(const synth::RenderSettings&)> takes;
};

struct PackVersion {
  std::map<std::string, CueVersion> cues;
  std::optional<synth::RenderSettings> settings;  ///< Set for rendered files.
  int synth = kSynthRevision;
};

/// By the pack's name.
using Library = std::map<std::string, PackVersion>;

Library libraryOf(std::span<const recipe::Pack> packs);

/// The earlier versions of `packs` and, if the selection names no pack, the packs that have gone.
Library earlierLibrary(const std::string& against, const Selection& selection,
                       std::span<const recipe::Pack> packs);

}  // namespace uisfx::golden
