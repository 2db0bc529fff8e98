#pragma once

#include <uisfx/recipe/pack.hpp>
#include <uisfx/synth/render.hpp>

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <vector>

namespace uisfx::analysis {

/// The rate of the sounds that are measured, which is RenderSettings' default.
inline constexpr int kMeasuringRate = 48000;

/// The top 50 dB of the first 1.5 s of a spectrogram with semitone bands, scaled to unit length.
struct Fingerprint {
  static constexpr int kBands = 72;
  /// A row every 5 ms, with an octave of zeros between rows so that an offset is a change of key.
  std::vector<std::int16_t> cells;
  std::array<float, kBands> bandLengths{};  ///< The length of each band's share of `cells`.
};

struct Measures {
  Lufs loudness;
  bool atCeiling = false;
  /// By the name of the lint rule, in its unit; only the rules that apply to this sound alone.
  std::map<std::string_view, double> values;
  Seconds clickAt;          ///< Where the `click` value was found.
  Fingerprint fingerprint;  ///< Empty for silence and for later takes.
};

/// Renders and measures each take of a cue, one at a time. Thread-safe.
std::vector<Measures> measureTakes(const recipe::Cue& cue);

/// The same for takes that were rendered already, at kMeasuringRate.
std::vector<Measures> measureTakes(const recipe::Cue& cue, std::span<const synth::Sound> takes);

}  // namespace uisfx::analysis
