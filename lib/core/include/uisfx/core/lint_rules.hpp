#pragma once

#include <array>
#include <string_view>

// The linter's rules. Recipes set their thresholds and waive them; lib/analysis enforces them.
namespace uisfx {

enum class LintUnit { Decibels, Seconds, Hertz, Number };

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
  {"missed-loudness", LintUnit::Decibels, 0.5, 0, 60, "How far a cue may fall short of its own `loudness`."},
  {"missed-level", LintUnit::Decibels, 10, 0, 60, "How far the peak ceiling may hold a cue under its `level`."},
  {"true-peak", LintUnit::Decibels, -0.8, -60, 6, "The highest peak on or between samples."},
  {"dc-offset", LintUnit::Decibels, -50, -120, 0, "The mean of the samples."},
  {"phone-loss", LintUnit::Decibels, 12, 0, 120, "Loudness lost on a speaker that plays nothing below 400 Hz."},
  {"mono-loss", LintUnit::Decibels, 4, 0, 120, "Loudness lost when the channels are summed."},
  {"shrill", LintUnit::Number, 0.35, 0, 1, "The share of energy above 6 kHz, in sounds over 150 ms."},
  {"centroid", LintUnit::Hertz, 7000, 20, 24000, "The centre of gravity of the spectrum."},
  {"late-onset", LintUnit::Seconds, 0.01, 0, 60, "The time a one-shot takes to come within 60 dB of its peak."},
  {"loud-tail", LintUnit::Decibels, -70, -120, 0, "The level of a one-shot's last 5 ms."},
  {"length", LintUnit::Seconds, 1.5, 0, 60, "The length of a one-shot."},
  {"keystroke-length", LintUnit::Seconds, 0.08, 0, 60, "The length of a one-shot tagged `keystroke`."},
  {"click", LintUnit::Decibels, 20, 0, 120, "How far a burst of treble, away from any note's start, stands above its surroundings."},
  {"loop-seam", LintUnit::Number, 1.5, 0, 1000, "The kink at a loop's join over the sharpest within 5 ms of it."},
  {"uneven-pulse", LintUnit::Number, 0.2, 0, 1, "How far a loop's notes stray from an even grid that runs through the join, in steps."},
  {"cue-likeness", LintUnit::Number, 0.98, 0, 1, "Likeness to the nearest other cue in the pack, its opposite aside."},
  {"pack-likeness", LintUnit::Number, 0.98, 0, 1, "Likeness to the same cue in an unrelated pack, in any key."},
  {"loudness-spread", LintUnit::Decibels, 8, 0, 120, "The range of a cue's loudness across packs."},
  {"loudness-match", LintUnit::Decibels, 1, 0, 120, "The same range, without sounds held down by their peak ceiling."},
  {"median-phone-loss", LintUnit::Decibels, 2, 0, 120, "The median of `phone-loss` over a library of packs."},
  {"median-shrill", LintUnit::Number, 0.02, 0, 1, "The median of `shrill` over a library of packs."},
  {"median-centroid", LintUnit::Hertz, 1600, 20, 24000, "The median of `centroid` over a library of packs."},
  {"median-pack-likeness", LintUnit::Number, 0.85, 0, 1, "The median of `pack-likeness` over a library of packs."},
  {"median-loudness-spread", LintUnit::Decibels, 3, 0, 120, "The median of `loudness-spread` over a library of packs."},
});
// clang-format on

}  // namespace uisfx
