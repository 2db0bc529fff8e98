#include <uisfx/codec/sha256.hpp>
#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>
#include <uisfx/golden/file.hpp>
#include <uisfx/synth/meters.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <vector>

// These figures go into committed files, so they follow the rules for samples: the runtime's
// functions and sums, never libm's.
namespace uisfx::golden {
namespace {

double energyOf(std::span<const float> samples) {
  return dsp::kernels().dot(samples, samples.data());
}

/// Taking differences scales a tone by 2 sin(pi f / rate); this finds the f that fits the sound.
int brightnessOf(std::span<const float> samples, double energy, int sampleRate) {
  std::vector<float> slope(samples.size());
  for (std::size_t i = 1; i < samples.size(); ++i) slope[i] = samples[i] - samples[i - 1];
  const double sine = std::sqrt(energyOf(slope) / energy) / 2;
  int low = 0;
  for (int high = sampleRate / 2; low < high;) {
    const int middle = (low + high) / 2;
    if (maths::sinTurns((middle + 0.5) / (2.0 * sampleRate)) < sine) {
      low = middle + 1;
    } else {
      high = middle;
    }
  }
  return low;
}

int octaveLevel(std::vector<float> samples, double energy, int centre, int sampleRate) {
  const dsp::Svf band = dsp::Svf::bandpass(Hertz{1.0 * centre}, 1, sampleRate);
  dsp::applyFilters(std::array{band, band}, samples);
  const Decibels level = maths::toDecibels(std::sqrt(energyOf(samples) / energy) + 1e-9);
  return std::clamp(static_cast<int>(std::lround(level.value)), -99, 0);
}

/// Adding zero turns -0 into 0.
double toTenths(double value) { return std::round(value * 10) / 10 + 0.0; }

}  // namespace

Entry summarize(const std::string& cue, int take, const synth::Sound& sound) {
  Entry entry{.cue = cue,
              .take = take,
              .channels = sound.pcm.channels,
              .frames = sound.pcm.frames(),
              .loudness = {toTenths(sound.loudness.value)},
              .truePeak = {toTenths(sound.truePeak.value)},
              .pcmSha256 = codec::pcmSha256(sound.pcm)};
  entry.octaves.fill(-99);
  const int rate = sound.pcm.sampleRate;
  const std::vector<float> mono = synth::downmix(toAudio(sound.pcm));
  const double energy = energyOf(mono);
  if (energy == 0) return entry;
  entry.brightness = brightnessOf(mono, energy, rate);
  for (std::size_t i = 0; i < kOctaveCentres.size() && 2 * kOctaveCentres[i] < rate; ++i) {
    entry.octaves[i] = octaveLevel(mono, energy, kOctaveCentres[i], rate);
  }
  return entry;
}

}  // namespace uisfx::golden
