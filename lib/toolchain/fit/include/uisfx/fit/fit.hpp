#pragma once

#include <uisfx/fit/recipe_text.hpp>
#include <uisfx/fit/recording.hpp>
#include <uisfx/fit/sketch.hpp>

#include <cstddef>
#include <functional>
#include <string>

namespace uisfx::fit {

/// Not counting silence at either end.
inline constexpr Seconds kLongestFitted{5};

struct FitOptions {
  /// The cue's name seeds its noise, so the fit is closest under this name.
  RecipeNames names{"fitted", "fitted"};
  std::size_t mostBytes = 4000;
  double effort = 1;  ///< Multiplies the work that the search may do.
  int jobs = 0;       ///< Threads; 0 is one a core. The result does not depend on it.
  /// Called with a share from 0 to 1, from any thread. It may throw to stop the search.
  std::function<void(double done)> onProgress;
};

enum class Verdict { Close, Fair, Poor };

struct Fit {
  Sketch sketch;       ///< Rounded as in `recipe`. The instrument with the most energy is first.
  std::string recipe;  ///< The YAML.
  Audio sound;         ///< What the recipe renders as.
  Decibels distance;   ///< From the recording to `sound`.
  Verdict verdict = Verdict::Poor;
};

/// Searches for the recipe. The same recording and options give the same result. Throws Error for
/// silence and for more than kLongestFitted.
Fit fitRecording(const Recording& recording, const FitOptions& options = {});

}  // namespace uisfx::fit
