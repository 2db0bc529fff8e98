#pragma once

#include <span>

#include "material.hpp"

namespace uisfx::grow {

/// Settles what one spectrum cannot: the attack, which modes are real, and how long the noise
/// lasts. The blow is the `length` of `samples` from `start`.
void refine(Material& material, std::span<const float> samples, Seconds start, Seconds length);

}  // namespace uisfx::grow
