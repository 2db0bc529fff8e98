#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace uisfx::analysis {

/// Short-time spectra under one window. Not to be shared between threads.
class PowerSpectrum {
 public:
  /// `size` is even and at least the window's length.
  PowerSpectrum(std::vector<float> window, std::size_t size);
  ~PowerSpectrum();

  /// The squared magnitudes of the size / 2 + 1 bins, with silence beyond both ends of `samples`.
  /// Valid until the next call.
  std::span<const float> around(std::span<const float> samples, std::ptrdiff_t centre);

 private:
  struct Transform;
  std::unique_ptr<Transform> transform_;
  std::vector<float> window_;
  std::vector<float> frame_;
  std::vector<float> power_;
};

}  // namespace uisfx::analysis
