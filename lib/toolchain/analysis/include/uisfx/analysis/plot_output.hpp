#pragma once

#include <uisfx/platform/outputs.hpp>

namespace uisfx::analysis {

/// What encodePng() makes of a plot or a sheet. It is known by its encoder's layout and its ground.
OutputKind plotOutput();

}  // namespace uisfx::analysis
