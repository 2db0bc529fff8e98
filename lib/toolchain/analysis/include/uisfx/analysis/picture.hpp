#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// Pictures of sounds at any sample rate, on a dark ground. Text is drawn with a built-in ASCII
// font. Every function is thread-safe.
namespace uisfx::analysis {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  ///< Rows from the top, three bytes a pixel.
};

struct PlotOptions {
  std::string title;  ///< With no title and no caption there is no heading.
  std::string caption;
  int width = 1200;
  int height = 680;
  double scale = 1;  ///< Of text and margins: 2 suits a picture shown at half its size.
  /// Two plots compare when they share these. Unset: the sound's own length and peak.
  std::optional<Seconds> duration;
  std::optional<double> peak;
  bool loop = false;  ///< Its two ends are then not drawn as clicks.
};

/// A waveform above a log-frequency spectrogram, with labelled axes.
Image plotSound(const Audio& audio, const PlotOptions& options);

/// As high as the lower of the two.
Image sideBySide(const Image& left, const Image& right);

/// The spectrogram alone, filling the picture, for a caller that draws its own axes.
Image plotSpectrogram(const Audio& audio, const PlotOptions& options);
/// How far up a spectrogram a frequency lies, from 0 to 1.
double spectrogramHeightOf(double hertz, int sampleRate);

struct SheetTile {
  std::string label;
  Pcm pcm;
  bool loop = false;
};

struct SheetOptions {
  std::string title;
  std::string caption;
  int columns = 0;  ///< 0 chooses a number that suits the count of tiles.
  int jobs = 0;
};

inline constexpr std::size_t kMostSheetTiles = 1000;

/// A small waveform and spectrogram for each sound. Throws Error past kMostSheetTiles.
Image plotSheet(std::span<const SheetTile> tiles, const SheetOptions& options);

/// The bytes of a PNG file.
std::string encodePng(const Image& image);

}  // namespace uisfx::analysis
