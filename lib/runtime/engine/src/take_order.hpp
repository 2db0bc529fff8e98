#pragma once

#include <uisfx/core/random.hpp>
#include <uisfx/engine/pack.hpp>

#include <bit>
#include <cstdint>

namespace uisfx::engine {

/// Deals a cue's takes like a shuffled deck: take 1 first, each once a round, none twice running.
class TakeOrder {
 public:
  explicit TakeOrder(std::uint64_t seed) : random_(seed) {}

  /// An index below `count`, which is from 1 to kMostTakes.
  std::size_t next(std::size_t count) {
    const std::uint64_t all = ~std::uint64_t{0} >> (kMostTakes - count);
    if ((all & ~dealt_) == 0) dealt_ = 0;
    std::uint64_t choices = all & ~dealt_ & ~last_;
    if (last_ == 0 || choices == 0) choices = 1;
    if (!std::has_single_bit(choices)) {
      const auto options = static_cast<std::uint64_t>(std::popcount(choices));
      for (auto skip = random_.below(options); skip > 0; --skip) choices &= choices - 1;
    }
    const auto take = static_cast<std::size_t>(std::countr_zero(choices));
    last_ = std::uint64_t{1} << take;
    dealt_ |= last_;
    return take;
  }

 private:
  Random random_;
  std::uint64_t dealt_ = 0;  ///< One bit a take.
  std::uint64_t last_ = 0;
};

}  // namespace uisfx::engine
