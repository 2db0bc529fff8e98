#pragma once

#include "refining/loss.hpp"
#include "scope.hpp"

namespace uisfx::fit {

/// A sketch with its sound and its spectrograms, against which changes are tried. A trial renders
/// only the scope that changed, and analyses only the columns that it touches. For one thread.
class Canvas {
 public:
  Canvas(const Loss& loss, Sketch sketch);

  const Sketch& sketch() const { return sketch_; }
  const Loss& measure() const { return *measure_; }
  const Target& target() const { return measure_->target(); }
  const Grids& power() const { return kept_.power; }
  std::span<const float> samples() const { return kept_.samples; }
  double loss() const { return kept_.loss; }

  /// All that it has done, in units of about a nanosecond. Budgets count this and never the clock.
  double work() const { return renderer_.work; }
  ScopeRenderer& renderer() { return renderer_; }

  /// The loss of a sketch that differs from this one only within the scope.
  double tryChange(const Sketch& changed, const Scope& scope);
  /// The derivative of the last tryChange() by each frame of its sound.
  std::span<const float> slopes();
  void keepChange(Sketch changed, const Scope& scope);

  struct Estimate {
    Decibels gain;
    double saving = 0;
  };
  /// The best gain for a new scope, and the loss that it would save if powers simply added.
  Estimate estimateAddition(const Sketch& grown, const Scope& scope);

 private:
  struct State {
    std::vector<float> samples;
    Grids power;
    std::array<std::vector<float>, kScales> losses;
    double loss = 0;
  };

  void analyse(std::span<const float> samples, std::size_t start, Extent frames);
  /// How much the tried columns differ from the kept ones.
  double changeOfLoss() const;

  const Loss* measure_;
  Sketch sketch_;
  ScopeRenderer renderer_;
  std::array<MelAnalyser, kScales> analysers_{MelAnalyser(0), MelAnalyser(1), MelAnalyser(2)};
  State kept_;
  State tried_;  ///< Its spectrograms are valid only within `columns_`.
  double keptPenalty_ = 0;
  std::array<Extent, kScales> columns_;
  std::optional<Scope> replacedScope_;
  Excerpt replaced_;  ///< The kept sound of `replacedScope_`.
  Grids cellSlopes_;
  std::vector<float> frameSlopes_;
};

}  // namespace uisfx::fit
