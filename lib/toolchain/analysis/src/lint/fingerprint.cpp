#include "lint/fingerprint.hpp"

#include <uisfx/analysis/power_spectrum.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace uisfx::analysis {
namespace {

constexpr std::size_t kFftSize = 1024;
constexpr std::size_t kBins = kFftSize / 2 + 1;
constexpr std::size_t kHop = kMeasuringRate / 200;
constexpr std::size_t kMostRows = 300;
constexpr double kBinHertz = 1.0 * kMeasuringRate / kFftSize;
constexpr std::size_t kFirstTrebleBin = 6000 * kFftSize / kMeasuringRate;

constexpr int kBands = Fingerprint::kBands;
constexpr int kOctave = 12;
constexpr std::size_t kRowCells = kBands + kOctave;
/// Unit length in cells. The product of two still fits 32 bits.
constexpr double kUnitLength = 32000;
/// Loops of this fixed length become vector instructions at any optimisation level that has them.
constexpr std::size_t kDotBlock = 128;

/// A triangle four semitones wide.
struct Band {
  std::size_t firstBin = 0;
  std::vector<float> weights;
};

const std::array<Band, kBands>& semitoneBands() {
  static const auto bands = [] {
    std::array<Band, kBands> all;
    for (std::size_t bin = 1; bin < kBins; ++bin) {
      const double semitones = kOctave * std::log2(static_cast<double>(bin) * kBinHertz / 200);
      for (int band = 0; band < kBands; ++band) {
        const double weight = 1 - std::abs(semitones - band) / 2;
        if (weight <= 0) continue;
        if (all[band].weights.empty()) all[band].firstBin = bin;
        all[band].weights.push_back(static_cast<float>(weight));
      }
    }
    return all;
  }();
  return bands;
}

std::vector<float> hannWindow() {
  std::vector<float> window(kFftSize);
  for (std::size_t i = 0; i < kFftSize; ++i) {
    const double angle = 2 * std::numbers::pi * static_cast<double>(i) / (kFftSize - 1);
    window[i] = static_cast<float>(0.5 - 0.5 * std::cos(angle));
  }
  return window;
}

void appendBandPowers(std::span<const float> power, std::vector<float>& rows) {
  for (const Band& band : semitoneBands()) {
    float sum = 0;
    for (std::size_t i = 0; i < band.weights.size(); ++i) {
      sum += band.weights[i] * power[band.firstBin + i];
    }
    rows.push_back(sum);
  }
}

Fingerprint toFingerprint(std::vector<float> rows) {
  const float floor = *std::max_element(rows.begin(), rows.end()) * 1e-5F;
  if (floor <= 0) return {};
  double squares = 0;
  std::size_t usedRows = 0;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    rows[i] = rows[i] > floor ? std::log2(rows[i] / floor) : 0;
    squares += rows[i] * rows[i];
    if (rows[i] > 0) usedRows = i / kBands + 1;
  }

  Fingerprint print;
  const std::size_t blocks = (usedRows * kRowCells + kDotBlock - 1) / kDotBlock;
  print.cells.resize(kOctave + blocks * kDotBlock + kOctave);
  const auto scale = static_cast<float>(1 / std::sqrt(squares));
  for (std::size_t row = 0; row < usedRows; ++row) {
    for (std::size_t band = 0; band < kBands; ++band) {
      const float value = rows[row * kBands + band] * scale;
      const auto halves = static_cast<int>(value * 2 * kUnitLength);
      print.cells[kOctave + row * kRowCells + band] = static_cast<std::int16_t>((halves + 1) / 2);
      print.bandLengths[band] += value * value;
    }
  }
  for (float& length : print.bandLengths) length = std::sqrt(length);
  return print;
}

double likenessOf(const Fingerprint& a, const Fingerprint& b, int shift) {
  const std::size_t count = std::min(a.cells.size(), b.cells.size()) - 2 * kOctave;
  const std::int16_t* left = a.cells.data() + kOctave;
  const std::int16_t* right = b.cells.data() + kOctave + shift;
  std::int32_t sum = 0;
  for (std::size_t block = 0; block < count; block += kDotBlock) {
    for (std::size_t i = 0; i < kDotBlock; ++i) sum += left[block + i] * right[block + i];
  }
  return std::min(1.0, sum / (kUnitLength * kUnitLength));
}

/// What likenessOf() cannot exceed, by the Cauchy-Schwarz inequality in each band.
double likenessBound(const Fingerprint& a, const Fingerprint& b, int shift) {
  constexpr int kLanes = 8;
  std::array<float, kLanes> sums{};
  int band = std::max(0, -shift);
  const int end = std::min(kBands, kBands - shift);
  for (; band + kLanes <= end; band += kLanes) {
    for (int lane = 0; lane < kLanes; ++lane) {
      sums[lane] += a.bandLengths[band + lane] * b.bandLengths[band + lane + shift];
    }
  }
  float sum = 0;
  for (; band < end; ++band) sum += a.bandLengths[band] * b.bandLengths[band + shift];
  for (const float part : sums) sum += part;
  return sum;
}

}  // namespace

SpectralMeasures measureSpectrum(std::span<const float> mono) {
  thread_local PowerSpectrum spectrum(hannWindow(), kFftSize);
  std::array<float, kBins> totals{};
  std::vector<float> rows;
  for (std::size_t centre = 0; centre <= mono.size(); centre += kHop) {
    const auto power = spectrum.around(mono, static_cast<std::ptrdiff_t>(centre));
    for (std::size_t bin = 0; bin < kBins; ++bin) totals[bin] += power[bin];
    if (centre / kHop < kMostRows) appendBandPowers(power, rows);
  }

  double total = 1e-30;
  double moment = 0;
  double treble = 0;
  for (std::size_t bin = 0; bin < kBins; ++bin) {
    total += totals[bin];
    moment += totals[bin] * kBinHertz * static_cast<double>(bin);
    if (bin >= kFirstTrebleBin) treble += totals[bin];
  }
  return {moment / total, treble / total, toFingerprint(std::move(rows))};
}

std::vector<std::optional<Neighbour>> nearestNeighbours(
    std::span<const Fingerprint* const> prints, int semitones,
    const std::function<bool(std::size_t, std::size_t)>& comparable) {
  // A pair that could gain less than this is not worth comparing; it stops a crowd of copies from
  // being compared each with each.
  constexpr double kTolerance = 2e-4;
  std::vector<std::optional<Neighbour>> nearest(prints.size());
  std::vector<double> best(prints.size(), -1);
  // Neighbours in the list come first: they tend to be alike, which lets the bound rule out more.
  for (std::size_t apart = 1; apart < prints.size(); ++apart) {
    for (std::size_t i = 0, j = apart; j < prints.size(); ++i, ++j) {
      for (int shift = -semitones; shift <= semitones; ++shift) {
        const double toBeat = std::min(best[i], best[j]) + kTolerance;
        if (toBeat >= 1) break;
        if (likenessBound(*prints[i], *prints[j], shift) <= toBeat) continue;
        if (!comparable(i, j)) break;
        const double likeness = likenessOf(*prints[i], *prints[j], shift);
        for (const auto& [own, other] : {std::pair{i, j}, std::pair{j, i}}) {
          if (likeness <= best[own]) continue;
          best[own] = likeness;
          nearest[own] = Neighbour{other, likeness};
        }
      }
    }
  }
  return nearest;
}

}  // namespace uisfx::analysis
