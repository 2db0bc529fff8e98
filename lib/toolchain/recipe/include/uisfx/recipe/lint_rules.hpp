#pragma once

#include <uisfx/core/units.hpp>

#include <array>
#include <string_view>

// The linter's rules. Recipes set their thresholds and waive them; `analysis` enforces them.
namespace uisfx {

/// The cutoffs of the speakers that sounds are checked on.
inline constexpr Hertz kPhoneSpeaker{400};
inline constexpr Hertz kLowestSpeaker{20};
inline constexpr Hertz kHighestSpeaker{8000};

enum class LintUnit { Gain, Time, Frequency, Plain };

/// A measure above `threshold` is a finding.
struct LintRule {
  std::string_view name;
  LintUnit unit;
  double threshold;
  double min;
  double max;
  std::string_view help;
};

// clang-format off
inline constexpr auto kLintRules = std::to_array<LintRule>({
  {"missed-loudness", LintUnit::Gain, 0.5, 0, 60, "How far a cue may fall short of its own `loudness`."},
  {"missed-level", LintUnit::Gain, 8, 0, 60, "How far the peak ceiling may hold a cue under its `level`."},
  {"inaudible", LintUnit::Gain, 70, 0, 200, "How far under 0 LUFS a cue is once it has passed through the pack's buses."},
  {"true-peak", LintUnit::Gain, -0.8, -60, 6, "The highest peak on or between samples."},
  {"dc-offset", LintUnit::Gain, -50, -120, 0, "The mean of the samples."},
  {"phone-loss", LintUnit::Gain, 12, 0, 120, "Loudness lost on the `speaker`, which is a phone's by default."},
  {"mono-loss", LintUnit::Gain, 4, 0, 120, "Loudness lost when the channels are summed."},
  {"shrill", LintUnit::Plain, 0.35, 0, 1, "The share of energy above 6 kHz, in sounds over 150 ms."},
  {"centroid", LintUnit::Frequency, 7000, 20, 24000, "The centre of gravity of the spectrum."},
  {"late-onset", LintUnit::Time, 0.01, 0, 60, "The time a one-shot takes to come within 60 dB of its peak, and out of any steady noise floor."},
  {"loud-tail", LintUnit::Gain, -70, -120, 0, "The level of a one-shot's last 5 ms."},
  {"length", LintUnit::Time, 1.5, 0, 60, "The length of a one-shot."},
  {"keystroke-length", LintUnit::Time, 0.08, 0, 60, "The length of a one-shot tagged `keystroke`."},
  {"click", LintUnit::Gain, 20, 0, 120, "How far a sharp edge, away from any note's start, stands above its surroundings."},
  {"loop-seam", LintUnit::Plain, 1.5, 0, 1000, "The kink at a loop's join over the sharpest within 5 ms of it."},
  {"loop-dip", LintUnit::Gain, 8, 0, 120, "How far a loop's level falls at its join, below its lowest elsewhere."},
  {"uneven-pulse", LintUnit::Plain, 0.1, 0, 1, "How far a gap between a loop's beats strays from a whole number of its usual gaps."},
  {"cue-likeness", LintUnit::Plain, 0.98, 0, 1, "Likeness to the nearest other cue in the pack, its opposite aside."},
  {"pack-likeness", LintUnit::Plain, 0.98, 0, 1, "Likeness to the same cue in an unrelated pack, in any key."},
  {"loudness-spread", LintUnit::Gain, 8, 0, 120, "The range of a cue's loudness across packs."},
  {"loudness-match", LintUnit::Gain, 1, 0, 120, "The same range, without sounds held down by their peak ceiling."},
  {"median-phone-loss", LintUnit::Gain, 2, 0, 120, "The median of `phone-loss` over a library of packs."},
  {"median-shrill", LintUnit::Plain, 0.02, 0, 1, "The median of `shrill` over a library of packs."},
  {"median-centroid", LintUnit::Frequency, 1600, 20, 24000, "The median of `centroid` over a library of packs."},
  {"median-pack-likeness", LintUnit::Plain, 0.85, 0, 1, "The median of `pack-likeness` over a library of packs."},
  {"median-loudness-spread", LintUnit::Gain, 3, 0, 120, "The median of `loudness-spread` over a library of packs."},
});
// clang-format on

}  // namespace uisfx
