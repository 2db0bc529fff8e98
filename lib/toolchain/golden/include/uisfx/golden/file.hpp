#pragma once

#include <uisfx/core/error.hpp>
#include <uisfx/core/version.hpp>
#include <uisfx/golden/playback.hpp>
#include <uisfx/synth/render.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::golden {

inline constexpr int kGoldenFormat = 1;
inline constexpr std::size_t kLargestGolden = std::size_t{128} << 20;

/// The centres of Entry::octaves, in Hz.
inline constexpr std::array kOctaveCentres{125, 250, 500, 1000, 2000, 4000, 8000, 16000};

/// One take of one cue. The hash alone decides; the figures describe a mismatch, and are the same
/// on every machine.
struct Entry {
  std::string cue;
  int take = 1;
  int channels = 1;
  std::size_t frames = 0;
  Lufs loudness;  ///< Rounded to 0.1, as is the peak.
  Decibels truePeak;
  int brightness = 0;  ///< The root-mean-square frequency in Hz; a pure tone reads its own.
  std::array<int, kOctaveCentres.size()> octaves{};  ///< In dB below the whole sound, 0 to -99.
  std::string pcmSha256;

  /// "hover", or "typing#2" for a later take.
  std::string name() const;
  bool operator==(const Entry&) const = default;
};

/// The order of a golden file: by cue, then by take.
bool comesBefore(const Entry& a, const Entry& b);

Entry summarize(const std::string& cue, int take, const synth::Sound& sound);

struct GoldenFile {
  int synth = kSynthRevision;
  std::string pack;
  synth::RenderSettings settings;
  std::vector<Entry> sounds;  ///< Sorted.
  /// From the golden file's folder, with `/` between the parts. Empty for a built-in pack.
  std::string recipe;
  std::optional<Playback> playback;  ///< Unset, as `recipe` is empty, in a file of uisfx 0.1.0.

  /// Null if there is none.
  const Entry* find(const Entry& named) const;
  bool operator==(const GoldenFile&) const = default;
};

/// JSON with one sound a line.
std::string formatGolden(const GoldenFile& file);

/// Throws an Error that starts with `name`. Fields that it does not know are ignored.
GoldenFile parseGolden(std::string_view text, const std::string& name);

/// The text with the first side of each of git's merge conflicts kept; unchanged if it has none.
std::string withoutConflicts(std::string_view text);

}  // namespace uisfx::golden
