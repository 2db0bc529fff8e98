#include "spectra/mel.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <bit>
#include <cmath>

namespace uisfx::fit {
namespace {

constexpr double kMelCorner = 700;
constexpr double kLowestEdge = 40 + kMelCorner;
constexpr double kHighestEdge = 16000 + kMelCorner;

/// A triangle with unit sum that reaches the centres of its neighbours, and at least a bin.
MelBand triangleOf(std::size_t band, std::size_t size) {
  const auto binOf = [&](double offset) {
    return centreOf(static_cast<double>(band) + offset).value * static_cast<double>(size) / kRate;
  };
  const double middle = binOf(0);
  const double low = std::min(binOf(-1), middle - 1);
  const double high = std::max(binOf(1), middle + 1);
  MelBand triangle{static_cast<std::size_t>(std::max(0.0, std::floor(low) + 1))};
  float sum = 0;
  for (std::size_t bin = triangle.firstBin; static_cast<double>(bin) < high; ++bin) {
    const auto at = static_cast<double>(bin);
    sum += triangle.weights.emplace_back(
        std::min((at - low) / (middle - low), (high - at) / (high - middle)));
  }
  for (float& weight : triangle.weights) weight /= sum;
  return triangle;
}

MelTransform designTransform(std::size_t size) {
  MelTransform transform{.size = size, .hop = size / kHopsAWindow, .window = hannWindow(size)};
  for (float& weight : transform.window) weight /= 2;
  for (std::size_t k = 0; k < size; ++k) {
    const double turn = static_cast<double>(k) / static_cast<double>(size);
    transform.turns.emplace_back(maths::cosTurns(turn), -maths::sinTurns(turn));
  }
  transform.reversed.resize(size / 2);
  for (std::size_t k = 1; k < size / 2; ++k) {
    transform.reversed[k] = transform.reversed[k / 2] / 2 + k % 2 * size / 4;
  }
  for (std::size_t band = 0; band < kBands; ++band) transform.bands[band] = triangleOf(band, size);
  transform.bins = transform.bands.back().firstBin + transform.bands.back().weights.size();
  return transform;
}

/// Calls `move(dealt index, frame)` for each of `count` frames that the batch from `column` covers.
template <class Move>
void forEachDealt(const MelTransform& transform, std::size_t column, std::size_t start,
                  std::size_t count, Move move) {
  const auto hop = static_cast<std::ptrdiff_t>(transform.hop);
  std::ptrdiff_t first =
      (static_cast<std::ptrdiff_t>(column) - 2) * hop - static_cast<std::ptrdiff_t>(start);
  for (std::size_t to = 0; to + 1 < kDealtColumns; ++to, first += hop) {
    const std::ptrdiff_t end = std::min(hop, static_cast<std::ptrdiff_t>(count) - first);
    for (std::ptrdiff_t place = std::max<std::ptrdiff_t>(0, -first); place < end; ++place) {
      move(place * kDealtColumns + to, first + place);
    }
  }
}

}  // namespace

const MelTransform& melTransform(std::size_t scale) {
  static const std::array<MelTransform, kScales> kAll{designTransform(256), designTransform(1024),
                                                      designTransform(4096)};
  return kAll[scale];
}

Hertz centreOf(double band) {
  return {kLowestEdge * maths::pow(kHighestEdge / kLowestEdge, (band + 1) / (kBands + 1)) -
          kMelCorner};
}

double bandOf(Hertz frequency) {
  return maths::log2((frequency.value + kMelCorner) / kLowestEdge) /
             maths::log2(kHighestEdge / kLowestEdge) * (kBands + 1) -
         1;
}

std::vector<float> hannWindow(std::size_t size) {
  std::vector<float> window(size);
  for (std::size_t i = 0; i < size; ++i) {
    const double turn = static_cast<double>(i) / static_cast<double>(size - 1);
    window[i] = static_cast<float>((1 - maths::cosTurns(turn)) / 2);
  }
  return window;
}

double decibelsOfPower(double power) { return 10 * std::log10(power + 1e-20); }

Extent unionOf(Extent a, Extent b) {
  if (a.empty()) return b;
  return b.empty() ? a : Extent{std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

Grid::Grid(std::size_t scale, std::size_t frames)
    : columns(frames / melTransform(scale).hop + 1),
      stride(columns + kBatch),
      cells(kBands * stride) {}

float Grid::top() const { return std::ranges::max(cells); }

Extent columnsOver(Extent frames, std::size_t scale, const Grid& grid) {
  if (frames.empty()) return {};
  const std::size_t hop = melTransform(scale).hop;
  const std::size_t begin = std::max<std::size_t>(frames.begin / hop, 1) - 1;
  const std::size_t count = Extent{begin, std::min(grid.columns, frames.end / hop + 3)}.size();
  return {begin, begin + (count + kBatch - 1) / kBatch * kBatch};
}

MelAnalyser::MelAnalyser(std::size_t scale)
    : transform_(&melTransform(scale)),
      dealt_(transform_->hop * kDealtColumns),
      work_(transform_->size) {}

void MelAnalyser::analyse(std::span<const float> samples, std::size_t start, Extent columns,
                          Grid& power) {
  columns_ = columns;
  const std::size_t entries = 2 * transform_->bins;
  spectra_.resize(std::max(spectra_.size(), columns.size() / kBatch * entries));
  Lanes* spectrum = spectra_.data();
  for (std::size_t column = columns.begin; column < columns.end; column += kBatch) {
    std::ranges::fill(dealt_, 0.0F);
    forEachDealt(*transform_, column, start, samples.size(),
                 [to = dealt_.data(), samples](auto at, auto frame) { to[at] = samples[frame]; });
    spectraKernels().analyse(*transform_, dealt_.data(), work_.data(), spectrum,
                             &power.at(0, column), power.stride);
    spectrum += entries;
  }
}

void MelAnalyser::backPropagate(const Grid& slopes, std::span<float> frames) {
  const Lanes* spectrum = spectra_.data();
  for (std::size_t column = columns_.begin; column < columns_.end; column += kBatch) {
    std::ranges::fill(dealt_, 0.0F);
    spectraKernels().backPropagate(*transform_, &slopes.cells[column], slopes.stride, spectrum,
                                   work_.data(), dealt_.data());
    forEachDealt(
        *transform_, column, 0, frames.size(),
        [from = dealt_.data(), frames](auto at, auto frame) { frames[frame] += from[at]; });
    spectrum += 2 * transform_->bins;
  }
}

Grid melPowerOf(std::span<const float> samples, std::size_t scale, std::size_t frames) {
  Grid power(scale, frames);
  MelAnalyser analyser(scale);
  for (std::size_t column = 0; column < power.columns; column += kBatch) {
    analyser.analyse(samples, 0, {column, column + kBatch}, power);
  }
  for (std::size_t band = 0; band < kBands; ++band) {
    std::fill_n(&power.at(band, power.columns), kBatch, 0.0F);
  }
  return power;
}

}  // namespace uisfx::fit
