#pragma once

#include <uisfx/fit/features.hpp>

#include <span>

namespace uisfx::fit {

std::vector<Onset> findOnsets(const Recording& recording);
std::vector<Pulse> findPulses(std::span<const Onset> onsets);

}  // namespace uisfx::fit
