#pragma once

#include <array>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <vector>

// The search spends its time on spectrograms. These kernels give each window a SIMD lane of its
// own, which a library's transform of one window at a time cannot. Every instruction set gives the
// same bits.
namespace uisfx::fit {

inline constexpr std::size_t kBands = 64;
/// The windows that one call works on.
inline constexpr std::size_t kBatch = 16;
inline constexpr std::size_t kHopsAWindow = 4;
/// A batch's samples are dealt into one row for each place within a hop, of this many columns.
inline constexpr std::size_t kDealtColumns = kBatch + kHopsAWindow;

/// One number for each window of a batch.
struct alignas(64) Lanes {
  std::array<float, kBatch> of;
};

struct MelBand {
  std::size_t firstBin = 0;
  std::vector<float> weights;
};

/// The constants of the mel spectrogram at one window size.
struct MelTransform {
  std::size_t size = 0;
  std::size_t hop = 0;
  std::size_t bins = 0;  ///< Those that any band uses.
  std::vector<float> window;
  std::vector<std::complex<float>> turns;  ///< exp(-2 pi i k / size)
  std::vector<std::uint32_t> reversed;     ///< Where the transform of half the size leaves bin k.
  std::array<MelBand, kBands> bands;
};

/// A batch of columns in arrays that all have one row a band, `stride` apart.
struct Comparison {
  std::size_t stride = 0;
  const float* power = nullptr;
  const float* added = nullptr;  ///< Is added to `power`, times `gain`.
  float gain = 0;
  const float* standIn = nullptr;  ///< Is added too.
  const float* wanted = nullptr;   ///< In decibels.
  const float* weight = nullptr;
  float floor = 0;
  float* losses = nullptr;  ///< Receives the sum of each column.
  float* slopes = nullptr;  ///< If set, receives the derivative by each cell's power.
};

struct SpectraKernels {
  /// `work` has `size` entries. `spectrum` receives 2 * `bins`, and `cells` the power of each band.
  void (*analyse)(const MelTransform& transform, const float* dealt, Lanes* work, Lanes* spectrum,
                  float* cells, std::size_t stride);
  /// The chain rule through analyse(): from derivatives by the cells, adds those by the samples.
  void (*backPropagate)(const MelTransform& transform, const float* slopes, std::size_t stride,
                        const Lanes* spectrum, Lanes* work, float* dealt);
  void (*compare)(const Comparison& comparison);
};

const SpectraKernels& spectraKernels();

}  // namespace uisfx::fit
