#pragma once

#include <uisfx/core/random.hpp>
#include <uisfx/fit/fit.hpp>

#include "support/signals.hpp"

// Recordings made with libm and plain sums, sharing nothing with the synthesizer.
namespace uisfx::test {

struct TrueMode {
  double ratio = 1;
  double amplitude = 1;
  double decay = 0.2;
};

inline const std::vector<TrueMode> kBar{{1, 1, 0.24}, {2.76, 0.5, 0.12}, {5.4, 0.3, 0.06}};

inline Audio silence(double seconds, int rate = 48000) {
  return {rate, {std::vector<float>(static_cast<std::size_t>(seconds * rate))}};
}

inline void strike(Audio& audio, double at, double hertz, const std::vector<TrueMode>& modes) {
  std::vector<float>& samples = audio.channels.front();
  for (auto i = static_cast<std::size_t>(at * audio.sampleRate) + 1; i < samples.size(); ++i) {
    const double time = static_cast<double>(i) / audio.sampleRate - at;
    for (const TrueMode& mode : modes) {
      samples[i] += static_cast<float>(0.2 * mode.amplitude * std::min(1.0, time / 0.001) *
                                       std::pow(10, -3 * time / mode.decay) *
                                       std::sin(kTurn * hertz * mode.ratio * time));
    }
  }
}

inline void addNoise(Audio& audio, double amplitude, std::uint64_t seed, double decay = 1e9) {
  Random random(seed);
  double frame = 0;
  for (float& sample : audio.channels.front()) {
    const double fall = std::pow(10, -3 * frame++ / audio.sampleRate / decay);
    sample += static_cast<float>(amplitude * fall * random.between(-1, 1));
  }
}

inline double centsBetween(double hertz, double other) { return 1200 * std::log2(hertz / other); }

inline fit::Fit fitQuickly(const Audio& audio, int jobs = 0) {
  return fit::fitRecording(fit::prepare(audio), {.effort = 0.1, .jobs = jobs});
}

}  // namespace uisfx::test
