#pragma once

#include <uisfx/analysis/measures.hpp>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace uisfx::analysis {

struct SpectralMeasures {
  double centroid = 0;
  double trebleShare = 0;
  Fingerprint fingerprint;
};

/// From 1024-point spectra 5 ms apart, of a sound at kMeasuringRate.
SpectralMeasures measureSpectrum(std::span<const float> mono);

struct Neighbour {
  std::size_t index = 0;
  double likeness = 0;  ///< The cosine between the fingerprints.
};

/// For each fingerprint, the most alike of the others that it is `comparable` with, at the best
/// change of key up to `semitones` (at most 12) either way. None may be empty.
std::vector<std::optional<Neighbour>> nearestNeighbours(
    std::span<const Fingerprint* const> prints, int semitones,
    const std::function<bool(std::size_t, std::size_t)>& comparable);

}  // namespace uisfx::analysis
