#pragma once

#include "edit.hpp"
#include "melody.hpp"

#include <functional>
#include <vector>

namespace uisfx::mutate {

/// One thing about a cue that a variation can change.
struct Knob {
  Aspect aspect;
  /// Adds a turn of -1 to 1 to an edit. It adds nothing if it cannot go that way.
  std::function<void(Edit& edit, double turn)> turn;
  bool shapesOnsets = false;
};

/// Those that act on the cue as a whole: its notes and its effects.
std::vector<Knob> cueKnobs(const Subject& subject, const Scale& scale, const Traits& traits,
                           const Options& options);

std::vector<Knob> instrumentKnobs(const Subject& subject, const Editor& editor,
                                  const Traits& traits);

/// To two significant digits, as a person would write it.
std::string rounded(double value, document::Unit unit);

}  // namespace uisfx::mutate
