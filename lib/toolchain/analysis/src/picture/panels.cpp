#include "picture/panels.hpp"

#include <uisfx/synth/meters.hpp>

#include <uisfx/analysis/power_spectrum.hpp>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numbers>
#include <span>
#include <vector>

namespace uisfx::analysis {
namespace {

constexpr std::array<Color, 2> kChannelColors{{{104, 211, 222}, {142, 150, 255}}};

/// Shows the band around `hertz` through a window `stretch` times the plot's middle one, so that
/// bass keeps its pitch and treble its timing. Neighbours cross-fade over kOctavesApart.
struct Resolution {
  double hertz;
  double stretch;
};
constexpr std::array<Resolution, 3> kResolutions{{{200, 2}, {1131, 1}, {6400, 0.5}}};
constexpr double kOctavesApart = 2.5;

double weightOf(Resolution resolution, double hertz) {
  const double held = std::clamp(hertz, kResolutions.front().hertz, kResolutions.back().hertz);
  return std::max(0.0, 1 - std::abs(std::log2(held / resolution.hertz)) / kOctavesApart);
}

/// Scaled so that a sine reads the same through any length.
std::vector<float> blackmanWindow(std::size_t length) {
  std::vector<float> window(length);
  const auto count = static_cast<double>(length);
  for (std::size_t i = 0; i < length; ++i) {
    const double angle = 2 * std::numbers::pi * (static_cast<double>(i) + 0.5) / count;
    window[i] =
        static_cast<float>((0.42 - 0.5 * std::cos(angle) + 0.08 * std::cos(2 * angle)) / count);
  }
  return window;
}

/// The strongest of the bins from `low` to `high`, or the value between two if they span none.
float powerBetween(std::span<const float> power, double low, double high) {
  const auto first = std::min(static_cast<std::size_t>(low) + 1, power.size() - 1);
  const auto last = std::min(static_cast<std::size_t>(high), power.size() - 1);
  if (last > first) return *std::max_element(&power[first], &power[last] + 1);
  const double middle = (low + high) / 2;
  const auto below = std::min(static_cast<std::size_t>(middle), power.size() - 2);
  const auto share = static_cast<float>(std::min(1.0, middle - static_cast<double>(below)));
  return power[below] + share * (power[below + 1] - power[below]);
}

/// Decibels for each pixel of a box, in rows from the top.
struct LevelGrid {
  Box box;
  std::vector<float> levels;

  void add(std::span<const float> mono, std::ptrdiff_t start, int sampleRate, double seconds,
           Resolution resolution) {
    // Long enough that nothing falls between two columns.
    const double middleWindow =
        std::max(std::clamp(seconds / 9, 0.006, 0.05), 4 * seconds / box.width);
    const auto length = static_cast<std::size_t>(middleWindow * resolution.stretch * sampleRate);
    const std::size_t size = std::bit_ceil(length * 8 / 5);
    PowerSpectrum spectrum(blackmanWindow(length), size);

    const FrequencyAxis axis(sampleRate);
    std::vector<double> edges(box.height + 1);  // in bins
    std::vector<float> weights(box.height);
    for (int row = 0; row <= box.height; ++row) {
      const double hertz = axis.hertzAt(1 - 1.0 * row / box.height);
      edges[row] = hertz / sampleRate * static_cast<double>(size);
      if (row < box.height) weights[row] = static_cast<float>(weightOf(resolution, hertz));
    }

    // Spectra a tenth of a window apart are close enough to interpolate between.
    const double frames = seconds * sampleRate;
    const int steps =
        std::clamp(static_cast<int>(10 * frames / static_cast<double>(length)), 1, box.width);
    std::vector<std::vector<float>> rows(box.height, std::vector<float>(steps + 1));
    for (int step = 0; step <= steps; ++step) {
      const auto power = spectrum.around(mono, start + std::lround(frames * step / steps));
      for (int row = 0; row < box.height; ++row) {
        if (weights[row] == 0) continue;
        const float found = powerBetween(power, edges[row + 1], edges[row]);
        rows[row][step] = weights[row] * 10 * std::log10(found + 1e-20F);
      }
    }
    for (int row = 0; row < box.height; ++row) {
      if (weights[row] != 0) addRow(row, rows[row]);
    }
  }

  void addRow(int row, std::span<const float> spaced) {
    const float stride = static_cast<float>(spaced.size() - 1) / static_cast<float>(box.width);
    for (int x = 0; x < box.width; ++x) {
      const float at = (static_cast<float>(x) + 0.5F) * stride;
      const auto before = static_cast<std::size_t>(at);
      levels[row * box.width + x] += spaced[before] + (at - static_cast<float>(before)) *
                                                          (spaced[before + 1] - spaced[before]);
    }
  }
};

/// The lowest and highest value that the line through the samples takes between two positions.
std::pair<double, double> extremesBetween(std::span<const float> samples, double from, double to) {
  const auto valueAt = [&](double position) {
    const auto before = std::min(static_cast<std::size_t>(position), samples.size() - 1);
    return std::lerp(double{samples[before]},
                     double{samples[std::min(before + 1, samples.size() - 1)]},
                     position - std::floor(position));
  };
  double low = std::min(valueAt(from), valueAt(to));
  double high = std::max(valueAt(from), valueAt(to));
  const auto last = std::min(static_cast<std::size_t>(to), samples.size() - 1);
  for (auto i = static_cast<std::size_t>(from) + 1; i <= last; ++i) {
    low = std::min<double>(low, samples[i]);
    high = std::max<double>(high, samples[i]);
  }
  return {low, high};
}

}  // namespace

Color heatColor(double level) {
  constexpr std::array<Color, 7> kStops{{kPanel,
                                         {29, 24, 74},
                                         {82, 36, 128},
                                         {158, 50, 130},
                                         {228, 88, 96},
                                         {252, 166, 92},
                                         {255, 246, 200}}};
  const double position = std::clamp(level, 0.0, 1.0) * (kStops.size() - 1);
  const auto stop = std::min(static_cast<std::size_t>(position), kStops.size() - 2);
  return mix(kStops[stop], kStops[stop + 1], position - static_cast<double>(stop));
}

FrequencyAxis::FrequencyAxis(int sampleRate) : highest(std::min(20000.0, sampleRate / 2.0)) {}

double FrequencyAxis::hertzAt(double height) const {
  return lowest * std::pow(highest / lowest, height);
}

double FrequencyAxis::heightOf(double hertz) const {
  return std::log(hertz / lowest) / std::log(highest / lowest);
}

void drawWaveform(Canvas& canvas, Box box, const Audio& audio, double seconds, double peak) {
  canvas.fill(box, kPanel);
  const double framesPerPixel = seconds * audio.sampleRate / box.width;
  const double middle = box.top + box.height / 2.0;
  const double pixelsPerUnit = box.height / 2.0 / std::max(peak, 1e-9);
  // The left channel is drawn last, on top.
  for (std::size_t channel = audio.channels.size(); channel-- > 0;) {
    const Color color = kChannelColors[channel % kChannelColors.size()];
    for (int x = 0; x < box.width && x * framesPerPixel < static_cast<double>(audio.frames());
         ++x) {
      const auto [low, high] =
          extremesBetween(audio.channels[channel], x * framesPerPixel, (x + 1) * framesPerPixel);
      const double top = std::max<double>(box.top, middle - high * pixelsPerUnit - 0.5);
      const double bottom = std::min<double>(box.bottom(), middle - low * pixelsPerUnit + 0.5);
      for (int y = static_cast<int>(top); y < bottom; ++y) {
        const double covered = std::min(bottom, y + 1.0) - std::max<double>(top, y);
        canvas.blend(box.left + x, y, color, 0.9 * covered);
      }
    }
  }
}

void drawSpectrogram(Canvas& canvas, Box box, const Audio& audio, double seconds, bool loop) {
  std::vector<float> mono = synth::downmix(audio);
  const std::size_t frames = mono.size();
  if (loop) {  // with a lap on either side
    mono.resize(3 * frames);
    for (std::size_t i = frames; i < mono.size(); ++i) mono[i] = mono[i - frames];
  }
  LevelGrid grid{box, std::vector<float>(static_cast<std::size_t>(box.width) * box.height)};
  for (const Resolution resolution : kResolutions) {
    grid.add(mono, loop ? static_cast<std::ptrdiff_t>(frames) : 0, audio.sampleRate, seconds,
             resolution);
  }
  // The floor keeps silence dark.
  const double loudest =
      std::max(-120.0F, *std::max_element(grid.levels.begin(), grid.levels.end()));
  for (int y = 0; y < box.height; ++y) {
    for (int x = 0; x < box.width; ++x) {
      const double level = 1 + (grid.levels[y * box.width + x] - loudest) / kShownDecibels;
      canvas.blend(box.left + x, box.top + y, heatColor(level));
    }
  }
}

}  // namespace uisfx::analysis
