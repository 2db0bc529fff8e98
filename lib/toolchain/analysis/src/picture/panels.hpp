#pragma once

#include <uisfx/core/audio.hpp>

#include "picture/canvas.hpp"

namespace uisfx::analysis {

inline constexpr Color kGround{20, 22, 29};
inline constexpr Color kPanel{10, 11, 17};
inline constexpr Color kInk{232, 235, 242};
inline constexpr Color kFaintInk{152, 160, 178};

/// How far below its loudest point a spectrogram shows.
inline constexpr double kShownDecibels = 66;

/// The colour of a spectrogram's level, from 0 (the quietest shown) to 1.
Color heatColor(double level);

/// A logarithmic scale from 50 Hz to 20 kHz, or to the Nyquist frequency if that is lower.
struct FrequencyAxis {
  double lowest = 50;
  double highest;

  explicit FrequencyAxis(int sampleRate);
  /// `height` runs from 0 at the lowest frequency to 1 at the highest.
  double hertzAt(double height) const;
  double heightOf(double hertz) const;
};

/// Both fill `box` with the first `seconds` of the sound. `peak` reaches the top of the box.
void drawWaveform(Canvas& canvas, Box box, const Audio& audio, double seconds, double peak);
void drawSpectrogram(Canvas& canvas, Box box, const Audio& audio, double seconds, bool loop);

}  // namespace uisfx::analysis
