#pragma once

#include <uisfx/bank/bank.hpp>
#include <uisfx/codec/encode.hpp>
#include <uisfx/codec/format.hpp>
#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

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

/// The first line of every source file, without its comment marks.
inline constexpr std::string_view kGeneratedNotice =
    "Written by uisfx-render. Edit the recipe, not this file.";

struct TakeShape {
  std::size_t frames = 0;
  int channels = 1;
};

using OnTake = std::function<void(const Pcm& take)>;

struct CueContent {
  std::string name;
  std::string about;
  bool loop = false;
  int takes = 1;

  // Only for a target that bundles, at each rate that the formats need.
  std::map<int, std::vector<TakeShape>> shapesByRate;
  /// Gives the takes in order, each of which lives only for its call. Thread-safe.
  std::function<void(int rate, const OnTake& onTake)> forEachTake;
};

struct PackContent {
  std::string name;
  std::string about;
  int sampleRate = 48000;
  int bits = 16;
  std::vector<codec::Format> formats;
  double quality = codec::kDefaultQuality;
  std::vector<CueContent> cues;
  bank::Bank bank;  ///< Of the same cues. Only for a target that holds plans.
};

struct SoundName {
  std::string_view pack;
  std::string_view cue;
  int take = 1;
};

/// Takes the next piece of a file.
using Sink = std::function<void(std::string_view bytes)>;

/// A file that is made later, on any thread, while its PackContent lives.
struct PlannedFile {
  std::string path;
  std::function<void(const Sink& sink)> make;
};

struct PlaybackLimit {
  std::string problem;  ///< Follows the cue's name.
  std::string help;
};

/// A layout of the output folder for one platform. Paths are relative to that folder.
struct Target {
  std::string_view name;
  std::vector<codec::Format> formats;  ///< Those that it can take, the default first.
  bool hasManifest = false;
  /// The platform finds a sound by its file name alone, whatever its folder and extension.
  bool flat = false;
  std::optional<Seconds> soundsUnder;
  /// The index gives sizes or offsets, so it is untrue while the sounds change.
  bool indexMeasuresSounds = false;
  /// The app synthesizes the sounds, so no format, rate or depth is chosen here.
  bool holdsPlans = false;

  /// The file that lists the pack's cues: the manifest, or one of the pack files.
  std::string (*indexPath)(std::string_view pack) = nullptr;
  /// The cue or take that a line of the index lists, as it is spelt there. Null for a manifest or a
  /// bank.
  std::optional<std::string> (*listedOn)(std::string_view line, std::string_view pack) = nullptr;

  /// Where each sound goes. Null for a target that bundles them into its pack files instead.
  std::string (*soundPath)(const SoundName& sound, codec::Format format) = nullptr;
  /// Throws Error if two things would get one name. Runs before anything is rendered.
  void (*checkNames)(std::span<const PackContent> packs) = nullptr;
  std::vector<PlannedFile> (*packFiles)(const PackContent& pack) = nullptr;
  /// Set if the platform's usual player cannot play every sound.
  std::optional<PlaybackLimit> (*limitOn)(const Pcm& sound) = nullptr;
  /// Why it takes no such format, if its reason is not plain.
  std::map<codec::Format, std::string_view> whyNot;

  bool bundles() const { return soundPath == nullptr; }
};

/// The default, `files`, comes first.
std::span<const Target> targets();

/// `asked` without repeats, or the target's default. Throws Error if the target or the rate rules
/// one out.
std::vector<codec::Format> chooseFormats(const Target& target, std::span<const codec::Format> asked,
                                         int sampleRate);

}  // namespace uisfx::exporting
