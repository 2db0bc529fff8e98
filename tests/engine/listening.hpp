#pragma once

#include <uisfx/engine/engine.hpp>

#include <cmath>
#include <vector>

#include "engine/rig.hpp"
#include "support/signals.hpp"

// Tones to play, and measures of what else comes out.
namespace uisfx::test {

inline Audio tone(double hertz, double amplitude, Frame frames, Frame edges = 0, int rate = 48000) {
  Audio audio{rate, {sine(hertz, static_cast<std::size_t>(frames), rate)}};
  for (Frame i = 0; i < frames; ++i) {
    const auto inside = static_cast<double>(std::min(i, frames - 1 - i));
    const double edge = edges == 0 ? 1 : std::min(1.0, inside / static_cast<double>(edges));
    audio.channels[0][i] *= static_cast<float>(amplitude * std::pow(std::sin(kTurn / 4 * edge), 2));
  }
  return audio;
}

inline std::vector<float> channelOf(Signal stereo, std::size_t side) {
  std::vector<float> channel;
  for (std::size_t i = side; i < stereo.size(); i += 2) channel.push_back(stereo[i]);
  return channel;
}

/// The highest sample, in dBFS, after an eighth-order Butterworth high-pass at 2 kHz.
inline double clickLevel(Signal signal) {
  std::vector<double> x(signal.begin(), signal.end());
  const double k = std::tan(kTurn / 2 * 2000 / 48000);
  for (int section = 0; section < 4; ++section) {
    const double damping = 2 * std::sin(kTurn * (2 * section + 1) / 32);
    const double norm = 1 / (1 + damping * k + k * k);
    double s1 = 0, s2 = 0;
    for (double& sample : x) {
      const double out = norm * sample + s1;
      s1 = -2 * norm * sample - 2 * (k * k - 1) * norm * out + s2;
      s2 = norm * sample - (1 - damping * k + k * k) * norm * out;
      sample = out;
    }
  }
  return decibels(peakOf(std::vector<float>(x.begin(), x.end())));
}

/// What is left once steady sines at `pitches` are fitted and taken away, as an RMS level in dBFS.
inline double restLevel(Signal signal, const std::vector<double>& pitches, int rate = 48000) {
  std::vector<std::vector<float>> waves;
  for (const double hertz : pitches) {
    for (const double phase : {0.0, kTurn / 4})
      waves.push_back(sine(hertz, signal.size(), rate, phase));
  }
  std::vector<float> rest(signal.begin(), signal.end());
  // The waves are nearly orthogonal, so a few rounds of projection solve the fit.
  for (int round = 0; round < 4; ++round) {
    for (const std::vector<float>& wave : waves) {
      double along = 0, size = 0;
      for (std::size_t i = 0; i < rest.size(); ++i) {
        along += double{rest[i]} * wave[i];
        size += double{wave[i]} * wave[i];
      }
      for (std::size_t i = 0; i < rest.size(); ++i)
        rest[i] -= static_cast<float>(along / size * wave[i]);
    }
  }
  return rmsLevel(rest);
}

}  // namespace uisfx::test
