#include "refining/knobs.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace uisfx::fit {
namespace {

using Kind = Knob::Kind;

constexpr double kShortestTime = 0.0002;
constexpr double kTimeGrain = 0.0001;
constexpr double kNepersASemitone = std::numbers::ln2 / 12;

class KnobList {
 public:
  KnobList(Sketch& sketch, const Scope& within, const KnobLimits& limits)
      : sketch_(sketch), within_(within), limits_(limits) {}

  std::vector<Knob> take() && {
    for (std::size_t i = 0; i < sketch_.instruments.size(); ++i) {
      if (within_.instrument && within_.instrument != i) continue;
      for (std::size_t layer = 0; layer < sketch_.instruments[i].layers.size(); ++layer) {
        addLayer({i, layer});
      }
    }
    for (std::size_t i = 0; i < sketch_.strokes.size(); ++i) addStroke(i);
    for (synth::Effect& effect : sketch_.effects) {
      if (!limits_.effectsAreFixed) addEffect(effect);
    }
    return std::move(knobs_);
  }

 private:
  void add(const Knob& knob) {
    if (within_.contains(knob.scope)) knobs_.push_back(knob);
  }

  void addGain(Decibels& gain, const Scope& scope) {
    add({&gain.value, Kind::Gain, scope, -110, 70, 4, 0, 0.5});
  }

  void addScaled(double& value, const Scope& scope, double low, double high, double stride) {
    add({&value, Kind::Scaled, scope, low, high, stride, 0.01});
  }

  /// Fades last whole frames, so the probe must span some.
  void addFade(Seconds& time, const Scope& scope, double low) {
    add({&time.value, Kind::Scaled, scope, low, limits_.length.value + low, 0.7,
         std::max(0.02, 2.0 / kRate / std::max(time.value, low))});
  }

  void addMoment(Seconds& time, const Scope& scope, double low, double stride) {
    add({&time.value, Kind::Moment, scope, low, limits_.length.value + low,
         std::clamp(stride, 0.0004, 0.012), 0, kTimeGrain});
  }

  /// `cycles` is how many the tone lasts for, which says how finely its pitch can be told.
  void addFrequency(double& value, const Scope& scope, double hertz, double cycles, bool moves) {
    if (limits_.pitchesAreFixed) return;
    const double stride = moves ? 0.015 : std::clamp(0.4 / cycles, 0.001, 0.15);
    const double grain = roundedToDigits(value * std::clamp(0.03 / cycles, 1e-3, 0.02), 1);
    add({&value, Kind::Frequency, scope, value * 25 / hertz, value * 18000 / hertz, stride,
         0.005 / cycles, std::pow(10, std::floor(std::log10(grain) + 1e-6))});
  }

  void addInterval(double& semitones, const Scope& scope, double cycles) {
    add({&semitones, Kind::Linear, scope, -47, 47, 0.3 + std::abs(semitones) / 30,
         0.005 / cycles / kNepersASemitone, 0.05});
  }

  bool isMeasured(double hertz) const {
    return std::ranges::any_of(limits_.measured, [&](Hertz each) {
      return std::abs(hertz / each.value - 1) < 0.03 * kNepersASemitone;
    });
  }

  /// About how long most of the layer's energy lasts.
  double lifeOf(const synth::Layer& layer, const synth::Note& note,
                std::optional<Seconds> decay) const {
    const double gate = layer.envelope.release ? note.length.value : limits_.length.value;
    return std::min(gate, layer.envelope.attack.value + decay.value_or(Seconds{60}).value / 4) +
           0.001;
  }

  double lifeOf(const synth::Layer& layer, const synth::Note& note) const {
    const auto* partials = partialsOf(layer);
    return lifeOf(layer, note, partials ? partials->front().decay : layer.envelope.decay);
  }

  double stepOf(const synth::Layer& layer, const synth::Note& note) const {
    return std::max(layer.envelope.attack.value / 3, lifeOf(layer, note) / 20);
  }

  void addDecay(std::optional<Seconds>& decay, const synth::Layer& layer, const Scope& scope) {
    const double longest = std::min(limits_.length.value * (layer.envelope.release ? 30 : 4), 30.0);
    if (decay) addScaled(decay->value, scope, kShortestTime, longest + kShortestTime, 0.4);
  }

  void addPartials(synth::Layer& layer, Scope scope, const synth::Note& note) {
    const bool moves = note.glide.value != 0 || layer.bend.from.value != 0;
    const bool alone = countStrokes(sketch_, *scope.instrument) == 1 && !moves;
    scope.partial = 0;
    for (synth::Partial& partial : *partialsOf(layer)) {
      addGain(partial.gain, scope);
      addDecay(partial.decay, layer, scope);
      const double hertz = note.pitch.value * partial.ratio;
      const double life = lifeOf(layer, note, partial.decay);
      if ((alone || partial.ratio != 1) && !isMeasured(hertz)) {
        addFrequency(partial.ratio, scope, hertz, hertz * life, moves);
      }
      if (partial.beat.value > 0) addScaled(partial.beat.value, scope, 0.2, 60, 0.08);
      ++*scope.partial;
    }
  }

  void addPoints(std::vector<synth::Point>& points, Knob knob) {
    for (synth::Point& point : points) {
      knob.value = &point.value;
      add(knob);
    }
  }

  void addFilter(synth::Filter& filter, const Scope& scope) {
    add({&filter.cutoff.value, Kind::Scaled, scope, 20, 20000, 0.4 / std::max(1.0, filter.q),
         0.01 / std::max(1.0, filter.q),
         std::pow(10, std::floor(std::log10(filter.cutoff.value / (filter.q > 3 ? 30 : 10))))});
    if (filter.q != synth::Filter().q) addScaled(filter.q, scope, 0.2, 20, 0.5);
    addPoints(filter.bend.points, {nullptr, Kind::Linear, scope, -48, 48, 5, 0.1, 1});
    if (filter.bend.from.value == 0) return;
    add({&filter.bend.from.value, Kind::Linear, scope, -60, 60, 6, 0.1, 1});
    addScaled(filter.bend.decay.value, scope, 0.001, 20, 0.5);
  }

  void addLayer(const Scope& scope) {
    synth::Layer& layer = sketch_.instruments[*scope.instrument].layers[*scope.layer];
    const synth::Note& note = firstStrokeOf(sketch_, *scope.instrument).note;
    if (partialsOf(layer) != nullptr) {
      addPartials(layer, scope, note);
    } else {
      addGain(layer.gain, scope);
    }
    addDecay(layer.envelope.decay, layer, scope);
    addFade(layer.envelope.attack, scope, 0.00005);
    if (layer.envelope.release) addFade(*layer.envelope.release, scope, 0.001);
    if (layer.delay.value > 0) addMoment(layer.delay, scope, 0, stepOf(layer, note));
    for (synth::Filter& filter : layer.filters) addFilter(filter, scope);
    addPoints(layer.envelope.points, {nullptr, Kind::Linear, scope, -55, 24, 4, 0.1, 1});
    const double cycles = note.pitch.value * lifeOf(layer, note);
    for (synth::Point& point : layer.bend.points) addInterval(point.value, scope, cycles);
    if (layer.bend.from.value != 0) {
      addInterval(layer.bend.from.value, scope, cycles);
      add({&layer.bend.decay.value, Kind::Scaled, scope, 0.001, 20, 0.2, 0.01 / (1 + cycles / 10)});
    }
  }

  void addStroke(std::size_t index) {
    Stroke& stroke = sketch_.strokes[index];
    synth::Note& note = stroke.note;
    const synth::Instrument& instrument = sketch_.instruments[stroke.instrument];
    const Scope scope{.instrument = stroke.instrument, .stroke = index};
    const synth::Layer& first = instrument.layers.front();
    const bool several = countStrokes(sketch_, stroke.instrument) > 1;
    if (note.at.value > 0) addMoment(note.at, scope, 0, stepOf(first, note));
    if (several) addGain(note.gain, scope);
    if (note.ring != 1) addScaled(note.ring, scope, 0.25, 4, 0.3);
    if (stroke.repeat > 1) {
      add({&stroke.every.value, Kind::Moment, scope, 0.001, limits_.length.value,
           0.0004 / stroke.repeat, 0, kTimeGrain / 10});
      add({&stroke.fade.value, Kind::Linear, scope, -40, 12.0 / stroke.repeat, 3.0 / stroke.repeat,
           0.01, 0.1});
    }
    if (std::ranges::any_of(instrument.layers, isGated)) {
      addMoment(note.length, scope, 0.001, note.length.value / 25);
    }

    const auto pitched = std::ranges::find_if_not(instrument.layers, isNoise);
    if (pitched == instrument.layers.end()) return;
    const double cycles = note.pitch.value * lifeOf(*pitched, note);
    const bool moves = note.glide.value != 0 || pitched->bend.from.value != 0;
    if (note.glide.value != 0) addInterval(note.glide.value, scope, cycles);
    const bool wanted = moves || several || partialsOf(*pitched) == nullptr;
    if (wanted && (note.glide.value != 0 || !isMeasured(note.pitch.value))) {
      addFrequency(note.pitch.value, scope, note.pitch.value, cycles, moves);
    }
  }

  void addEffect(synth::Effect& effect) {
    if (auto* room = std::get_if<synth::Reverb>(&effect)) {
      add({&room->mix.value, Kind::Linear, {}, -60, 12, 3, 0.1, 0.5});
      // A shorter decay would shrink the room, and so change every echo.
      addScaled(room->decay.value, {}, (0.006 + 0.018 * room->size) / 0.04 + 0.005, 6, 0.25);
      add({&room->damping, Kind::Linear, {}, 0, 1, 0.3, 0.01, 0.05});
    } else if (auto* band = std::get_if<synth::Eq>(&effect)) {
      add({&band->gain.value, Kind::Linear, {}, -30, 20, 4, 0.1, 0.5});
      add({&band->frequency.value,
           Kind::Scaled,
           {},
           30,
           18000,
           0.3 / std::max(1.0, band->q),
           0.01 / std::max(1.0, band->q),
           std::pow(10, std::floor(std::log10(band->frequency.value / 30)))});
      addScaled(band->q, {}, 0.3, 20, 0.5);
    }
  }

  Sketch& sketch_;
  Scope within_;
  const KnobLimits& limits_;
  std::vector<Knob> knobs_;
};

}  // namespace

double roundedTo(double value, double grain) {
  // Dividing by a whole number gives the double that the decimal spelling would.
  return grain < 1 ? std::round(value / grain) / std::round(1 / grain) + 0.0
                   : std::round(value / grain) * grain + 0.0;
}

double roundedToDigits(double value, int digits) {
  if (value == 0) return 0;
  return roundedTo(value, std::pow(10, std::floor(std::log10(std::abs(value))) + 1 - digits));
}

double Knob::moved(double from, double by) const {
  const bool multiplies = kind == Kind::Scaled || kind == Kind::Frequency;
  return std::clamp(multiplies ? from * std::exp(by) : from + by, low, high);
}

double Knob::rounded(double exact) const {
  return grain > 0 ? roundedTo(exact, grain) : roundedToDigits(exact, 2);
}

KnobLimits knobLimitsOf(const Features& features, Seconds length) {
  constexpr double kFewestCycles = 9;
  KnobLimits limits{length};
  for (const Tone& tone : features.tones) {
    const bool sure = tone.isClear() || (tone.energy > 0.05 && tone.prominence > Decibels{9});
    if (sure && tone.glide.value == 0 && tone.length.value * tone.frequency.value > kFewestCycles) {
      limits.measured.push_back(tone.frequency);
    }
  }
  return limits;
}

std::vector<Knob> knobsOf(Sketch& sketch, const Scope& scope, const KnobLimits& limits) {
  return KnobList(sketch, scope, limits).take();
}

}  // namespace uisfx::fit
