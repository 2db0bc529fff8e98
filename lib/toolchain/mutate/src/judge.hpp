#pragma once

#include <uisfx/analysis/lint.hpp>

#include "edit.hpp"
#include "hearing.hpp"

#include <optional>
#include <set>
#include <string>
#include <utility>

namespace uisfx::mutate {

/// Compiles and renders an edit. Nothing if it is empty, cannot be written, adds a warning or
/// changes another cue. Thread-safe.
std::optional<Heard> tryEdit(const Subject& subject, const Editor& editor, const Edit& edit);

/// Lints the pack with a variation in its cue's place, so that other cues count too.
class Linter {
 public:
  Linter(const Subject& subject, int jobs);

  /// Whether there is no finding that the original lacks.
  bool passes(const Heard& heard);
  const std::set<std::string>& brokenRules() const { return broken_; }

 private:
  std::set<std::pair<std::string, std::string>> findings() const;

  recipe::Pack pack_;
  analysis::MeasuredPack measured_;
  std::size_t place_ = 0;
  std::set<std::pair<std::string, std::string>> known_;
  std::set<std::string> broken_;
};

}  // namespace uisfx::mutate
