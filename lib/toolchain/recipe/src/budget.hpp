#pragma once

#include <cstddef>

#include "recipe.hpp"

namespace uisfx::recipe {

/// Stops the planning of a cue that passes a limit or cannot sound.
struct Unplannable {
  Diagnostic diagnostic;
  bool wholePack = false;
};

/// Bounds what a pack makes the compiler do, which `repeat`, `double`, `like` and `takes` multiply.
class Budget {
 public:
  /// Each throws Unplannable.
  void spendNotes(std::size_t notes, const ResolvedCue& cue);
  void spendSteps(std::size_t steps, const ResolvedCue& cue);
  /// For one more note, in a cue that has `held`.
  void makeRoom(std::size_t held, const ResolvedCue& cue, const Node& cause);

 private:
  std::size_t notes_ = 0;
  std::size_t steps_ = 0;
};

}  // namespace uisfx::recipe
