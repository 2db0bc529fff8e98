#pragma once

#include <uisfx/dsp/kernels.hpp>

#include <cstddef>

// The filters for playing a sound at another speed in real time. They are flat to a third of the
// lower of the two rates, and hold aliases and images more than 60 dB down.
namespace uisfx::dsp {

/// The filters are numbered by the speed that they are safe for. Filter 0 passes whole frames
/// unchanged, filter 1 serves speeds up to 1, and the last serves more than 4.
inline constexpr std::size_t kSpeedFilters = 27;
inline constexpr std::size_t kMostSincTaps = 112;

/// The number, as a fraction, of the filter that is just safe at `speed`.
double filterForSpeed(double speed);

/// The first call makes them all, and so does not belong on an audio thread.
const SincTable& speedFilter(std::size_t number);

}  // namespace uisfx::dsp
