#include "growing/atom.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>

#include "refining/knobs.hpp"

namespace uisfx::fit {
namespace {

constexpr double kPartialBytes = 55;
constexpr double kStrokeBytes = 60;
constexpr double kLayerBytes = 150;
constexpr double kInstrumentBytes = 230;
constexpr double kWidestOctaves = 3.2;
constexpr std::size_t kMostLayers = 32;
constexpr std::size_t kMostPartials = 64;

Seconds onGrid(Seconds time) { return {roundedTo(std::max(time.value, 0.0), 0.0001)}; }

/// How far apart two starts may be and still be heard, and measured, as one.
Seconds slackOf(const Atom& atom) {
  const auto* partials = partialsOf(atom.layer);
  const auto decay = partials ? partials->front().decay : atom.layer.envelope.decay;
  const double life = std::min(decay.value_or(Seconds{1}).value / 4,
                               isGated(atom.layer) ? atom.note.length.value : 1);
  return {std::min(0.002 + life / 5 + atom.layer.envelope.attack.value / 2, 0.025)};
}

bool startsNear(const Stroke& stroke, Seconds delay, Seconds at, Seconds slack) {
  const double late = (at - stroke.note.at - delay).value;
  const double count = stroke.repeat > 1 ? std::round(late / stroke.every.value) : 0;
  return count >= 0 && count < stroke.repeat &&
         std::abs(late - count * stroke.every.value) < slack.value;
}

bool glidesAlike(const synth::Note& one, const synth::Note& other) {
  const double shorter = std::min(one.length, other.length).value;
  const double first = one.glide.value / one.length.value * shorter;
  const double second = other.glide.value / other.length.value * shorter;
  return std::abs(first - second) <= 1 + 0.2 * std::max(std::abs(first), std::abs(second));
}

/// The atom's frequency over that which a layer plays for the note, where most of its energy is.
double ratioOf(const Atom& atom, const synth::Layer& layer, const synth::Note& note) {
  const Seconds time = atom.note.length * 0.25;
  const auto pitchOf = [&](const synth::Bend& bend, const synth::Note& played) {
    return played.pitch *
           maths::toRatio(played.glide * std::min(1.0, time / played.length) +
                          bend.from * maths::toAmplitude(kRange * -(time / bend.decay)));
  };
  return pitchOf(atom.layer.bend, atom.note) / pitchOf(layer.bend, note);
}

/// Whether a note that starts with the atom has its sine already. A second one would only trade the
/// mode's true decay for two false ones.
bool isSounding(const Sketch& sketch, const Atom& atom) {
  const double cycles =
      atom.note.pitch.value * partialsOf(atom.layer)->front().decay.value_or(Seconds{1}).value;
  const double near = std::clamp(1 / cycles, 0.008, 0.03);
  for (const Stroke& stroke : sketch.strokes) {
    for (const synth::Layer& layer : sketch.instruments[stroke.instrument].layers) {
      if (!partialsOf(layer) || !startsNear(stroke, layer.delay, atom.note.at, slackOf(atom)))
        continue;
      const double ratio = ratioOf(atom, layer, stroke.note);
      for (const synth::Partial& partial : *partialsOf(layer)) {
        if (std::abs(ratio / partial.ratio - 1) < near) return true;
      }
    }
  }
  return false;
}

void joinPulse(Stroke& stroke, const Pulse& pulse) {
  stroke.note.at = onGrid(pulse.first);
  stroke.repeat = pulse.count;
  stroke.every = {roundedTo(pulse.every.value, 0.00001)};
}

const Pulse* pulseAt(std::span<const Pulse> pulses, Seconds at) {
  const auto found = std::ranges::find_if(pulses, [&](const Pulse& pulse) {
    Stroke beats;
    joinPulse(beats, pulse);
    return startsNear(beats, {}, at, {0.003});
  });
  return found == pulses.end() ? nullptr : &*found;
}

Addition withStroke(Sketch sketch, Stroke stroke) {
  // Any seed that no other note has will do, until the notes are put in order.
  stroke.note.seed = 0;
  for (const Stroke& other : sketch.strokes) stroke.note.seed += other.note.seed / 2 + 1;
  stroke.note.at = onGrid(stroke.note.at);
  stroke.note.length = onGrid(stroke.note.length);
  const Scope scope{.instrument = stroke.instrument, .stroke = sketch.strokes.size()};
  sketch.strokes.push_back(stroke);
  return {std::move(sketch), scope, kStrokeBytes};
}

Addition withInstrument(Sketch sketch, const Atom& atom, const Pulse* pulse) {
  Stroke stroke{sketch.instruments.size(), atom.note};
  if (pulse != nullptr) joinPulse(stroke, *pulse);
  sketch.instruments.push_back({{atom.layer}});
  return {withStroke(std::move(sketch), stroke).sketch, {stroke.instrument}, kInstrumentBytes};
}

void addAsPartial(const Sketch& sketch, const Atom& atom, const Stroke& stroke,
                  std::vector<Addition>& additions) {
  const std::vector<synth::Layer>& layers = sketch.instruments[stroke.instrument].layers;
  synth::Partial partial = partialsOf(atom.layer)->front();
  if (!glidesAlike(atom.note, stroke.note)) return;
  if (partial.decay) *partial.decay = *partial.decay * (1 / stroke.note.ring);
  for (std::size_t i = 0; i < layers.size(); ++i) {
    const auto* partials = partialsOf(layers[i]);
    if (!partials || partials->size() >= kMostPartials) continue;
    if (!startsNear(stroke, layers[i].delay, atom.note.at, slackOf(atom))) continue;
    partial.ratio = ratioOf(atom, layers[i], stroke.note);
    if (partial.ratio < 0.02 || partial.ratio > 200) continue;
    if (!partial.decay && !isGated(layers[i])) partial.decay = atom.note.length * 2;
    Addition& addition = additions.emplace_back(
        Addition{sketch, {stroke.instrument, i, partials->size()}, kPartialBytes});
    partialsOf(addition.sketch.instruments[stroke.instrument].layers[i])->push_back(partial);
    return;
  }
}

void addAsLayer(const Sketch& sketch, const Atom& atom, std::size_t place,
                std::vector<Addition>& additions) {
  const Stroke& stroke = sketch.strokes[place];
  const synth::Instrument& instrument = sketch.instruments[stroke.instrument];
  if (instrument.layers.size() >= kMostLayers || isGated(atom.layer)) return;
  Addition addition{sketch, {stroke.instrument, instrument.layers.size()}, kLayerBytes};
  synth::Layer layer = atom.layer;
  if (auto* partials = partialsOf(layer)) {
    if (!glidesAlike(atom.note, stroke.note)) return;
    if (isPitched(instrument)) {
      partials->front().ratio = std::clamp(atom.note.pitch / stroke.note.pitch, 0.02, 200.0);
    } else {
      for (Stroke& each : addition.sketch.strokes) {
        if (each.instrument == stroke.instrument) each.note.pitch = atom.note.pitch;
      }
    }
  }
  if (!startsNear(stroke, {}, atom.note.at, {0.0005 + (stroke.repeat > 1 ? 0.002 : 0)})) {
    layer.delay = onGrid(atom.note.at - stroke.note.at);
  }
  addition.sketch.instruments[stroke.instrument].layers.push_back(std::move(layer));
  additions.push_back(std::move(addition));
}

void addAsNote(const Sketch& sketch, const Atom& atom, std::size_t instrument,
               std::vector<Addition>& additions) {
  const synth::Layer& first = sketch.instruments[instrument].layers.front();
  if (isNoise(first) ||
      std::abs(maths::log2(atom.note.pitch / firstStrokeOf(sketch, instrument).note.pitch)) >
          kWidestOctaves)
    return;
  const Stroke& model = firstStrokeOf(sketch, instrument);
  if (model.note.glide.value == 0 && !glidesAlike(atom.note, model.note)) return;
  // What starts with an instrument's only note is a partial of it.
  if (countStrokes(sketch, instrument) == 1 && glidesAlike(atom.note, model.note) &&
      startsNear(model, first.delay, atom.note.at, slackOf(atom))) {
    return;
  }
  Stroke stroke{instrument, atom.note};
  if (first.bend.from.value != 0) stroke.note.glide = {};
  // Not quite 1, so that it is a knob; pruning takes it away if it does not help.
  stroke.note.ring = 1.01;
  additions.push_back(withStroke(sketch, stroke));
}

}  // namespace

Atom atomOf(const Tone& tone) {
  Atom atom{{.source = synth::Additive{{{.decay = tone.decay, .beat = tone.beat}}},
             .envelope = {.attack = tone.attack},
             .bend = tone.bend},
            {tone.at, tone.frequency, tone.length, tone.glide},
            tone.isClear() ? 3.0 : 1.0};
  if (tone.cutOff) atom.layer.envelope.release = Seconds{0.004};
  return atom;
}

std::vector<Addition> additionsOf(const Sketch& sketch, const Atom& atom,
                                  std::span<const Pulse> pulses) {
  constexpr Seconds kLongestDelay{0.04};
  constexpr std::size_t kMostOfAKind = 2;
  std::vector<Addition> additions;
  if (!isNoise(atom.layer)) {
    if (isSounding(sketch, atom)) return {};
    for (const Stroke& stroke : sketch.strokes) {
      if (additions.size() < kMostOfAKind) addAsPartial(sketch, atom, stroke, additions);
    }
  }
  if (atom.favour > 1) {
    const std::size_t most = additions.size() + kMostOfAKind;
    for (std::size_t i = 0; i < sketch.instruments.size() && additions.size() < most; ++i) {
      addAsNote(sketch, atom, i, additions);
    }
  }

  // A layer belongs to the last note that began before it.
  std::optional<std::size_t> latest;
  for (std::size_t i = 0; i < sketch.strokes.size(); ++i) {
    const Stroke& stroke = sketch.strokes[i];
    const Seconds late = atom.note.at - stroke.note.at;
    const bool fits = (late > Seconds{0} && late < kLongestDelay) ||
                      startsNear(stroke, {}, atom.note.at, {stroke.repeat > 1 ? 0.0025 : 0.0005});
    if (fits && (!latest || stroke.note.at > sketch.strokes[*latest].note.at)) latest = i;
  }
  const std::size_t before = additions.size();
  if (latest) addAsLayer(sketch, atom, *latest, additions);
  const Stroke* host = additions.size() > before ? &sketch.strokes[*latest] : nullptr;
  if (host == nullptr || host->repeat > 1 || countStrokes(sketch, host->instrument) > 1) {
    additions.push_back(withInstrument(sketch, atom, nullptr));
  }
  const Pulse* pulse = pulseAt(pulses, atom.note.at);
  if (pulse != nullptr && (host == nullptr || host->repeat == 1)) {
    additions.push_back(withInstrument(sketch, atom, pulse));
  }
  return additions;
}

bool isPlayable(const Addition& addition) {
  constexpr Decibels kFaintestAlone{-32};
  constexpr Decibels kFaintestInAChord{-10};
  if (!addition.scope.stroke) return true;
  const Stroke& added = addition.sketch.strokes[*addition.scope.stroke];
  return std::ranges::none_of(addition.sketch.strokes, [&](const Stroke& other) {
    if (&other == &added || other.instrument != added.instrument) return false;
    const Decibels level = added.note.gain - other.note.gain;
    const bool together = isPitched(addition.sketch.instruments[added.instrument]) &&
                          startsNear(other, {}, added.note.at, {0.02});
    return level < (together ? kFaintestInAChord : kFaintestAlone);
  });
}

Atom noiseFloor(synth::NoiseColor color, Seconds length) {
  return {{.source = synth::Noise{color}, .envelope = {.release = Seconds{0.004}}},
          {.length = length}};
}

Addition echoOf(const Sketch& sketch, std::size_t instrument, Seconds at,
                std::span<const Pulse> pulses) {
  Stroke stroke{instrument, firstStrokeOf(sketch, instrument).note};
  stroke.note.at = at;
  stroke.note.ring = 1.01;
  const Pulse* pulse = pulseAt(pulses, at);
  if (pulse != nullptr && pulse->first == at) joinPulse(stroke, *pulse);
  return withStroke(sketch, stroke);
}

}  // namespace uisfx::fit
