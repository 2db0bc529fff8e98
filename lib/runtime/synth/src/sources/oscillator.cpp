#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <numbers>

#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

// Higher sample rates add no harmonics, so a wave sounds the same at all of them.
constexpr Hertz kHighestHarmonic{21000};

std::size_t harmonicsUnder(Hertz limit, Hertz pitch) {
  return static_cast<std::size_t>(limit / std::max(pitch, Hertz{20}));
}

/// The Fourier series of each wave, for a swing of 2 from trough to crest.
double harmonicOf(const Oscillator& oscillator, int k) {
  constexpr double kPi = std::numbers::pi;
  switch (oscillator.wave) {
    case Wave::Triangle:
      return k % 2 == 0 ? 0 : (k % 4 == 1 ? 8 : -8) / (kPi * kPi * k * k);
    case Wave::Saw:
      return (k % 2 == 1 ? 2 : -2) / (kPi * k);
    default:
      return 4 * maths::sinTurns(k * oscillator.width / 2) / (kPi * k);
  }
}

}  // namespace

double costOf(const Oscillator& oscillator, const Voice& voice) {
  if (oscillator.wave == Wave::Sine) return 1;
  const Hertz lowest = voice.pitch * voice.contour.lowest();
  return 2 + static_cast<double>(harmonicsUnder(kHighestHarmonic, lowest)) / 2;
}

void renderSource(const Oscillator& oscillator, const SourceJob& job) {
  if (oscillator.wave == Wave::Sine) return Sines(job).add({});

  const Hertz limit = std::min(kHighestHarmonic, Hertz{dsp::kHighestStep} * job.sampleRate);
  std::vector<float> amplitudes(harmonicsUnder(limit, std::ranges::min(job.pitches)));
  int k = 0;
  for (float& amplitude : amplitudes) amplitude = static_cast<float>(harmonicOf(oscillator, ++k));
  dsp::kernels().harmonics(job.out.data(), integratePitch(job.pitches, job.sampleRate),
                           {amplitudes, oscillator.wave == Wave::Pulse,
                            static_cast<float>(limit.value / job.sampleRate)});
}

}  // namespace uisfx::synth
