#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/oversample.hpp>
#include <uisfx/dsp/svf.hpp>
#include <uisfx/synth/meters.hpp>

#include <algorithm>
#include <cmath>

#include "bus.hpp"

namespace uisfx::synth {
namespace {

constexpr std::size_t kMeterHop = 64;

/// The analogue prototypes whose bilinear transforms at 48 kHz are BS.1770's two stages.
std::array<dsp::Svf, 2> kWeighting(int sampleRate) {
  const double treble = maths::toAmplitude({3.999843853973347});
  dsp::Svf head = dsp::Svf::lowpass({1681.974450955533}, 0.7071752369554196, sampleRate);
  head.input = treble;
  head.band = (maths::pow(treble, 0.4996667741545416) - treble) * head.damping;
  head.low = 1 - treble;

  // The standard leaves this stage's numerator at 1, -2, 1, a little above unity gain.
  dsp::Svf rumble = dsp::Svf::highpass({38.13547087602444}, 0.5003270373238773, sampleRate);
  const double gain = 1 + rumble.warpedCutoff * (rumble.warpedCutoff + rumble.damping);
  rumble.input *= gain;
  rumble.band *= gain;
  rumble.low *= gain;
  return {head, rumble};
}

double inDecibels(double amplitude) {
  return amplitude > 0 ? std::max(maths::toDecibels(amplitude).value, kSilence) : kSilence;
}

}  // namespace

Lufs measureLoudness(const Audio& audio, bool loop) {
  if (audio.frames() == 0) return {kSilence};
  const auto hopsIn = [&](double seconds) {
    return (toFrames({seconds}, audio.sampleRate) + kMeterHop / 2) / kMeterHop;
  };
  const std::size_t window = hopsIn(0.4);
  // The filters need a moment to settle before a loop is measured, or to empty after a one-shot.
  const std::size_t settling = hopsIn(0.03);
  const std::size_t skipped = loop ? settling : 0;
  const std::size_t hops = audio.frames() / kMeterHop + 1 + settling + (loop ? window : 0);

  const dsp::Kernels& kernels = dsp::kernels();
  const auto weighting = kWeighting(audio.sampleRate);
  std::vector<double> energies(hops);
  std::vector<float> weighted(hops * kMeterHop);
  for (const auto& channel : audio.channels) {
    copyHeard<float>(channel, 0, loop, weighted);
    dsp::applyFilters(weighting, weighted);
    for (std::size_t hop = skipped; hop < hops; ++hop) {
      const float* samples = &weighted[hop * kMeterHop];
      energies[hop] += kernels.dot({samples, kMeterHop}, samples);
    }
  }

  double running = 0;
  double most = 0;
  for (std::size_t hop = 0; hop < hops; ++hop) {
    running += energies[hop] - (hop >= window ? energies[hop - window] : 0);
    most = std::max(most, running);
  }
  // Whole hops only approximate 400 ms. That matters to a sound that fills the window.
  const double frames = loop ? static_cast<double>(window * kMeterHop) : 0.4 * audio.sampleRate;
  const double speakersEach = 2.0 / static_cast<double>(audio.channels.size());
  return {inDecibels(std::sqrt(most * speakersEach / frames) * maths::toAmplitude({-0.691}))};
}

Decibels measureTruePeak(const Audio& audio, bool loop) {
  constexpr std::size_t kReach = dsp::kOversamplingReach;
  const float samplePeak = peakOf(audio);
  if (samplePeak == 0) return {kSilence};
  float highest = samplePeak;
  const auto search = [&](std::span<const float> stretch) {
    if (stretch.size() <= 2 * kReach) return;
    const auto inner = stretch.subspan(kReach, stretch.size() - 2 * kReach);
    highest = std::max(highest, dsp::peakBetweenFrames(inner, samplePeak));
  };
  for (const auto& channel : audio.channels) {
    search(channel);
    for (const std::ptrdiff_t edge : {std::ptrdiff_t{0}, std::ssize(channel)}) {
      std::array<float, 4 * kReach> around;
      copyHeard<float>(channel, edge - std::ssize(around) / 2, loop, around);
      search(around);
    }
  }
  return {inDecibels(highest)};
}

}  // namespace uisfx::synth
