#pragma once

#include <uisfx/codec/format.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/core/playback_rules.hpp>
#include <uisfx/core/units.hpp>
#include <uisfx/core/version.hpp>
#include <uisfx/json/reader.hpp>
#include <uisfx/json/writer.hpp>

#include <cstddef>
#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::exporting {

inline constexpr int kManifestFormat = 1;
inline constexpr const char* kManifestName = "manifest.json";
inline constexpr std::size_t kLargestManifest = 256 << 20;

struct ManifestFile {
  std::string path;  ///< Relative to the manifest's folder, and never leading out of it.
  std::size_t bytes = 0;
  bool operator==(const ManifestFile&) const = default;
};

/// One take of one cue. The takes of a cue repeat its category, `about` and rules.
struct ManifestSound {
  std::string cue;
  int take = 1;
  std::string category;
  std::string about;
  bool loop = false;  ///< A loop runs over all its frames.
  int channels = 1;
  std::size_t frames = 0;
  Lufs loudness;  ///< Stored to 0.01, as is the peak.
  Decibels truePeak;
  std::string pcmSha256;
  CueRules rules;
  std::map<codec::Format, ManifestFile> files;  ///< Lossless formats sort first.
  bool operator==(const ManifestSound&) const = default;
};

/// What a rendered pack folder holds, and how to play it.
struct Manifest {
  int synth = kSynthRevision;
  std::string pack;
  std::string about;
  int sampleRate = 48000;
  int bits = 16;
  int channels = 0;  ///< 1 or 2 if every sound was made to have that many.
  MixRules mix;
  std::vector<ManifestSound> sounds;  ///< A cue's takes stand together, numbered from 1.
  bool operator==(const Manifest&) const = default;
};

/// The manifest's `format` is above kManifestFormat.
class NewerManifest : public Error {
 public:
  using Error::Error;
};

/// Whether a path is relative and has no `..` or other hidden part, on any system.
bool staysInFolder(std::string_view path);

// The rules as a manifest spells them, each a JSON object on one line.
json::Value formatRules(const CueRules& rules);
json::Value formatRules(const CategoryRules& rules);
json::Value formatRules(const BusRules& rules);
CueRules readCueRules(const json::Node& value);
/// From an object's `categories` and `buses`.
MixRules readMixRules(const json::Node& object);

/// JSON with one sound a line.
std::string formatManifest(const Manifest& manifest);

/// Checks every field that it knows and ignores the others. Throws an Error that starts with
/// `name`.
Manifest parseManifest(std::string_view text, const std::string& name);

/// Reads `manifest.json` in a pack's folder.
Manifest readManifest(const std::filesystem::path& packFolder);

}  // namespace uisfx::exporting
