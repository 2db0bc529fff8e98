// The tone tracker gives frequencies and decays. Levels come from playing those and comparing
// spectra with the recording, and whatever lies between the modes is noise.
#include "material.hpp"

#include <uisfx/analysis/power_spectrum.hpp>
#include <uisfx/core/elementary.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/fit/features.hpp>
#include <uisfx/fit/sketch.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "refine.hpp"

namespace uisfx::grow {
namespace {

using Samples = std::span<const float>;

constexpr std::size_t kMostModes = 7;
constexpr std::size_t kMostBands = 3;
constexpr Seconds kTogether{0.03};
constexpr Seconds kLongestBlow{0.3};
constexpr double kHalfOctave = 1.4142;
/// A sound that falls 60 dB in T has the centre of its energy at T over this.
constexpr double kDecaysPerCentre = 13.8;

Decibels powerLevel(double ratio) { return maths::toDecibels(ratio + 1e-30) * 0.5; }

double medianOf(Samples values) {
  std::vector<float> sorted(values.begin(), values.end());
  const auto middle = sorted.begin() + std::ssize(sorted) / 2;
  std::ranges::nth_element(sorted, middle);
  return *middle;
}

/// The spectrum of a sound's start, under a window that keeps the attack whole.
class BlowSpectrum {
 public:
  BlowSpectrum(Samples samples, Seconds length) {
    std::vector<float> window(toFrames(length, fit::kRate));
    for (std::size_t i = 0; i < window.size(); ++i) {
      const double along = static_cast<double>(i) / static_cast<double>(window.size());
      window[i] = static_cast<float>(0.5 + 0.5 * maths::cosTurns(std::max(0.0, along - 0.5)));
    }
    analysis::PowerSpectrum spectrum(window, kSize);
    const Samples power = spectrum.around(samples, std::ssize(window) / 2);
    power_.assign(power.begin(), power.end());
  }

  double energy(Hertz low = {20}, Hertz high = {16000}) const {
    const Samples bins = between(low, high);
    return std::accumulate(bins.begin(), bins.end(), 0.0);
  }

  /// The energy of an octave without its narrow peaks.
  double floor(Hertz centre) const {
    const Samples bins = between(centre * (1 / kHalfOctave), centre * kHalfOctave);
    return medianOf(bins) * static_cast<double>(bins.size());
  }

 private:
  static constexpr std::size_t kSize = 16384;

  Samples between(Hertz low, Hertz high) const {
    const auto bin = [](Hertz at) {
      return static_cast<std::size_t>(std::clamp(at.value / fit::kRate, 0.0, 0.5) * kSize);
    };
    return Samples(power_).subspan(bin(low), bin(std::max(low, high)) - bin(low) + 1);
  }

  std::vector<float> power_;
};

/// Energy as a small speaker gives it, with noise's chance peaks far behind true tones.
double salienceOf(const fit::Tone& tone) {
  const double low = maths::pow(150 / tone.frequency.value, 4);
  const double high = maths::pow(tone.frequency.value / 6000, 4);
  return tone.energy * (tone.isClear() ? 10 : 1) / ((1 + low) * (1 + high));
}

Seconds decayOf(const fit::Tone& tone) {
  // A tone that swells and stops would otherwise be taken for a click.
  const Seconds read = std::max(tone.decay.value_or(Seconds{60}), tone.attack * 2);
  return std::clamp(tone.cutOff ? std::min(read, tone.length * 4) : read, Seconds{0.008},
                    Seconds{30});
}

/// Gives every tone its frequency at one moment, the centre of the first one's energy, so that the
/// harmonics of a sweep keep their ratios.
void freezeGlides(std::vector<fit::Tone>& tones) {
  const fit::Tone& first = tones.front();
  const Seconds moment =
      first.at + std::min(first.length * 0.5, decayOf(first) * (1 / kDecaysPerCentre));
  for (fit::Tone& tone : tones) {
    const double along = std::clamp((moment - tone.at) / tone.length, -0.25, 1.25);
    tone.frequency = tone.frequency * maths::toRatio(tone.glide * along);
  }
}

/// One reading of each sine that starts with the most salient, which comes first.
std::vector<fit::Tone> tonesOfBlow(std::vector<fit::Tone> tones) {
  if (tones.empty()) return {};
  std::ranges::stable_sort(tones, std::greater(), salienceOf);
  freezeGlides(tones);
  std::erase_if(tones, [](const fit::Tone& tone) {
    return tone.frequency < Hertz{30} || tone.frequency > Hertz{16000};
  });
  std::vector<fit::Tone> chosen;
  for (const fit::Tone& tone : tones) {
    const fit::Tone& first = tones.front();
    if (std::abs((tone.at - first.at).value) > (kTogether + first.attack).value) continue;
    const auto same = std::ranges::find_if(chosen, [&](const fit::Tone& other) {
      const double reach = tone.isClear() ? 0.04 : 0.12;
      return std::abs(tone.frequency / other.frequency - 1) < reach;
    });
    if (same != chosen.end()) {
      if (tone.prominence > same->prominence && tone.energy > same->energy / 2) *same = tone;
    } else if (chosen.size() < kMostModes &&
               salienceOf(tone) > salienceOf(first) * (tone.isClear() ? 1e-5 : 1e-3)) {
      chosen.push_back(tone);
    }
  }
  return chosen;
}

/// Up to the next note of a melody.
Seconds lengthOfBlow(const fit::Tone& first, std::span<const fit::Tone> tones) {
  Seconds length = kLongestBlow;
  for (const fit::Tone& tone : tones) {
    const Seconds later = tone.at - first.at;
    if (later > kTogether + first.attack && tone.energy > first.energy / 4) {
      length = std::min(length, later);
    }
  }
  return length;
}

/// Sets each mode's gain so that it has the recording's energy around it.
void levelModes(Material& material, Samples blow, Seconds length) {
  const BlowSpectrum wanted(blow, length);
  for (int pass = 0; pass < 2; ++pass) {
    const BlowSpectrum got(played({modalLayer(material)}, material.pitch), length);
    for (synth::Partial& mode : material.modes) {
      const Hertz centre = material.pitch * mode.ratio;
      const Hertz reach = centre * 0.02 + Hertz{1 / length.value + 2 / mode.decay->value};
      const auto around = [&](const BlowSpectrum& spectrum) {
        return spectrum.energy(centre - reach, centre + reach) + 1e-20;
      };
      mode.gain = mode.gain + powerLevel(around(wanted) / around(got));
    }
  }
}

/// From the median of each short spectrum, which a few modes do not move, less any steady hiss.
Seconds noiseDecayOf(Samples blow, Seconds length) {
  constexpr std::size_t kWindow = 256;
  constexpr std::size_t kHop = 64;
  std::vector<float> window(kWindow);
  for (std::size_t i = 0; i < kWindow; ++i) {
    window[i] = static_cast<float>(0.5 - 0.5 * maths::cosTurns(static_cast<double>(i) / kWindow));
  }
  analysis::PowerSpectrum spectrum(window, kWindow);
  std::vector<double> levels;
  for (std::size_t at = 0; at < toFrames(length, fit::kRate); at += kHop) {
    levels.push_back(
        medianOf(spectrum.around(blow, static_cast<std::ptrdiff_t>(at)).subspan(2, 48)));
  }
  const double hiss = std::min(std::ranges::min(levels) * 4, std::ranges::max(levels) / 4);
  double energy = 1e-30;
  double moment = 0;
  for (std::size_t i = 0; i < levels.size(); ++i) {
    const double above = std::max(0.0, levels[i] - hiss);
    energy += above;
    moment += above * static_cast<double>(i * kHop) / fit::kRate;
  }
  return {std::clamp(kDecaysPerCentre * moment / energy, 0.004, 0.15)};
}

void readNoise(Material& material, Samples blow, Seconds length) {
  material.noiseDecay = noiseDecayOf(blow, length);
  const Seconds heard = std::min(length, material.noiseDecay + Seconds{0.02});
  const BlowSpectrum wanted(blow, heard);
  const BlowSpectrum ofModes(played({modalLayer(material)}, material.pitch), heard);
  const double whole = BlowSpectrum(blow, length).energy();

  std::vector<std::pair<double, Hertz>> shares;
  for (const Hertz centre : {Hertz{500}, Hertz{1000}, Hertz{2000}, Hertz{4000}, Hertz{8000}}) {
    const double share = (wanted.floor(centre) - 1.5 * ofModes.floor(centre)) / whole;
    // A burst of only a few cycles cannot be told from the start of the modes.
    if (share > 1e-4 && centre.value * material.noiseDecay.value > 6)
      shares.emplace_back(share, centre);
  }
  std::ranges::sort(shares, std::greater());
  shares.resize(std::min(shares.size(), kMostBands));
  for (const auto& [share, centre] : shares) {
    constexpr int kSeeds = 6;
    const synth::Layer layer = noiseLayer(material, {centre});
    double unit = 0;
    for (int seed = 0; seed < kSeeds; ++seed) {
      unit += BlowSpectrum(played({layer}, centre, seed), heard).floor(centre) / kSeeds;
    }
    material.noise.push_back({centre, powerLevel(share * whole / unit)});
    material.noisiness = std::min(1.0, material.noisiness + share);
  }
}

/// A tone to stand for a click that is too short to have any.
fit::Tone toneOfClick(Samples samples) {
  const BlowSpectrum spectrum(samples, kTogether);
  fit::Tone tone{.length = kTogether, .decay = Seconds{0.008}};
  for (int step = 0; step < 10; ++step) {
    const Hertz centre{250 * maths::exp2(step / 2.0)};
    if (spectrum.floor(centre) <= tone.energy) continue;
    tone.energy = spectrum.floor(centre);
    tone.frequency = centre;
  }
  return tone;
}

/// The ear takes the lowest of the strong modes for the pitch.
const fit::Tone& rootOf(std::span<const fit::Tone> tones) {
  const fit::Tone* root = &tones.front();
  for (const fit::Tone& tone : tones) {
    if (salienceOf(tone) > salienceOf(tones.front()) / 5 && tone.frequency < root->frequency) {
      root = &tone;
    }
  }
  return *root;
}

void dropFaintModes(Material& material) {
  const Decibels top = std::ranges::max(material.modes, {}, &synth::Partial::gain).gain;
  for (synth::Partial& mode : material.modes) mode.gain = mode.gain - top;
  for (NoiseBand& band : material.noise) band.gain = band.gain - top;
  std::erase_if(material.modes, [](const synth::Partial& mode) {
    return mode.ratio != 1 && (mode.gain < Decibels{-45} || mode.ratio < 0.1 || mode.ratio > 40);
  });
  std::ranges::sort(material.modes, {}, &synth::Partial::ratio);
}

}  // namespace

synth::Layer modalLayer(const Material& material) {
  return {
      .source = synth::Modal{material.modes}, .envelope = {material.attack}, .bend = material.bend};
}

synth::Layer noiseLayer(const Material& material, const NoiseBand& band) {
  const synth::Filter octave{.type = synth::FilterType::Bandpass, .cutoff = band.centre, .q = 1};
  return {.source = synth::Noise(),
          .envelope = {.decay = material.noiseDecay},
          .filters = {octave, octave},
          .gain = band.gain};
}

std::vector<float> played(std::vector<synth::Layer> layers, Hertz pitch, std::uint64_t seed) {
  const synth::Note note{.pitch = pitch, .length = kLongestBlow, .seed = seed};
  const fit::Sketch sketch{{synth::Instrument{std::move(layers)}}, {fit::Stroke{.note = note}}};
  return synth::synthesize(fit::planOf(sketch), fit::kRate).channels.front();
}

double energyOf(const synth::Partial& mode) {
  return maths::toAmplitude(mode.gain * 2) * mode.decay->value;
}

Material materialOf(const fit::Recording& recording) {
  if (recording.samples.empty()) throw Error("it is silent");
  const std::vector<fit::Tone> all = fit::analyse(recording).tones;
  std::vector<fit::Tone> tones = tonesOfBlow(all);
  if (tones.empty()) tones.push_back(toneOfClick(recording.samples));
  const fit::Tone& root = rootOf(tones);
  if (root.frequency.value == 0) throw Error("nothing in it can be heard");

  Material material{.pitch = root.frequency, .decay = decayOf(root), .attack = {0.0003}};
  material.pitched = root.isClear();
  material.held = root.isClear() && root.cutOff && material.decay > root.length * 3;
  if (root.isClear() && std::abs(root.glide.value) > 1 && root.length > kTogether) {
    material.bend = {{std::clamp(-root.glide.value / 2, -5.0, 5.0)},
                     std::min(root.length, Seconds{0.15})};
  }
  for (const fit::Tone& tone : tones) {
    material.modes.push_back({tone.frequency / material.pitch, {}, decayOf(tone), tone.beat});
  }

  const Samples samples = recording.samples;
  const Seconds start = std::ranges::min(tones, {}, &fit::Tone::at).at;
  const Samples blow = samples.subspan(std::min(toFrames(start, fit::kRate), samples.size() - 1));
  const Seconds length = std::min(kLongestBlow, lengthOfBlow(root, all) + root.at - start);
  levelModes(material, blow, length);
  readNoise(material, blow, length);
  refine(material, samples, start, length);
  levelModes(material, blow, length);
  dropFaintModes(material);
  return material;
}

}  // namespace uisfx::grow
