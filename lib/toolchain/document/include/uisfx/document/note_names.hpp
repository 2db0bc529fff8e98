#pragma once

#include <uisfx/core/units.hpp>

#include <optional>
#include <string_view>

namespace uisfx::document {

inline constexpr Hertz kA4{440};
inline constexpr int kAAboveC = 9;

/// The semitones above C of a note with no octave, such as `F#`.
std::optional<int> parseNoteLetter(std::string_view text);

}  // namespace uisfx::document
