#pragma once

#include <uisfx/analysis/lint.hpp>

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lint/routes.hpp"

namespace uisfx::analysis {

/// A cue of a measured pack.
struct SoundRef {
  const recipe::Pack* pack = nullptr;
  const recipe::Cue* cue = nullptr;
  const std::vector<Measures>* takes = nullptr;
  std::size_t order = 0;  ///< Its place among all the cues of all the packs.
  Route route;

  std::string name() const { return pack->name + "/" + cue->name; }
};

/// One rule's value for one take of a sound.
struct Reading {
  std::string_view rule;
  double value = 0;
  const SoundRef* sound = nullptr;
  std::size_t take = 0;
  const SoundRef* other = nullptr;  ///< What it was compared with, if anything.
};

using SoundGroup = std::vector<const SoundRef*>;

/// A rule that sets sounds beside each other.
struct Comparison {
  enum class Among { CuesOfAPack, PacksOfACue };

  std::string_view rule;
  Among among;
  std::vector<Reading> (&read)(std::string_view rule, const SoundGroup& group);
};

std::vector<Reading> readCueLikeness(std::string_view rule, const SoundGroup& pack);
std::vector<Reading> readPackLikeness(std::string_view rule, const SoundGroup& cue);
std::vector<Reading> readLoudnessSpread(std::string_view rule, const SoundGroup& cue);
std::vector<Reading> readLoudnessMatch(std::string_view rule, const SoundGroup& cue);

inline constexpr auto kComparisons = std::to_array<Comparison>({
    {"cue-likeness", Comparison::Among::CuesOfAPack, readCueLikeness},
    {"pack-likeness", Comparison::Among::PacksOfACue, readPackLikeness},
    {"loudness-spread", Comparison::Among::PacksOfACue, readLoudnessSpread},
    {"loudness-match", Comparison::Among::PacksOfACue, readLoudnessMatch},
});

/// A rule about a sound once it has passed through its pack's buses.
struct RouteMeasure {
  std::string_view rule;
  std::optional<double> (&of)(const SoundRef& sound);
};

std::optional<double> depthUnderFullScale(const SoundRef& sound);

inline constexpr std::array kRouteMeasures{RouteMeasure{"inaudible", depthUnderFullScale}};

/// A rule whose name starts so judges the median of the rule that the rest names.
inline constexpr std::string_view kMedianPrefix = "median-";

/// The readings of every comparison.
std::vector<Reading> compareSounds(std::span<const SoundRef> sounds, int jobs);

double medianOf(std::vector<double> values);

}  // namespace uisfx::analysis
