#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/recipe/pack.hpp>

#include "selected_packs.hpp"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace uisfx::golden {

/// Gives a cue's takes in order, and then nothing.
using NextTake = std::function<std::optional<synth::Sound>()>;

/// A cue as one side of a diff has it.
struct CueVersion {
  std::string about;
  bool loop = false;
  std::vector<synth::Plan> plans;  ///< Empty for rendered files. Equal plans need no rendering.
  std::function<NextTake(const synth::RenderSettings&)> open;
};

struct PackVersion {
  std::map<std::string, CueVersion> cues;
  std::optional<synth::RenderSettings> settings;  ///< Set for rendered files.
  int synth = kSynthRevision;
  Playback playback;
};

/// By the pack's name.
using PackVersions = std::map<std::string, PackVersion>;

PackVersions libraryOf(std::span<const recipe::Pack> packs);

/// The earlier versions of the packs and, if the selection names none, the packs that have gone.
PackVersions earlierLibrary(const std::string& against, const Selection& selection,
                            const SelectedPacks& selected,
                            std::vector<document::Diagnostic>& warnings);

}  // namespace uisfx::golden
