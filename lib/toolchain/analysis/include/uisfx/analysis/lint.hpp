#pragma once

#include <uisfx/analysis/measures.hpp>
#include <uisfx/document/diagnostics.hpp>
#include <uisfx/recipe/pack.hpp>

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace uisfx::analysis {

struct MeasuredPack {
  const recipe::Pack* pack = nullptr;
  std::vector<std::vector<Measures>> cues;  ///< measureTakes() of each of the pack's cues.
};

struct Finding {
  std::string rule;
  std::string pack;
  std::string cue;  ///< Empty for a median over the whole library.
  double value = 0;
  double threshold = 0;
  document::Diagnostic diagnostic;  ///< The message, the recipe line and a likely remedy.
  std::string waiver;               ///< The recipe's reason, in a waived finding.
};

/// The measures of a cue's first take, with those that compare it with other sounds.
struct SoundFigures {
  std::string pack;
  std::string cue;
  Lufs loudness;
  std::map<std::string_view, double> values;
};

/// One rule over the first takes of all the packs.
struct RuleFigures {
  std::string_view rule;
  std::size_t count = 0;
  double median = 0;
  double worst = 0;
  std::string worstSound;  ///< "pack/cue".
};

struct LintReport {
  std::vector<Finding> findings;  ///< In the order of the packs and their cues.
  std::vector<Finding> waived;
  std::vector<SoundFigures> sounds;
  std::vector<RuleFigures> rules;
};

/// Judges measured packs, each alone and against the others.
LintReport lint(std::span<const MeasuredPack> packs, int jobs = 0);

/// Renders, measures and judges packs.
LintReport lint(std::span<const recipe::Pack> packs, int jobs = 0);

/// A value of a rule as a recipe would spell it, rounded for reading: "12.4dB", "85ms".
std::string formatMeasure(std::string_view rule, double value);

/// {findings, waived, rules, sounds}, with values in dB, seconds and Hz.
std::string toJson(const LintReport& report);

}  // namespace uisfx::analysis
