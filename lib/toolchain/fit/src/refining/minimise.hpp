#pragma once

#include <functional>
#include <span>
#include <vector>

namespace uisfx::fit {

struct Objective {
  std::function<double(std::span<const double> point)> value;
  /// At the point that `value` was last given.
  std::function<void(std::span<double> slopes)> gradient;
};

/// The best point that L-BFGS finds in so many evaluations, starting from zero. Scale the variables
/// so that 1 is a bold step.
std::vector<double> minimise(const Objective& objective, std::size_t variables, int evaluations);

}  // namespace uisfx::fit
