#include <uisfx/core/elementary.hpp>
#include <uisfx/platform/file_names.hpp>

#include "knobs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <variant>

namespace uisfx::mutate {
namespace {

using document::Unit;

/// A value of a layer, which moves by up to `reach`: in dB for a gain, and else in octaves.
struct LayerValue {
  std::string_view glob;
  double reach;
};

/// None of these moves the pitch of a tone.
constexpr auto kLayerValues = std::to_array<LayerValue>({
    {"modal.modes.[1-3].gain", 16},
    {"partials.[1-3].gain", 16},
    {"modal.contact", 3},
    {"pluck.brightness", 1.2},
    {"pluck.position", 1.4},
    {"fm.index", 1.8},
    {"grains.rate", 1.5},
    {"grains.noisiness", 1.5},
    {"filter*.cutoff", 1.5},
    {"filter*.ratio", 1.5},
    {"filter*.q", 1.5},
});

/// A longer recording may have a pitch, and nothing says what key that is in.
constexpr Seconds kLongestUnpitched{0.08};

Knob movingValue(const std::string& instrument, const std::string& key,
                 const recipe::Setting& setting, double reach) {
  return {Aspect::Timbre,
          [=, old = setting.number.value_or(0), shape = setting.shape](Edit& edit, double turn) {
            const Unit unit = shape->unit == Unit::Pitch ? Unit::Frequency : shape->unit;
            const double moved =
                unit == Unit::Gain ? old + reach * turn : old * maths::exp2(reach * turn);
            const std::string text = rounded(std::clamp(moved, shape->min, shape->max), unit);
            edit.instruments[instrument].values[key] = text;
            std::string name = key;
            std::ranges::replace(name, '.', ' ');
            edit.words.push_back(fmt::format("{} layer {} {}", instrument, name, text));
          },
          key.ends_with(".contact") || key.substr(key.find('.')) == ".gain"};
}

using Values = std::map<std::string, std::string>;

/// A decay starts after the attack, so a slow attack would make a hiss of a click. This is how much
/// energy a layer gains: a straight rise holds a third of its length, and a decay a fourteenth.
Decibels gainOfAttack(const synth::Envelope& old, double attack) {
  if (!old.decay || old.sustain) return {};
  const double rest = old.hold.value + old.decay->value / 13.8;
  return maths::toDecibels(std::sqrt((attack / 3 + rest) / (old.attack.value / 3 + rest)));
}

/// By their paths within the layer.
Values gentlerStart(const synth::Layer& layer, Seconds length, double turn, bool isAlone) {
  constexpr Decibels kWorthUndoing{2};
  const synth::Envelope& old = layer.envelope;
  const double added = std::min(length.value / 4, 0.025) * maths::exp2(3 * turn - 1);
  const double attack = old.attack.value * (1 + turn) + added;
  Values values{{"envelope.attack", rounded(attack, Unit::Time)}};
  if (old.swell > 0)
    values["envelope.swell"] = rounded(old.swell + (1 - old.swell) * turn, Unit::Share);
  if (const Decibels gained = gainOfAttack(old, attack); gained > kWorthUndoing && !isAlone) {
    values["gain"] = rounded((layer.gain - gained).value, Unit::Gain);
  }
  return values;
}

Values soonerStart(const synth::Envelope& old, double turn) {
  const double factor = maths::exp2(6 * turn);
  Values values;
  if (old.attack.value > 0.001)
    values["envelope.attack"] = rounded(old.attack.value * factor, Unit::Time);
  if (old.swell > 0) values["envelope.swell"] = rounded(old.swell * factor, Unit::Share);
  return values;
}

/// Every layer of every instrument moves, since the quickest would hide a change to the others.
Knob changingAttack(const Subject& subject, const std::vector<std::string>& names, Seconds length) {
  const auto apply = [&subject, names, length](Edit& edit, double turn) {
    bool moved = false;
    for (const std::string& name : names) {
      const std::vector<synth::Layer>& layers = subject.played(name).layers;
      const bool isAlone = layers.size() == 1 && names.size() == 1;
      for (std::size_t at = 0; at < layers.size(); ++at) {
        const Values own = turn > 0 ? gentlerStart(layers[at], length, turn, isAlone)
                                    : soonerStart(layers[at].envelope, turn);
        for (const auto& [key, value] : own) {
          edit.instruments[name].values[fmt::format("{}.{}", at, key)] = value;
          moved = true;
        }
      }
    }
    if (moved) edit.words.emplace_back(turn > 0 ? "slower attack" : "quicker attack");
  };
  return {Aspect::Timbre, apply, true};
}

Knob addingStrike(const std::string& name, const synth::Instrument& instrument, Hertz centre) {
  const auto gainOf = [](const synth::Layer& layer) { return layer.gain.value; };
  const double loudest = std::ranges::max(instrument.layers, {}, gainOf).gain.value;
  return {Aspect::Timbre,
          [=](Edit& edit, double turn) {
            if (turn < 0) return;
            edit.instruments[name].layers.push_back(fmt::format(
                "{{noise: {{}}, filter: {{type: bandpass, cutoff: {}}}, envelope: {{decay: 25ms}}, "
                "gain: {}}}",
                rounded(std::clamp(1.5 * centre.value, 800.0, 4000.0), Unit::Frequency),
                rounded(std::min(loudest + 2 + 24 * turn, 36.0), Unit::Gain)));
            edit.words.push_back(name + " gets a strike");
          },
          true};
}

/// Rules reach neither the speed nor the length of a recording that plays as it is.
void addRecordingKnobs(const std::string& name, const synth::Layer& layer, Seconds length,
                       std::vector<Knob>& knobs) {
  if (!layer.envelope.decay) {
    knobs.push_back({Aspect::Timing, [=](Edit& edit, double turn) {
                       if (turn > 0) return;
                       const std::string decay =
                           rounded(length.value * maths::exp2(3 + 4 * turn), Unit::Time);
                       edit.instruments[name].values["0.envelope.decay"] = decay;
                       edit.words.push_back(name + " dies away in " + decay);
                     }});
  }
  if (length > kLongestUnpitched) return;
  knobs.push_back({Aspect::Pitch, [=, old = layer.transpose.value](Edit& edit, double turn) {
                     const double by = std::round(8 * turn);
                     if (by == 0) return;
                     edit.instruments[name].values["0.transpose"] =
                         document::formatQuantity(old + by, Unit::Interval);
                     edit.words.push_back(
                         fmt::format("{} {} {}st", name, by > 0 ? "up" : "down", std::abs(by)));
                   }});
}

void addValueKnobs(const Subject& subject, const std::string& name, bool hasLayersToBalance,
                   std::vector<Knob>& knobs) {
  const std::string layers = "instruments." + name + ".layers.";
  for (const recipe::Setting* setting : subject.settingsLike(layers + "*")) {
    if (!setting->number) continue;
    const std::string key = dotted(setting->path).substr(layers.size());
    const std::string inLayer = key.substr(key.find('.') + 1);
    if (inLayer == "gain" && hasLayersToBalance) {
      knobs.push_back(movingValue(name, key, *setting, 14));
    }
    for (const auto& [glob, reach] : kLayerValues) {
      if (setting->where && matchesGlob(std::string(glob), inLayer)) {
        knobs.push_back(movingValue(name, key, *setting, reach));
      }
    }
  }
}

}  // namespace

std::vector<Knob> instrumentKnobs(const Subject& subject, const Editor& editor,
                                  const Traits& traits) {
  std::vector<Knob> knobs;
  std::vector<Knob> values;
  std::vector<std::string> names;
  const recipe::Cue& cue = subject.cue();
  for (std::size_t part = 0; part < cue.origin.instruments.size(); ++part) {
    const std::string& name = cue.origin.instruments[part].name;
    const synth::Instrument& instrument = subject.played(name);
    if (!editor.canEdit(name) || instrument.layers.empty()) continue;
    names.push_back(name);
    if (part == 0) knobs.push_back(addingStrike(name, instrument, traits.brightness));
    const auto* sample = std::get_if<synth::Sample>(&instrument.layers.front().source);
    if (sample != nullptr && !sample->root && instrument.layers.size() == 1) {
      addRecordingKnobs(name, instrument.layers.front(), traits.length, knobs);
    }
    addValueKnobs(subject, name, instrument.layers.size() > 1, values);
  }
  knobs.push_back(changingAttack(subject, names, traits.length));
  // Each knob costs two trials, so a fitted sound's many values are thinned evenly.
  constexpr std::size_t kMostValues = 12;
  const std::size_t kept = std::min(values.size(), kMostValues);
  for (std::size_t at = 0; at < kept; ++at) knobs.push_back(values[at * values.size() / kept]);
  return knobs;
}

}  // namespace uisfx::mutate
