#pragma once

#include <uisfx/recipe/compiler.hpp>
#include <uisfx/synth/render.hpp>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <vector>

// Variations of one cue, each a small edit to its pack's file. See docs/mutate.md.
namespace uisfx::mutate {

inline constexpr std::size_t kVariations = 10;

enum class Aspect { Pitch, Timing, Timbre };
enum class Direction { Brighter, Darker, Shorter, Longer, Softer, Harder };

/// Measured on a cue's first take, in mono.
struct Traits {
  Hertz brightness;   ///< The spectral centroid.
  Seconds length;     ///< The time that it spends within 30 dB of its peak; in a loop, 12 dB.
  Decibels hardness;  ///< Its greatest rise from one 4 ms to the next, over its loudest 50 ms.
};

struct Options {
  std::uint64_t seed = 1;
  double amount = 0.5;  ///< Above 0, and at most 1.
  std::set<Aspect> locked;
  std::optional<Direction> toward;
  int jobs = 0;                            ///< It does not change the result.
  std::function<void(std::size_t)> found;  ///< Told how many variations there are so far.
};

struct Variation {
  std::string summary;  ///< In words: "up 5st, ring x0.7".
  std::string text;     ///< All of the pack's file, edited.
  recipe::Cue cue;
  synth::Sound sound;  ///< The first take.
  Traits traits;
};

struct Offer {
  recipe::Pack pack;  ///< As it was.
  std::string scale;  ///< "Bb major-pentatonic", or its notes. Empty if the pack has no key.
  Variation original;
  std::vector<Variation> variations;  ///< kVariations, or as many as were found.
  std::size_t tried = 0;
  std::set<std::string> brokenRules;  ///< The lint rules that ruled out an edit.
};

/// The same recipes and options give the same offer. Writes nothing. Throws Error.
Offer offerVariations(const recipe::CompilerOptions& compiler, const std::string& pack,
                      const std::string& cue, const Options& options);

/// Throws Error, saying what to do instead, if the pack is built in.
void requireEditable(const recipe::PackFile& pack);

/// Saves a variation in the pack's file, in that file's encoding. Throws Error, and saves nothing,
/// if the recipes on disk would no longer give this variation and leave the other cues alone.
void keep(const recipe::CompilerOptions& compiler, const Offer& offer, const Variation& variation);

struct ChangedLines {
  std::vector<std::string> removed;
  std::vector<std::string> added;
};

ChangedLines changedLines(const Variation& before, const Variation& after);

}  // namespace uisfx::mutate
