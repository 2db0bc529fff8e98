#pragma once

#include <uisfx/fit/recording.hpp>

namespace uisfx::fit {

/// A peak of one window's spectrum.
struct Peak {
  double time = 0;
  double hertz = 0;
  double level = 0;       ///< Of the sine's amplitude, in decibels.
  double prominence = 0;  ///< Over the bins around it, in decibels.
};

/// Peaks of successive windows that continue each other.
using Track = std::vector<Peak>;

inline constexpr std::size_t kTrackHopsAWindow = 8;

std::vector<Track> findTracks(const Recording& recording, std::size_t window);

}  // namespace uisfx::fit
