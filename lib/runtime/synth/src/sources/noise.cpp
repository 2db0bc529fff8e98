// Noise is as strong in any band at any sample rate, and all colours are equal at 1 kHz.
#include <uisfx/core/random.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>

#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

float whiteAmplitude(int sampleRate) { return static_cast<float>(std::sqrt(sampleRate / 48000.0)); }

/// Ultrasound would count towards loudness and peaks.
void keepAudible(const SourceJob& job) {
  if (job.sampleRate <= 48000) return;
  dsp::applyFilters({{dsp::Svf::lowpass({24000}, 0.541, job.sampleRate),
                      dsp::Svf::lowpass({24000}, 1.307, job.sampleRate)}},
                    job.out);
}

}  // namespace

double costOf(const Noise& /*noise*/, const Voice& /*voice*/) { return 6; }

void renderSource(const Noise& noise, const SourceJob& job) {
  const int rate = job.sampleRate;
  const auto fill = [&](float gain) {
    dsp::kernels().noise(job.out, job.seed, gain * whiteAmplitude(rate));
  };
  switch (noise.color) {
    case NoiseColor::White:
      fill(1);
      break;
    case NoiseColor::Pink:
      // Poles and zeros that alternate evenly average 3 dB an octave.
      fill(7.2F);
      dsp::applyFilters({{dsp::Svf::slopes({{{30}, {180}}}, {{{73.5}, {441}}}, rate),
                          dsp::Svf::slopes({{{1080}, {6480}}}, {{{2645}, {13000}}}, rate)}},
                        job.out);
      break;
    case NoiseColor::Brown:
      // A wide band-pass falls 6 dB an octave above its centre, and keeps out rumble below it.
      fill(10);
      dsp::applyFilters({{dsp::Svf::bandpass({50}, 0.5, rate)}}, job.out);
      break;
  }
  keepAudible(job);
}

double costOf(const Grains& grains, const Voice& /*voice*/) {
  return 6 + grains.rate.value * (4 * grains.decay.value + 0.06);
}

void renderSource(const Grains& grains, const SourceJob& job) {
  const dsp::Kernels& kernels = dsp::kernels();
  const int rate = job.sampleRate;
  const std::size_t blocks = dsp::blocksFor(toFrames(grains.decay * 1.4, rate) + 1);
  const double fall = fallPerFrame(grains.decay, rate);
  std::vector<float> grain(blocks * dsp::kBlock);
  Random random(job.seed);

  Seconds at;
  for (std::size_t start = 0; start < job.out.size(); start = toFrames(at, rate)) {
    const double ratio = maths::toRatio(grains.spread * random.between(-1, 1));
    kernels.noise(grain, random.next(),
                  static_cast<float>(grains.noisiness) * whiteAmplitude(rate));
    kernels.addSteadyPartial(grain, job.pitches[start / dsp::kBlock].value / rate,
                             {ratio, 1 - grains.noisiness});
    kernels.decay(grain, fall);
    // Real crackle has many weak impacts for each strong one.
    const Decibels level{start == 0 ? 0 : -20 * grains.jitter * random.unit()};
    kernels.addScaled(&job.out[start],
                      std::span(grain).first(std::min(grain.size(), job.out.size() - start)),
                      static_cast<float>(maths::toAmplitude(level)));
    at.value += (1 + 0.95 * grains.jitter * random.between(-1, 1)) / grains.rate.value;
  }
  keepAudible(job);
}

}  // namespace uisfx::synth
