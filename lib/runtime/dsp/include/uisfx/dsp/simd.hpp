#pragma once

#include <uisfx/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace uisfx::dsp {

/// The instruction sets that this build and CPU can both run, best first. All give the same bits.
std::vector<std::string> simdTargets();

/// Makes the kernels use one of simdTargets(), or the best for an empty name; fails for any
/// other. Not to be called while another thread renders.
Result<> useSimdTarget(std::string_view name);

}  // namespace uisfx::dsp
