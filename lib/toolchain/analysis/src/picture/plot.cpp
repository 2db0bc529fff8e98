#include <uisfx/analysis/picture.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/platform/parallel.hpp>
#include <uisfx/synth/meters.hpp>

#include "picture/canvas.hpp"
#include "picture/panels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace uisfx::analysis {
namespace {

constexpr double kShortestPlot = 0.001;
constexpr double kGridOpacity = 0.09;

/// The smallest of 1, 2 and 5 times a power of ten that is at least `least`.
double roundStep(double least) {
  const double decade = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * decade >= least) return factor * decade;
  }
  return 10 * decade;
}

void drawHeading(Canvas& canvas, Box box, const std::string& title, const std::string& caption) {
  const TextStyle large{.capHeight = 1.0 * box.height, .color = kInk, .weight = 1.15};
  const TextStyle small{.capHeight = 0.68 * box.height, .color = kFaintInk};
  const std::string shown = fitText(title, large, box.width);
  canvas.write(box.left, box.bottom(), shown, large);
  const int used = title.empty() ? 0 : textWidth(shown, large) + box.height * 3 / 2;
  if (used < box.width) {
    canvas.write(box.left + used, box.bottom(), fitText(caption, small, box.width - used), small);
  }
}

class SoundPlot {
 public:
  SoundPlot(const Audio& audio, const PlotOptions& options)
      : audio_(audio),
        options_(options),
        canvas_(options.width, options.height, kGround),
        seconds_(std::max(kShortestPlot, options.duration ? options.duration->value
                                                          : static_cast<double>(audio.frames()) /
                                                                audio.sampleRate)) {}

  Image draw() && {
    const bool headed = !options_.title.empty() || !options_.caption.empty();
    const int left = scaled(74);
    const int top = scaled(headed ? 58 : 12);
    const int width = options_.width - left - scaled(74);
    const int height = options_.height - top - scaled(40);
    if (width < 16 || height < 16) throw Error("the picture is too small to hold its axes");
    wave_ = {left, top, width, height * 27 / 100};
    spectrum_ = {left, wave_.bottom() + scaled(10), width, height - wave_.height};

    if (headed) {
      drawHeading(canvas_, {left, scaled(21), width, scaled(17)}, options_.title, options_.caption);
    }
    drawAmplitudes();
    drawSpectrogram(canvas_, spectrum_, audio_, seconds_, options_.loop);
    drawFrequencies();
    drawTimes();
    drawLegend();
    return std::move(canvas_).finish();
  }

 private:
  int scaled(double pixels) const { return static_cast<int>(std::lround(pixels * options_.scale)); }

  void label(int x, int middle, const std::string& text, Align align) {
    canvas_.write(x, middle + scaled(5), text, {10 * options_.scale, kFaintInk, align});
  }

  void drawRule(Box panel, int y, const std::string& text) {
    canvas_.fill({panel.left, y, panel.width, 1}, kInk, kGridOpacity);
    label(panel.left - scaled(9), y, text, Align::Right);
  }

  void drawAmplitudes() {
    const double peak = std::max(1e-4, options_.peak.value_or(synth::peakOf(audio_)));
    const double range = peak * 1.12;
    drawWaveform(canvas_, wave_, audio_, seconds_, range);
    const int middle = wave_.top + wave_.height / 2;
    const int reach = static_cast<int>(wave_.height / 2.0 * peak / range);
    drawRule(wave_, middle - reach, fmt::format("{:.2g}", peak));
    drawRule(wave_, middle, "0");
    drawRule(wave_, middle + reach, fmt::format("{:.2g}", -peak));
    label(wave_.right() + scaled(10), middle - reach, fmt::format("{:.1f}", 20 * std::log10(peak)),
          Align::Left);
    label(wave_.right() + scaled(10), middle - reach + scaled(17), "dBFS", Align::Left);
  }

  void drawFrequencies() {
    const FrequencyAxis axis(audio_.sampleRate);
    const bool roomy = spectrum_.height > scaled(190);
    for (const int hertz : {100, 200, 500, 1000, 2000, 5000, 10000}) {
      if (hertz >= axis.highest || (!roomy && hertz != 100 && hertz != 1000 && hertz != 10000)) {
        continue;
      }
      drawRule(spectrum_,
               spectrum_.bottom() - static_cast<int>(axis.heightOf(hertz) * spectrum_.height),
               hertz < 1000 ? fmt::format("{} Hz", hertz) : fmt::format("{} kHz", hertz / 1000));
    }
  }

  void drawTimes() {
    const double step = roundStep(seconds_ * scaled(76) / spectrum_.width);
    for (int tick = 0; tick * step <= seconds_; ++tick) {
      const double time = tick * step;
      const int x = spectrum_.left + static_cast<int>(time / seconds_ * (spectrum_.width - 1));
      for (const Box panel : {wave_, spectrum_}) {
        canvas_.fill({x, panel.top, 1, panel.height}, kInk, kGridOpacity);
      }
      canvas_.fill({x, spectrum_.bottom(), 1, scaled(4)}, kFaintInk);
      label(x, spectrum_.bottom() + scaled(15),
            seconds_ < 1 ? fmt::format("{:g} ms", time * 1000) : fmt::format("{:g} s", time),
            Align::Centre);
    }
  }

  void drawLegend() {
    const Box bar{spectrum_.right() + scaled(10), spectrum_.top, scaled(7), spectrum_.height};
    for (int y = 0; y < bar.height; ++y) {
      canvas_.fill({bar.left, bar.top + y, bar.width, 1}, heatColor(1 - 1.0 * y / bar.height));
    }
    for (const int below : {0, 20, 40, 60}) {
      const int y = bar.top + static_cast<int>(below / kShownDecibels * bar.height);
      label(bar.right() + scaled(7), std::max(y, bar.top + scaled(5)),
            below == 0 ? "0 dB" : fmt::format("-{}", below), Align::Left);
    }
  }

  const Audio& audio_;
  const PlotOptions& options_;
  Canvas canvas_;
  double seconds_;
  Box wave_;
  Box spectrum_;
};

constexpr Box kTile{.width = 164, .height = 150};
constexpr int kTileGap = 12;

void drawTile(Canvas& canvas, int left, int top, const SheetTile& tile) {
  const Audio audio = toAudio(tile.pcm);
  const double seconds = std::max(kShortestPlot, tile.pcm.seconds());
  const TextStyle name{.capHeight = 11, .color = kInk};
  canvas.write(left + 1, top + 14, fitText(tile.label, name, kTile.width - 2), name);

  const Box wave{left, top + 23, kTile.width, 32};
  const Box spectrum{left, wave.bottom(), kTile.width, top + kTile.height - wave.bottom()};
  drawWaveform(canvas, wave, audio, seconds, synth::peakOf(audio) * 1.15);
  drawSpectrogram(canvas, spectrum, audio, seconds, tile.loop);
  canvas.fill({spectrum.right() - 58, spectrum.bottom() - 20, 58, 20}, kPanel, 0.7);
  canvas.write(
      spectrum.right() - 6, spectrum.bottom() - 6,
      seconds < 1 ? fmt::format("{:.0f} ms", seconds * 1000) : fmt::format("{:.2f} s", seconds),
      {9, kFaintInk, Align::Right});
}

}  // namespace

Image plotSound(const Audio& audio, const PlotOptions& options) {
  return SoundPlot(audio, options).draw();
}

Image sideBySide(const Image& left, const Image& right) {
  Image both{left.width + right.width, std::min(left.height, right.height)};
  for (std::ptrdiff_t row = 0; row < both.height; ++row) {
    for (const Image* each : {&left, &right}) {
      const std::ptrdiff_t bytes = std::ptrdiff_t{3} * each->width;
      both.rgb.insert(both.rgb.end(), each->rgb.begin() + row * bytes,
                      each->rgb.begin() + (row + 1) * bytes);
    }
  }
  return both;
}

Image plotSpectrogram(const Audio& audio, const PlotOptions& options) {
  const Seconds length{static_cast<double>(audio.frames()) / audio.sampleRate};
  Canvas canvas(options.width, options.height, kPanel);
  drawSpectrogram(canvas, {0, 0, options.width, options.height}, audio,
                  std::max(kShortestPlot, options.duration.value_or(length).value), options.loop);
  return std::move(canvas).finish();
}

double spectrogramHeightOf(double hertz, int sampleRate) {
  return FrequencyAxis(sampleRate).heightOf(hertz);
}

Image plotSheet(std::span<const SheetTile> tiles, const SheetOptions& options) {
  if (tiles.size() > kMostSheetTiles) {
    throw Error(
        fmt::format("a sheet holds at most {} sounds, not {}", kMostSheetTiles, tiles.size()));
  }
  constexpr int kMargin = 28;
  constexpr int kTop = 72;
  const int count = static_cast<int>(tiles.size());
  const int suited = count <= 6 ? count : static_cast<int>(std::ceil(std::sqrt(1.25 * count)));
  const int columns = std::max(1, options.columns > 0 ? std::min(options.columns, count) : suited);
  const int rows = (count + columns - 1) / columns;
  const int width = std::max(columns, 4) * (kTile.width + kTileGap) - kTileGap;
  Canvas canvas(width + 2 * kMargin, kTop + rows * (kTile.height + kTileGap) + kMargin + 14,
                kGround);

  drawHeading(canvas, {kMargin, kMargin, width, 21}, options.title, options.caption);
  parallelFor(tiles.size(), options.jobs, [&](std::size_t index) {
    const int place = static_cast<int>(index);
    drawTile(canvas, kMargin + place % columns * (kTile.width + kTileGap),
             kTop + place / columns * (kTile.height + kTileGap), tiles[index]);
  });
  const FrequencyAxis axis(tiles.empty() ? Pcm{}.sampleRate : tiles.front().pcm.sampleRate);
  canvas.write(kMargin, kTop + rows * (kTile.height + kTileGap) + 16,
               fmt::format("Each tile spans its sound's length, {:g} Hz to {:g} kHz on a "
                           "logarithmic scale, and {:g} dB.",
                           axis.lowest, axis.highest / 1000, kShownDecibels),
               {10, kFaintInk});
  return std::move(canvas).finish();
}

}  // namespace uisfx::analysis
