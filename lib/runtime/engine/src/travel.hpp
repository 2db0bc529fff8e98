#pragma once

#include <uisfx/dsp/kernels.hpp>

#include <cstdint>

#include "ramp.hpp"

namespace uisfx::engine {

inline constexpr std::uint64_t kWholeFrame = std::uint64_t{1} << dsp::kFractionBits;

/// How far a voice has read at each age, in fixed point, while its rate glides and after.
struct Travel {
  Ramp step = Ramp::steady(kWholeFrame);  ///< Starts and ends on whole numbers.
  std::uint64_t place = 0;                ///< At the step's start.
  /// The dsp::speedFilter() at the glide's start, and after it. 0 copies the samples.
  double filterFrom = 0;
  std::size_t filterTo = 0;

  std::uint64_t lastStep() const { return static_cast<std::uint64_t>(step.to); }
  std::uint64_t at(Frame age) const;
  /// The first age at which `distance` has been read.
  Frame ageAt(std::uint64_t distance) const;
  /// A fraction is a blend of two filters.
  double filterAt(Frame age) const;

  Travel toward(double rate, Frame age, Frame frames) const;
};

}  // namespace uisfx::engine
