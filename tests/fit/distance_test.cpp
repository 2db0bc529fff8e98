#include <complex>
#include <numeric>

#include "refining/refine.hpp"
#include "sounds.hpp"
#include "support/catch.hpp"

namespace uisfx::test {
namespace {

/// One cell by the definition, with a plain Fourier sum.
double cellByDefinition(Signal samples, int size, int band, int column) {
  const auto edge = [](int index) {
    const double low = std::log10(1 + 40 / 700.0);
    return 700 * (std::pow(10, low + (std::log10(1 + 16000 / 700.0) - low) * index / 65) - 1);
  };
  const double width = 48000.0 / size;
  const double middle = edge(band + 1);
  const double low = std::min(edge(band), middle - width);
  const double high = std::max(edge(band + 2), middle + width);
  double power = 0;
  double weights = 0;
  for (int bin = 0; bin * width < high; ++bin) {
    const double weight =
        std::min((bin * width - low) / (middle - low), (high - bin * width) / (high - middle));
    if (weight <= 0) continue;
    std::complex<double> sum;
    for (int i = 0; i < size; ++i) {
      const int frame = column * size / 4 - size / 2 + i;
      if (frame < 0 || frame >= std::ssize(samples)) continue;
      const double window = 0.5 - 0.5 * std::cos(kTurn * i / (size - 1));
      sum += std::polar(window, -kTurn * bin * i / size) * static_cast<double>(samples[frame]);
    }
    power += weight * std::norm(sum);
    weights += weight;
  }
  return power / weights;
}

fit::Sketch twoLayersInARoom() {
  const synth::Layer tone{.source = synth::Additive{{{1, {6}, Seconds{0.1}}}}};
  const synth::Layer noise{.source = synth::Noise{},
                           .envelope = {.decay = Seconds{0.05}},
                           .filters = {{.cutoff = {3000}, .q = 1}}};
  return {{{{tone, noise}}},
          {{0, {.pitch = {700}}}, {0, {.at = {0.06}, .pitch = {900}, .seed = 1}}},
          {synth::Reverb{.decay = {0.4}, .mix = {-20}, .width = 0}}};
}

fit::Recording twoStrikes() {
  Audio audio = silence(0.25);
  strike(audio, 0, 700, kBar);
  strike(audio, 0.06, 900, kBar);
  addNoise(audio, 0.05, 1, 0.1);
  return fit::prepare(audio);
}

}  // namespace

TEST_CASE("mel spectrograms match a plain Fourier sum") {
  Audio audio = silence(0.45);
  addNoise(audio, 1, 7);
  const std::vector<float>& samples = audio.channels.front();
  Random random(3);
  for (std::size_t scale = 0; scale < fit::kScales; ++scale) {
    const fit::Grid grid = fit::melPowerOf(samples, scale, samples.size());
    for (const std::size_t band : {0, 1, 17, 40, 63}) {
      for (const std::size_t column :
           {std::size_t{0}, static_cast<std::size_t>(random.below(grid.columns)),
            grid.columns - 1}) {
        CAPTURE(scale, band, column);
        const double expected = cellByDefinition(samples, 256 << 2 * scale, static_cast<int>(band),
                                                 static_cast<int>(column));
        CHECK_THAT(grid.at(band, column), WithinRel(expected, 1e-3));
      }
    }
  }
}

TEST_CASE("the distance ignores level, leading silence and sample rate, but not pitch") {
  const auto struck = [](double hertz, double at, int rate, float gain) {
    Audio audio = silence(0.3 + at, rate);
    strike(audio, at, hertz, kBar);
    for (float& sample : audio.channels.front()) sample *= gain;
    return fit::prepare(audio);
  };
  const fit::Recording plain = struck(800, 0, 48000, 1);
  CHECK(fit::distance(plain, plain).value == 0);
  CHECK(fit::distance(plain, struck(800, 0.1, 48000, 0.01F)).value < 0.01);
  CHECK(fit::distance(plain, struck(800, 0.1, 44100, 1)).value < 0.1);
  CHECK(fit::distance(plain, struck(1000, 0, 48000, 1)).value > 6.5);
}

TEST_CASE("the loss's slope along any small change of the sound is what it says") {
  const fit::Target target(twoStrikes());
  const fit::Loss loss(target, {0.01F, 1});
  const fit::Sketch sketch = twoLayersInARoom();
  fit::Canvas canvas(loss, sketch);
  for (const fit::Scope& scope : {fit::Scope{0, 0}, fit::Scope{0, 1}, fit::Scope{.stroke = 1}}) {
    const auto lossAt = [&](double decibels) {
      fit::Sketch changed = sketch;
      fit::amplify(changed, scope, {decibels});
      return canvas.tryChange(changed, scope);
    };
    const double measured = (lossAt(0.05) - lossAt(-0.05)) / 0.1;
    lossAt(0);
    const std::span<const float> slopes = canvas.slopes();
    const fit::Excerpt part = canvas.renderer().wet(sketch, scope);
    const double claimed =
        std::inner_product(part.samples.begin(), part.samples.end(), &slopes[part.start], 0.0);
    CHECK_THAT(claimed * std::log(10) / 20, WithinRel(measured, 0.03));
  }
}

TEST_CASE("a change that is tried within its scope costs what it does when all is rendered anew") {
  const fit::Target target(twoStrikes());
  const fit::Loss loss(target, {});
  fit::Sketch sketch = twoLayersInARoom();
  fit::Canvas canvas(loss, sketch);
  Random random(5);
  for (const fit::Knob& knob : fit::knobsOf(sketch, {}, {target.length})) {
    *knob.value = knob.rounded(knob.moved(*knob.value, knob.stride * random.between(-1, 1)));
    canvas.keepChange(sketch, knob.scope);
    CHECK_THAT(canvas.loss(), WithinAbs(fit::Canvas(loss, sketch).loss(), 0.02));
  }
}

}  // namespace uisfx::test
