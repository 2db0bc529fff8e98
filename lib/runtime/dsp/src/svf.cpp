// The filter is two trapezoidal integrators in a loop, so its response is the bilinear transform of
// (input (s^2 + damping s + 1) + band s + low) / (s^2 + damping s + 1).
#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::dsp {
namespace {

double warp(Hertz frequency, int sampleRate) {
  const double turns = std::min(frequency.value / sampleRate, 0.49) / 2;
  return maths::sinTurns(turns) / maths::sinTurns(0.25 - turns);
}

/// How the two states move in one frame.
template <class T>
struct Step {
  T keepBand;
  T cross;
  T intoLow;

  static Step at(double warpedCutoff, double damping) {
    const double gain = 2 / (1 + warpedCutoff * (warpedCutoff + damping));
    return {static_cast<T>(gain - 1), static_cast<T>(gain * warpedCutoff),
            static_cast<T>(gain * warpedCutoff * warpedCutoff)};
  }

  /// Advances the states, and returns the filter's output.
  T run(const Svf& blend, T in, T& band, T& low) const {
    const T nextBand = (cross * in + keepBand * band) - cross * low;
    const T nextLow = (intoLow * in + cross * band) + (1 - intoLow) * low;
    const T out = static_cast<T>(blend.input) * in +
                  static_cast<T>(blend.band / 2) * (band + nextBand) +
                  static_cast<T>(blend.low / 2) * (low + nextLow);
    band = nextBand;
    low = nextLow;
    return out;
  }
};

/// Finds each column by running the filters, one or two, on that input or state alone.
UnrolledFilter unroll(std::span<const Svf> filters) {
  UnrolledFilter unrolled{2 * filters.size()};
  const std::size_t run = kWidestVector - unrolled.order;
  const auto keep = [](double x) { return std::abs(x) < kNegligible ? 0 : static_cast<float>(x); };
  std::array<Step<double>, 2> steps{};
  for (std::size_t i = 0; i < filters.size(); ++i) {
    steps[i] = Step<double>::at(filters[i].warpedCutoff, filters[i].damping);
  }

  std::array<double, 4> state{};
  const auto advance = [&](double x) {
    for (std::size_t i = 0; i < filters.size(); ++i) {
      x = steps[i].run(filters[i], x, state[2 * i], state[2 * i + 1]);
    }
    return keep(x);
  };
  const auto storeState = [&](std::size_t column) {
    for (std::size_t i = 0; i < unrolled.order; ++i) {
      unrolled.columns[column][run + i] = keep(state[i]);
    }
  };

  // Every input column is the same impulse response, begun later.
  for (std::size_t age = 0; age < run; ++age) {
    const float out = advance(age == 0 ? 1 : 0);
    for (std::size_t k = 0; k + age < run; ++k) unrolled.columns[k][k + age] = out;
    storeState(run - 1 - age);
  }
  for (std::size_t i = 0; i < unrolled.order; ++i) {
    state = {};
    state[i] = 1;
    for (std::size_t frame = 0; frame < run; ++frame) unrolled.columns[run + i][frame] = advance(0);
    storeState(run + i);
  }
  return unrolled;
}

}  // namespace

Svf Svf::lowpass(Hertz cutoff, double q, int sampleRate) {
  return {warp(cutoff, sampleRate), 1 / q, 0, 0, 1};
}

Svf Svf::highpass(Hertz cutoff, double q, int sampleRate) {
  return {warp(cutoff, sampleRate), 1 / q, 1, -1 / q, -1};
}

Svf Svf::bandpass(Hertz centre, double q, int sampleRate) {
  return {warp(centre, sampleRate), 1 / q, 0, 1 / q, 0};
}

Svf Svf::peak(Hertz centre, double q, Decibels gain, int sampleRate) {
  const double root = maths::toAmplitude(gain * 0.5);
  const double damping = 1 / (q * root);
  return {warp(centre, sampleRate), damping, 1, damping * (root * root - 1), 0};
}

Svf Svf::lowShelf(Hertz corner, double q, Decibels gain, int sampleRate) {
  const double root = maths::toAmplitude(gain * 0.5);
  return {warp(corner, sampleRate) / std::sqrt(root), 1 / q, 1, (root - 1) / q, root * root - 1};
}

Svf Svf::highShelf(Hertz corner, double q, Decibels gain, int sampleRate) {
  const double root = maths::toAmplitude(gain * 0.5);
  return {warp(corner, sampleRate) * std::sqrt(root), 1 / q, root * root, root * (1 - root) / q,
          1 - root * root};
}

Svf Svf::slopes(std::array<Hertz, 2> poles, std::array<Hertz, 2> zeros, int sampleRate) {
  const auto warped = [&](Hertz corner) { return warp(corner, sampleRate); };
  const double centre = std::sqrt(warped(poles[0]) * warped(poles[1]));
  const double damping = (warped(poles[0]) + warped(poles[1])) / centre;
  const double treble = centre * centre / (warped(zeros[0]) * warped(zeros[1]));
  const double middle = centre / warped(zeros[0]) + centre / warped(zeros[1]);
  return {centre, damping, treble, middle - treble * damping, 1 - treble};
}

void applyFilters(std::span<const Svf> filters, std::span<float> samples) {
  for (std::size_t i = 0; i < filters.size(); i += 2) {
    kernels().filter(samples,
                     unroll(filters.subspan(i, std::min<std::size_t>(2, filters.size() - i))));
  }
}

// No step lengthens the state vector, so neither does a blend of two: any sweep is stable.
void applySweptFilter(const Svf& filter, std::span<const Hertz> cutoffs, int sampleRate,
                      std::span<float> samples) {
  const auto stepAt = [&](Hertz cutoff) {
    return Step<float>::at(warp(cutoff, sampleRate), filter.damping);
  };
  const Svf blend = filter;
  float band = 0;
  float low = 0;
  Step<float> next = stepAt(cutoffs[0]);
  for (std::size_t block = 0; block < samples.size() / kBlock; ++block) {
    Step<float> step = next;
    if (cutoffs[block + 1] != cutoffs[block]) next = stepAt(cutoffs[block + 1]);
    const Step<float> change{(next.keepBand - step.keepBand) / kBlock,
                             (next.cross - step.cross) / kBlock,
                             (next.intoLow - step.intoLow) / kBlock};
    for (float& sample : samples.subspan(block * kBlock, kBlock)) {
      sample = step.run(blend, sample, band, low);
      step.keepBand += change.keepBand;
      step.cross += change.cross;
      step.intoLow += change.intoLow;
    }
    if (std::abs(band) < kNegligible) band = 0;
    if (std::abs(low) < kNegligible) low = 0;
  }
}

}  // namespace uisfx::dsp
