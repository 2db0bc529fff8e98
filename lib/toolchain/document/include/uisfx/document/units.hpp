#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace uisfx::document {

/// What a number measures. Values are held in seconds, Hz, dB, semitones and LUFS.
enum class Unit {
  Plain,
  Share,  ///< 0.6 or 60%.
  Time,
  Frequency,
  Pitch,  ///< A frequency or a note name.
  Gain,
  Interval,
  Loudness,
  Beats,  ///< 0.5beat, 2 beats or 1/3beat.
  Tempo,
};

/// Reads `120ms`, `0.12 s`, `-6dB`, `F#4` and the like, whatever the locale.
std::optional<double> parseQuantity(std::string_view text, Unit unit);

/// The way a recipe would spell it, to six significant digits.
std::string formatQuantity(double value, Unit unit);

/// The nearest note's name, with any difference in cents: "A4", "C#5 +14ct".
std::string noteName(double hertz);

/// "time", "gain" and so on.
std::string_view nameOf(Unit unit);

/// Examples for a message: "120ms or 0.12s".
std::string_view spellingsOf(Unit unit);

/// A JSON Schema pattern for the strings that parseQuantity() accepts.
std::string patternOf(Unit unit);

}  // namespace uisfx::document
