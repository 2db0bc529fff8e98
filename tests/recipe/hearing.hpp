#pragma once

#include <uisfx/synth/render.hpp>

#include <cmath>
#include <string>
#include <vector>

#include "recipes.hpp"
#include "support/signals.hpp"

// Reads notes back from rendered audio.
namespace uisfx::test {

/// Each note of it is a burst of sine that ends with its length.
inline const std::string kBeeper =
    "instruments: {default: {layers: [{osc: {wave: sine}, envelope: {attack: 1ms, release: "
    "1ms}}]}}\n";

inline double hertzOf(int midiNote) { return 440 * std::exp2((midiNote - 69) / 12.0); }

inline std::vector<float> samplesOf(const recipe::Cue& cue) {
  return synth::synthesize(cue.takes.at(0), 48000).channels.at(0);
}

struct Beep {
  double at = 0;  ///< In milliseconds, like `length`.
  double length = 0;
  double note = 0;  ///< As MIDI counts: 69 is A4.
  double level = 0;
};

/// The bursts of a cue that has silence between its notes.
inline std::vector<Beep> beepsOf(const recipe::Cue& cue) {
  const std::vector<float> samples = samplesOf(cue);
  const double floor = peakOf(samples) / 1000;
  std::vector<Beep> beeps;
  for (std::size_t first = 0; first < samples.size(); ++first) {
    if (std::abs(samples[first]) < floor) continue;
    std::size_t last = first;
    for (std::size_t at = first; at < samples.size() && at < last + 96; ++at) {
      if (std::abs(samples[at]) >= floor) last = at;
    }
    const Signal burst = Signal(samples).subspan(first, last - first);
    beeps.push_back({static_cast<double>(first) / 48, static_cast<double>(burst.size()) / 48,
                     69 + 12 * std::log2(pitchOf(burst) / 440), decibels(peakOf(burst))});
    first = last;
  }
  return beeps;
}

/// "0:69 100:72": each burst's start in milliseconds and its MIDI note.
inline std::string tuneOf(const recipe::Cue& cue) {
  std::string tune;
  for (const Beep& beep : beepsOf(cue)) {
    CHECK(std::abs(beep.note - std::round(beep.note)) < 0.05);
    tune += (tune.empty() ? "" : " ") + std::to_string(std::lround(beep.at)) + ":" +
            std::to_string(std::lround(beep.note));
  }
  return tune;
}

}  // namespace uisfx::test
