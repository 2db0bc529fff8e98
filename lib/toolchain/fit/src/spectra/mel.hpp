#pragma once

#include <uisfx/fit/recording.hpp>

#include <span>

#include "spectra/kernels.hpp"

namespace uisfx::fit {

/// Windows of 256, 1024 and 4096 frames.
inline constexpr std::size_t kScales = 3;
inline constexpr Decibels kRange{60};

const MelTransform& melTransform(std::size_t scale);

/// The centre of a band, which may be fractional, from -1 to kBands.
Hertz centreOf(double band);
double bandOf(Hertz frequency);

/// A Hann window whose ends are zero.
std::vector<float> hannWindow(std::size_t size);

/// Never less than -200 dB.
double decibelsOfPower(double power);

/// From `begin` up to `end`, in frames or in columns.
struct Extent {
  std::size_t begin = 0;
  std::size_t end = 0;

  bool empty() const { return begin >= end; }
  std::size_t size() const { return empty() ? 0 : end - begin; }
};

Extent unionOf(Extent a, Extent b);

/// One row a band and one column a window, with room for a batch past the last.
struct Grid {
  Grid() = default;
  Grid(std::size_t scale, std::size_t frames);

  float& at(std::size_t band, std::size_t column) { return cells[band * stride + column]; }
  float at(std::size_t band, std::size_t column) const { return cells[band * stride + column]; }
  float top() const;

  std::size_t columns = 0;
  std::size_t stride = 0;
  std::vector<float> cells;
};

/// The columns whose windows touch these frames, rounded up to whole batches.
Extent columnsOver(Extent frames, std::size_t scale, const Grid& grid);

/// Takes mel spectrograms at one scale. Not to be shared between threads.
class MelAnalyser {
 public:
  explicit MelAnalyser(std::size_t scale);

  /// Fills these columns with power. `samples` begin at frame `start`, with silence around them.
  void analyse(std::span<const float> samples, std::size_t start, Extent columns, Grid& power);

  /// Turns derivatives by the cells of the last analyse() into those by the frames, and adds them.
  void backPropagate(const Grid& slopes, std::span<float> frames);

 private:
  const MelTransform* transform_;
  Extent columns_;
  std::vector<float> dealt_;
  std::vector<Lanes> work_;
  std::vector<Lanes> spectra_;
};

/// The power of a sound that is padded with silence to `frames`.
Grid melPowerOf(std::span<const float> samples, std::size_t scale, std::size_t frames);

}  // namespace uisfx::fit
