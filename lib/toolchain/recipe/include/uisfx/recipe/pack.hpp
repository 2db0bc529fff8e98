#pragma once

#include <uisfx/core/playback_rules.hpp>
#include <uisfx/document/diagnostics.hpp>
#include <uisfx/recipe/lint_rules.hpp>
#include <uisfx/synth/plan.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::recipe {

struct InstrumentOrigin {
  std::string name;
  document::Location where;
};

/// Where a user would go to change a cue.
struct CueOrigin {
  document::Location cue;  ///< Its name, in the last file of the `extends` chain that mentions it.
  document::Location notes;  ///< Its gesture.
  document::Location level;  ///< Its `level` or `loudness`; else as `cue`.
  document::Location
      effects;  ///< The cue's own, else its rule's or pack's; nowhere if it has none.
  std::vector<InstrumentOrigin> instruments;  ///< One for each of a plan's parts.
};

struct Cue {
  std::string name;
  std::string about;
  std::string category;
  std::vector<std::string> tags;
  std::string level;  ///< faint, bed, light, normal or prominent.
  bool explicitLoudness = false;
  std::string opposite;  ///< Empty, or a cue of this pack.
  CueRules rules;
  std::vector<synth::Plan> takes;              ///< At least one.
  std::map<std::string, std::string> waivers;  ///< Lint rule to reason.
  CueOrigin origin;
  bool inherited = false;  ///< The pack's own file and what that includes have no entry for it.
  Hertz speaker = kPhoneSpeaker;  ///< The cutoff of the speaker that lint hears it on.
  Decibels loudnessOffset;        ///< The sum of the pack's and its rules'. The plans include it.
  Decibels levelChange;           ///< How far `levels` has moved its loudness.

  bool isLoop() const { return takes.front().loop.has_value(); }
};

struct Pack {
  std::string name;
  std::string about;
  std::filesystem::path file;
  document::Location where;    ///< Its `pack` key's value, or the top of its file.
  std::filesystem::path root;  ///< The canonical path of the last file of its `extends` chain.
  bool builtIn = false;
  std::vector<Cue> cues;  ///< The catalog's in its order, then each file's new ones.
  MixRules mix;
  std::map<std::string, document::Location>
      busOrigins;                            ///< Where each bus of `mix` is last written.
  std::map<std::string, double> thresholds;  ///< The lint thresholds that the recipes set.
  /// Every recipe, catalog and sample that it was made from, as absolute paths.
  std::vector<std::filesystem::path> files;
  std::vector<document::Diagnostic> warnings;
  std::string key;  ///< "F", or "F +30ct" between two. Empty if no file says.
  /// The canonical paths of its file, its ancestors and all that they include.
  std::vector<std::filesystem::path> lineage;

  /// Null if there is none. Linear in the number of cues.
  const Cue* find(std::string_view cue) const;
  /// Throws Error, with the nearest name, if there is none.
  const Cue& at(std::string_view cue) const;
};

}  // namespace uisfx::recipe
