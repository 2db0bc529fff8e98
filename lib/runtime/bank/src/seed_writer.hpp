#pragma once

#include <cstddef>
#include <cstdint>

#include "bytes.hpp"

// A seed looks like 8 random bytes, but the planner derives it from a few small numbers. Finding
// those again saves 2 kB a pack.
namespace uisfx::bank {

/// The inverse of noteSeed().
std::uint64_t storedSeed(std::uint64_t cue, std::size_t take, std::uint64_t seed);

/// As the steps that derive it from 0 if they can be found, and else as it is.
void putSeed(Bytes& out, std::uint64_t seed);

}  // namespace uisfx::bank
