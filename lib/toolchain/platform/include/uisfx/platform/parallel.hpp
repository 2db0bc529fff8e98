#pragma once

#include <cstddef>
#include <functional>

namespace uisfx {

/// Calls `work` with each index below `count`, on `jobs` threads (0: one a core). After a call
/// throws no more are started, and the exception with the lowest index is rethrown.
void parallelFor(std::size_t count, int jobs, const std::function<void(std::size_t)>& work);

}  // namespace uisfx
