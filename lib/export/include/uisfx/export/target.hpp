#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/export/encode.hpp>
#include <uisfx/export/format.hpp>

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::exporting {

/// The most sound of one pack, all takes counted, that a target puts into one file.
inline constexpr Seconds kLongestBundle{1200};

struct CueContent {
  std::string name;
  std::string about;
  bool loop = false;
  int takes = 1;
  /// The takes at each rate that the formats need. Filled only for a target that bundles.
  std::map<int, std::vector<Pcm>> pcmByRate;
};

struct PackContent {
  std::string name;
  std::string about;
  int sampleRate = 48000;
  int bits = 16;
  std::vector<Format> formats;
  double quality = kDefaultQuality;
  std::vector<CueContent> cues;
};

struct SoundName {
  std::string_view pack;
  std::string_view cue;
  int take = 1;
};

/// A file that is made later, on any thread, while its PackContent lives.
struct PlannedFile {
  std::string path;
  std::function<std::string()> make;
  /// It describes the pack's other files, so it is removed before they change and comes last.
  bool isIndex = false;
};

/// A layout of the output folder for one platform. Paths are relative to that folder.
struct Target {
  std::string_view name;
  std::vector<Format> formats;  ///< Those that it can take, the default first.
  bool hasManifest = false;
  /// The platform finds a sound by its file name alone, whatever its folder and extension.
  bool flat = false;
  std::optional<Seconds> soundsUnder;

  /// Where each sound goes. Null for a target that bundles them into its pack files instead.
  std::string (*soundPath)(const SoundName& sound, Format format) = nullptr;
  /// Throws Error if two things would get one name. Runs before anything is rendered.
  void (*checkNames)(std::span<const PackContent> packs) = nullptr;
  std::vector<PlannedFile> (*packFiles)(const PackContent& pack) = nullptr;

  bool bundles() const { return soundPath == nullptr; }
};

/// The default, `files`, comes first.
std::span<const Target> targets();

/// `asked` without repeats, or the target's default. Throws Error if the target or the rate rules
/// one out.
std::vector<Format> chooseFormats(const Target& target, std::span<const Format> asked,
                                  int sampleRate);

}  // namespace uisfx::exporting
