#include "roles.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/fit/recipe_text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "rounding.hpp"

namespace uisfx::grow {
namespace {

using Modes = std::vector<synth::Partial>;
using Layers = std::vector<synth::Layer>;

constexpr int kIndent = 4;
constexpr Seconds kLongestRing{0.9};

Decibels whole(Decibels gain) { return {std::round(std::max(gain.value, -60.0)) + 0.0}; }

std::string layersText(Layers layers) {
  for (synth::Layer& layer : layers) layer.gain = whole(layer.gain);
  return fit::instrumentText({std::move(layers)}, kIndent);
}

/// The strongest `count` modes, with the root ringing for `decay` and the rest in proportion. Those
/// that the gestures would take out of a phone's range, or into shrillness, are held down.
Modes modesOf(const Material& material, const Tuning& tuning, Seconds decay,
              std::size_t count = 8) {
  Modes modes = material.modes;
  for (synth::Partial& mode : modes) {
    mode.decay = std::clamp(*mode.decay * (decay / material.decay), Seconds{0.005},
                            std::min(decay * 1.3, kLongestRing));
  }
  const double root = energyOf(*std::ranges::find(modes, 1.0, &synth::Partial::ratio));
  for (synth::Partial& mode : modes) {
    const Hertz played = tuning.middle() * mode.ratio;
    const double most = root * (played > Hertz{4500} ? 0.2 : 5);
    if (energyOf(mode) > most) {
      mode.gain = mode.gain + maths::toDecibels(most / energyOf(mode)) * 0.5;
    }
  }
  std::ranges::stable_sort(modes, std::greater(), [&](const synth::Partial& mode) {
    return mode.ratio == 1 ? root * 10 : energyOf(mode);
  });
  modes.resize(std::min(modes.size(), count));
  const Decibels top = std::ranges::max(modes, {}, &synth::Partial::gain).gain;
  for (synth::Partial& mode : modes) mode.gain = mode.gain - top;
  return modes;
}

Modes tidied(Modes modes) {
  std::ranges::stable_sort(modes, {}, &synth::Partial::ratio);
  for (synth::Partial& mode : modes) {
    mode.ratio = rounded(mode.ratio, 3);
    mode.gain = whole(mode.gain);
    mode.beat = rounded(mode.beat);
    if (mode.decay) mode.decay = rounded(*mode.decay);
  }
  return modes;
}

void softenOvertones(Modes& modes, Decibels change) {
  for (synth::Partial& mode : modes) {
    if (mode.ratio > 1) mode.gain = mode.gain + change;
  }
}

/// Adds a mode, unless there is one near it.
void addMode(Modes& modes, const synth::Partial& added) {
  const auto isNear = [&](const synth::Partial& mode) {
    return std::abs(mode.ratio / added.ratio - 1) < 0.05;
  };
  if (std::ranges::none_of(modes, isNear)) modes.push_back(added);
}

synth::Layer struck(Modes modes) { return {.source = synth::Modal{tidied(std::move(modes))}}; }

/// The modes with the recording's own attack and bend, and its way of ending.
synth::Layer voiced(const Material& material, Modes modes) {
  synth::Layer layer = struck(std::move(modes));
  layer.envelope.attack = material.attack;
  if (material.held) layer.envelope.release = Seconds{0.04};
  layer.bend = {rounded(material.bend.from), rounded(material.bend.decay)};
  return layer;
}

/// `tone` and the noise of the blow, which lasts at most `longest`.
std::string withStrike(const synth::Layer& tone, const Material& material, Seconds longest,
                       Decibels change = {}) {
  Layers layers{tone};
  for (NoiseBand band : material.noise) {
    // A hiss may colour the tone, but not bury it.
    const Decibels most{band.centre > Hertz{6000} ? 4.0 : 12.0};
    band.gain = std::min(band.gain + change, most);
    layers.push_back(noiseLayer(material, band));
    layers.back().envelope.decay = rounded(std::min(material.noiseDecay, longest));
  }
  return layersText(layers);
}

Seconds decayWithin(const Material& material, double shortest, double longest) {
  return {std::clamp(material.decay.value, shortest, longest)};
}

std::string toneText(const Material& material, const Tuning& tuning) {
  const Seconds decay = toneDecayOf(material);
  // A click that is made to ring long enough for a melody keeps its share of noise.
  const Decibels raised = maths::toDecibels(std::max(1.0, decay / material.decay)) * 0.5;
  return withStrike(voiced(material, modesOf(material, tuning, decay)), material, {0.12}, raised);
}

std::string contactText(const Material& material, const Tuning& tuning) {
  constexpr double kFollow = 0.6;
  synth::Layer body = struck(modesOf(material, tuning, decayWithin(material, 0.025, 0.042), 5));
  const Hertz wanted = std::clamp(material.pitch, Hertz{600}, Hertz{3000});
  body.pitch = rounded(wanted * maths::pow(Hertz{440} / tuning.middle(), kFollow), 3);
  body.follow = kFollow;
  body.gain = {-3};
  body.envelope.attack = std::min(material.attack, Seconds{0.002});
  return withStrike(body, material, {0.03});
}

Hertz noiseCentreOf(const Material& material) {
  const Hertz centre = material.noise.empty() ? material.pitch : material.noise.front().centre;
  return std::clamp(centre, Hertz{700}, Hertz{4000});
}

std::string motionText(const Material& material, const Tuning& tuning) {
  constexpr double kFollow = 0.4;
  const auto air = [](double ratio, double q, Decibels gain) {
    const synth::Filter band{.type = synth::FilterType::Bandpass, .ratio = ratio, .q = q};
    return synth::Layer{.source = synth::Noise(),
                        .envelope = {.swell = 0.55, .decay = {{0.4}}, .release = {{0.05}}},
                        .filters = {band, band},
                        .gain = gain};
  };
  // The longer it rings, the narrower its resonances.
  const double q = rounded(2 + 7 * decayWithin(material, 0, 1).value, 2);
  const Decibels level = Decibels{6} + maths::toDecibels(q * (Hertz{880} / tuning.middle())) * 0.5;
  Layers layers;
  for (const synth::Partial& mode : tidied(modesOf(material, tuning, toneDecayOf(material), 2))) {
    if (mode.ratio < 1 || tuning.middle() * mode.ratio > Hertz{4500}) continue;
    layers.push_back(air(mode.ratio, q, level - Decibels{mode.ratio > 1 ? 8.0 : 0.0}));
  }
  synth::Layer& hiss = layers.emplace_back(air(1, 1.8, {-6 + 10 * material.noisiness}));
  hiss.pitch =
      rounded(noiseCentreOf(material) * maths::pow(Hertz{440} / tuning.middle(), kFollow), 3);
  hiss.follow = kFollow;
  return layersText(layers);
}

std::string frictionText(const Material& material, const Tuning& tuning) {
  using document::formatQuantity;
  using document::Unit;
  const Seconds grain = rounded(decayWithin(material, 0.1, 0.5) * 0.1);
  const double above = maths::toSemitones(noiseCentreOf(material) / tuning.middle()).value;
  return fmt::format(
      "    layers:\n"
      "      - grains: {{rate: {}, decay: {}, jitter: 70%, spread: 4st, noisiness: {}%}}\n"
      "        transpose: {}\n"
      "        filter: {{type: lowpass, cutoff: 5kHz}}\n"
      "        envelope: {{release: 30ms}}\n"
      "        gain: -2dB\n",
      formatQuantity(rounded(180 - 1800 * grain.value, 2), Unit::Frequency),
      formatQuantity(grain.value, Unit::Time), std::lround(3 + 30 * material.noisiness),
      formatQuantity(std::round(std::clamp(above, 0.0, 12.0)), Unit::Interval));
}

std::string weightText(const Material& material, const Tuning& tuning) {
  const Seconds decay = decayWithin(material, 0.07, 0.15);
  Modes modes = modesOf(material, tuning, decay, 4);
  softenOvertones(modes, {-4});
  addMode(modes, {0.5, {-4}, decay * 1.2});
  synth::Layer body = struck(modes);
  body.envelope.attack = std::clamp(material.attack, Seconds{0.0008}, Seconds{0.004});
  if (tuning.shift > Semitones{8}) body.transpose = {-12};
  return withStrike(body, material, {0.03}, {-6});
}

std::string swellText(const Material& material, const Tuning& tuning) {
  Modes modes = modesOf(material, tuning, toneDecayOf(material), 3);
  const double root = energyOf(modes.front());
  for (synth::Partial& mode : modes) {
    mode.gain = maths::toDecibels(std::min(1.0, energyOf(mode) / root)) * 0.5;
    mode.decay.reset();
  }
  softenOvertones(modes, {-6});
  return layersText(
      {{.source = synth::Additive{tidied(modes)},
        .envelope = {.swell = 0.75, .release = rounded(decayWithin(material, 0.2, 0.6) * 0.2)},
        .gain = {-6}}});
}

std::string sparkleText(const Material& material, const Tuning& tuning) {
  Modes modes = modesOf(material, tuning, decayWithin(material, 0.09, 0.35), 2);
  softenOvertones(modes, {-9});
  synth::Layer ping = struck(modes);
  ping.envelope.attack = std::min(material.attack, Seconds{0.004});
  if (tuning.shift > Semitones{10}) ping.transpose = {-12};
  return layersText({ping});
}

std::string alarmText(const Material& material, const Tuning& tuning) {
  const Seconds decay = decayWithin(material, 0.2, 0.52);
  Modes modes = modesOf(material, tuning, decay, 4);
  // Beats of 20 to 60 Hz are heard as roughness.
  Hertz beat{24};
  for (synth::Partial& mode : modes) {
    if (mode.ratio > 1) mode.ratio *= 0.96;
    mode.beat = beat;
    beat = beat + Hertz{11};
  }
  addMode(modes, {1.41, {-10}, decay * 0.6});
  return withStrike(voiced(material, modes), material, {0.06});
}

std::string celebrationText(const Material& material, const Tuning& tuning) {
  const Seconds decay = std::min(decayWithin(material, 0.12, 1) * 1.4, Seconds{0.85});
  Modes modes = modesOf(material, tuning, decay);
  if (tuning.shift < Semitones{10}) addMode(modes, {2, {-14}, decay * 0.6, {4}});
  return withStrike(voiced(material, modes), material, {0.06}, {-3});
}

std::string pulseText(const Material& material, const Tuning& tuning) {
  Modes modes = modesOf(material, tuning, decayWithin(material, 0.09, 0.45), 3);
  softenOvertones(modes, {-7});
  synth::Layer beat = struck(modes);
  beat.envelope.attack = std::max(material.attack, Seconds{0.002});
  return layersText({beat});
}

struct Role {
  std::string_view name;
  std::string_view comment;
  std::string (*text)(const Material&, const Tuning&);
  double (*suits)(const Material&);  ///< Null leaves it to the lead.
};

double noisinessOf(const Material& material) { return material.noisiness; }
double ringOf(const Material& material) { return material.pitched ? material.decay.value : 0; }

constexpr std::array kRoles{
    Role{"default", "The melody: its modes, then the noise of the blow.", toneText, nullptr},
    Role{"contact", "The same blow on an object that is held still.", contactText,
         [](const Material& material) { return -material.decay.value; }},
    Role{"motion", "Air through its resonances, and the colour of its noise.", motionText,
         noisinessOf},
    Role{"friction", "Small pieces of it, rubbing together.", frictionText, noisinessOf},
    Role{"weight", "Set down: damped, over a body an octave lower.", weightText,
         [](const Material& material) { return material.pitched ? 1 / material.pitch.value : 0; }},
    Role{"swell", "Bowed, so that its strongest modes grow.", swellText, nullptr},
    Role{"sparkle", "A light touch, with little but its pitch.", sparkleText,
         [](const Material& material) { return material.pitched ? material.pitch.value : 0; }},
    Role{"alarm", "Cracked: the modes sag and beat, against a tritone.", alarmText, nullptr},
    Role{"celebration", "Left to ring.", celebrationText, ringOf},
    Role{"pulse", "A soft mallet, for loops.", pulseText, nullptr},
};

}  // namespace

const Material& leadOf(std::span<const Material> materials) {
  const auto pitched = std::ranges::find_if(materials, &Material::pitched);
  return pitched == materials.end() ? materials.front() : *pitched;
}

Seconds toneDecayOf(const Material& material) {
  return decayWithin(material, 0.05, kLongestRing.value);
}

std::vector<RoleInstrument> instrumentsOf(std::span<const Material> materials,
                                          const Tuning& tuning) {
  std::vector<const Material*> cast(kRoles.size(), &leadOf(materials));
  for (std::size_t i = 0; i < kRoles.size(); ++i) {
    if (kRoles[i].suits) cast[i] = &*std::ranges::max_element(materials, {}, kRoles[i].suits);
  }
  const auto rolesOf = [&](const Material* material) { return std::ranges::count(cast, material); };
  for (const Material& material : materials) {
    if (rolesOf(&material) > 0) continue;
    *std::find_if(cast.rbegin(), cast.rend(),
                  [&](const Material* holder) { return rolesOf(holder) > 1; }) = &material;
  }
  std::vector<RoleInstrument> instruments;
  for (std::size_t i = 0; i < kRoles.size(); ++i) {
    const Role& role = kRoles[i];
    instruments.push_back({role.name, role.comment, cast[i], role.text(*cast[i], tuning)});
  }
  return instruments;
}

}  // namespace uisfx::grow
