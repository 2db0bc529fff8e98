#pragma once

#include <string_view>

namespace uisfx {

/// Raised whenever an unchanged recipe would give other samples.
inline constexpr int kSynthRevision = 2;

std::string_view version();

}  // namespace uisfx
