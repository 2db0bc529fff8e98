#pragma once

#include <uisfx/fit/fit.hpp>

#include "refining/loss.hpp"

namespace uisfx::fit {

/// Rounded sketches, of which the real distance must choose one.
std::vector<Sketch> search(const Recording& recording, const Target& target,
                           const FitOptions& options);

}  // namespace uisfx::fit
