#pragma once

#include <cstdint>

namespace uisfx {

/// From the system, and fit for a secret. Throws Error if it has none.
std::uint64_t unguessableBits();

}  // namespace uisfx
