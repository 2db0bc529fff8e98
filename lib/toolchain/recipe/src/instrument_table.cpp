#include <uisfx/document/reading.hpp>
#include <uisfx/document/text.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "field_rows.hpp"
#include "instrument_changes.hpp"
#include "sound_tables.hpp"

namespace uisfx::recipe {
namespace {

bool checkFilter(Diagnostics& diagnostics, const Node& node, const synth::Filter& /*filter*/) {
  return notBoth(diagnostics, node, "cutoff", "ratio");
}

bool fixPitchedLayer(Diagnostics& /*diagnostics*/, const Node& node, synth::Layer& layer) {
  if (node.find("pitch") != nullptr && node.find("follow") == nullptr) layer.follow = 0;
  return true;
}

bool checkEnvelope(Diagnostics& diagnostics, const Node& node, const synth::Envelope& envelope) {
  if (envelope.decay || (envelope.hold.value == 0 && !envelope.sustain)) return true;
  const std::string_view key = envelope.sustain ? "sustain" : "hold";
  diagnostics.error(node.find(key)->where(), fmt::format("`{}` does nothing without `decay`", key),
                    "add the time that the level takes to fall, like decay: 200ms");
  return false;
}

bool checkPoints(Diagnostics& diagnostics, const Node& node,
                 const std::vector<synth::Point>& points) {
  const auto late = std::ranges::adjacent_find(points, std::greater_equal{}, &synth::Point::at);
  if (late == points.end()) return true;
  diagnostics.error(node.items[late - points.begin() + 1]->find("at")->where(),
                    "each point must come later than the one before it",
                    "`at` counts from the layer's start; for a jump, put two points 1ms apart");
  return false;
}

bool checkLayerNames(Diagnostics& diagnostics, const Node& node,
                     const std::vector<synth::Layer>& /*layers*/) {
  std::map<std::string_view, const Node*> named;
  for (const Node* layer : node.items) {
    const Node* name = layer->find("name");
    if (name == nullptr) continue;
    if (itemNumberOf(name->text)) {
      diagnostics.error(name->where(), "a layer's name cannot be a number",
                        "`change` would take it for the layer's place");
      return false;
    }
    if (const auto [earlier, fresh] = named.emplace(name->text, layer); !fresh) {
      diagnostics.add(
          {.message = "the instrument has two layers named " + quote(name->text),
           .where = layer->where(),
           .help =
               "rename this one; to alter a layer that comes through `like`, put it under `change`",
           .notes = {{"the other is here", earlier->second->where()}}});
      return false;
    }
  }
  return true;
}

/// A map that is read only once it has been folded into what it changes.
template <class T>
Type<T> deferred(const ShapePtr& shape) {
  return {
      withReader(*shape, [](const Shape& self, Diagnostics& diagnostics, const Node& node, void*) {
        return node.kind == Node::Kind::Map || node.kind == Node::Kind::Null ||
               mismatch(diagnostics, node, self);
      })};
}

template <class Owner>
Row<Owner> pointsRow(std::vector<synth::Point> Owner::*member, std::string_view title,
                     Row<synth::Point> value, std::string_view help) {
  const auto point = record<synth::Point>(
      title, {fieldRow(&synth::Point::at, duration, "Its time from the layer's start.").required(),
              std::move(value).required()});
  return fieldRow(member, checked(listOf(member, point), checkPoints), help);
}

/// A value that is checked here and has no place in its owner.
template <class Owner>
Type<Owner> unstored(const Type<std::string>& type) {
  return {detail::adapt(type.shape, [type](Diagnostics& diagnostics, const Node& node, void*) {
    std::string unused;
    return type.read(diagnostics, node, unused);
  })};
}

// clang-format off
std::vector<Row<synth::Layer>> sourceRows() {
  using namespace synth;
  const auto wave = choice<Wave>({{"sine", Wave::Sine}, {"triangle", Wave::Triangle}, {"saw", Wave::Saw}, {"pulse", Wave::Pulse}});
  const auto osc = record<Oscillator>("osc", {
    fieldRow(&Oscillator::wave, wave, "The waveform, band-limited."),
    fieldRow(&Oscillator::width, share, "The share of a pulse's cycle that is high."),
  });

  const auto ratioRow = fieldRow(&Partial::ratio, plain, "Its frequency over the layer's pitch.");
  const auto gainRow = fieldRow(&Partial::gain, gain, "Its level.");
  const auto beatRow = fieldRow(&Partial::beat, frequency, "Splits it into a pair this far apart, which beats.");
  const auto partial = record<Partial>("partial", {
    ratioRow, gainRow,
    fieldRow(&Partial::decay, duration, "The time to fall 60 dB. Unset: it sustains."),
    beatRow,
  });
  const auto partials = listOf(&Additive::partials, partial);
  const Type<Additive> additive{detail::adapt(partials.shape, [partials](Diagnostics& diagnostics, const Node& node, void* target) {
    return partials.read(diagnostics, node, static_cast<Additive*>(target)->partials);
  })};
  const auto mode = record<Partial>("mode", {
    ratioRow, gainRow,
    row("decay", &Partial::decay, as<std::optional<Seconds>>(rangeOf(&Partial::decay, duration)), "The time to fall 60 dB.").required(),
    beatRow,
  });
  const auto modal = record<Modal>("modal", {
    fieldRow(&Modal::modes, listOf(&Modal::modes, mode), "The object's resonances."),
    fieldRow(&Modal::contact, duration, "How long the mallet touches; longer leaves high modes weaker."),
    fieldRow(&Modal::damping, plain, "Decays scale by (440 Hz / pitch) to this power."),
  });

  const auto pluck = record<Pluck>("pluck", {
    fieldRow(&Pluck::decay, duration, "The time for the fundamental to fall 60 dB."),
    fieldRow(&Pluck::position, share, "Where the string is plucked, along its length."),
    fieldRow(&Pluck::brightness, share, "0 is a fingertip on gut, 1 a pick on steel."),
    fieldRow(&Pluck::stiffness, plain, "Inharmonicity; a piano's is about 0.0004."),
  });
  const auto fm = record<Fm>("fm", {
    fieldRow(&Fm::ratio, plain, "The modulator's frequency over the carrier's."),
    fieldRow(&Fm::index, plain, "The depth of modulation; more is brighter."),
    fieldRow(&Fm::decay, duration, "The time for the index to fall 60 dB towards `sustain`."),
    fieldRow(&Fm::sustain, plain, "The index that remains."),
  });
  const auto color = choice<NoiseColor>({{"white", NoiseColor::White}, {"pink", NoiseColor::Pink}, {"brown", NoiseColor::Brown}});
  const auto noise = record<Noise>("noise", {
    fieldRow(&Noise::color, color, "Pink falls 3 dB an octave, brown 6."),
  });
  const auto grains = record<Grains>("grains", {
    fieldRow(&Grains::rate, frequency, "Grains a second."),
    fieldRow(&Grains::decay, duration, "The time for one grain to fall 60 dB."),
    fieldRow(&Grains::jitter, share, "0 is an even ratchet; 1 scatters timing and level."),
    fieldRow(&Grains::spread, interval, "How far a grain's pitch may stray either way."),
    fieldRow(&Grains::noisiness, share, "0 is all ping, 1 all noise."),
  });
  const auto sample = record<Sample>("sample", {
    row("file", unstored<Sample>(text()), "A WAV, FLAC, AIFF or CAF file, relative to this recipe.").required(),
    fieldRow(&Sample::start, duration, "Where in the recording to start. Unset: at its start, but a one-shot skips a steady noise floor."),
    fieldRow(&Sample::end, duration, "Where to stop. Unset: at its end."),
    fieldRow(&Sample::root, pitch, "The recorded pitch. Unset: notes do not change its speed."),
    fieldRow(&Sample::whole, flag(), "Plays all of it for each note: `ring` does not shorten it, and a loop does not join its ends."),
  });

  return {
    row("osc", &Layer::source, as<synth::SoundSource>(osc), "An oscillator.").alternative(),
    row("partials", &Layer::source, as<synth::SoundSource>(additive), "A sum of sines.").alternative(),
    row("modal", &Layer::source, as<synth::SoundSource>(modal), "A struck object: glass, wood, metal, a membrane.").alternative(),
    row("pluck", &Layer::source, as<synth::SoundSource>(pluck), "A plucked string.").alternative(),
    row("fm", &Layer::source, as<synth::SoundSource>(fm), "One sine modulating another.").alternative(),
    row("noise", &Layer::source, as<synth::SoundSource>(noise), "Noise.").alternative(),
    row("grains", &Layer::source, as<synth::SoundSource>(grains), "Tiny impacts: paper, ratchets, gravel.").alternative(),
    row("sample", &Layer::source, as<synth::SoundSource>(sample), "A recording.").alternative(),
  };
}

Type<synth::Layer> layerType() {
  using namespace synth;
  const auto envelope = record<Envelope>("envelope", {
    fieldRow(&Envelope::attack, duration, "The time to reach full level."),
    fieldRow(&Envelope::swell, share, "A share of the note's length that is added to the attack."),
    fieldRow(&Envelope::hold, duration, "The time at full level, between the attack and the decay."),
    fieldRow(&Envelope::decay, duration, "The time to fall 60 dB after that, towards `sustain` or silence. Unset: it stays at full level."),
    fieldRow(&Envelope::sustain, gain, "The level that the decay settles at, until the note's length is over."),
    fieldRow(&Envelope::release, duration, "The fade after the note's length. Unset: a decaying layer rings out, and others take 5ms."),
    pointsRow(&Envelope::points, "level point", row("gain", &Point::value, number(-120, 24, Unit::Gain), "The level there."),
              "A curve that multiplies the rest. A last point at -60dB or lower ends the layer."),
  });
  const auto bend = record<Bend>("bend", {
    fieldRow(&Bend::from, interval, "The offset at the note's start."),
    fieldRow(&Bend::decay, duration, "The time for the offset to fall 60 dB."),
    fieldRow(&Bend::bounce, frequency, "Swings the offset through zero at this rate."),
    pointsRow(&Bend::points, "bend point", row("offset", &Point::value, number(-72, 72, Unit::Interval), "The offset there."),
              "A curve that adds to the offset."),
  });
  const auto vibrato = record<Vibrato>("vibrato", {
    fieldRow(&Vibrato::rate, frequency, "Its speed."),
    fieldRow(&Vibrato::depth, interval, "How far the pitch moves either way."),
  });
  const auto tremolo = record<Tremolo>("tremolo", {
    fieldRow(&Tremolo::rate, frequency, "Its speed."),
    fieldRow(&Tremolo::depth, share, "1 dips to silence."),
  });
  const auto filterType = choice<FilterType>({{"lowpass", FilterType::Lowpass}, {"highpass", FilterType::Highpass}, {"bandpass", FilterType::Bandpass}});
  const auto filter = record<Filter>("filter", {
    fieldRow(&Filter::type, filterType, "Each is 12 dB an octave."),
    fieldRow(&Filter::cutoff, pitch, "Its corner or centre."),
    fieldRow(&Filter::ratio, plain, "In place of `cutoff`, a multiple of the layer's moving pitch."),
    fieldRow(&Filter::q, plain, "Higher is narrower and more resonant."),
    fieldRow(&Filter::sweep, interval, "Moves the cutoff across the note's length."),
    fieldRow(&Filter::bend, bend, "An offset to the cutoff that dies away or follows a curve."),
  });

  std::vector<Row<Layer>> rows = sourceRows();
  rows.insert(rows.end(), {
    row("name", unstored<Layer>(name()), "What `change` can call it."),
    fieldRow(&Layer::envelope, checked(envelope, checkEnvelope), "Its level over time."),
    fieldRow(&Layer::pitch, pitch, "Its pitch for the note A4. Without `follow`, its pitch for every note."),
    fieldRow(&Layer::follow, share, "How far it moves with the note's pitch and glide. It is 0 if only `pitch` is set."),
    fieldRow(&Layer::transpose, interval, "Moves its pitch."),
    fieldRow(&Layer::bend, bend, "An offset to its pitch that dies away or follows a curve."),
    fieldRow(&Layer::steps, interval, "Rounds glide, bend and vibrato to multiples of this."),
    fieldRow(&Layer::vibrato, vibrato, "A wobble in pitch."),
    fieldRow(&Layer::tremolo, tremolo, "A wobble in level."),
    fieldRow(&Layer::filters, listOf(&Layer::filters, checked(filter, checkFilter), true), "Filters, in order."),
    fieldRow(&Layer::gain, gain, "Its level against the other layers."),
    fieldRow(&Layer::pan, share, "-1 is left, 1 right. Adds to the note's."),
    fieldRow(&Layer::delay, duration, "How long after the note it starts."),
    fieldRow(&Layer::dull, plain, "Makes softer notes duller: the dB that its overtones lose for each dB that a note is under 0dB."),
    fieldRow(&Layer::mute, flag(), "Silences it, and leaves the other layers exactly as they were."),
  });
  return checked(record("layer", std::move(rows)), fixPitchedLayer);
}

Type<synth::Instrument> makeInstrumentType() {
  using synth::Instrument;
  const auto layer = layerType();
  const auto layers = checked(listOf(&Instrument::layers, layer), checkLayerNames);
  const auto effects = effectsType();
  const auto whole = record<Instrument>("instrument", {
    fieldRow(&Instrument::layers, layers, "The sources that every note plays together."),
    fieldRow(&Instrument::effects, effects, "Run on this instrument's notes, before the cue's and the pack's."),
  }, {{"change", "name the instrument to change with `like`"}});

  const auto byItem = [](const ShapePtr& list) { return changesTo(list)->parts[0]; };
  const auto changed = record<Instrument>("changed instrument", {
    row("like", unstored<Instrument>(name()), "The instrument to start from. Its own name means the inherited one.").required(),
    row("change", deferred<Instrument>(byItem(layers.shape)), "Changes to its layers, each under the layer's name or its number from 0. They merge key by key."),
    row("layers", &Instrument::layers, layers, "More layers, after its own."),
    row("effects", &Instrument::effects, either(deferred<std::vector<synth::Effect>>(byItem(effects.shape)), effects), "Changes to its effects, each under its number from 0, or a list that replaces them."),
  });

  return either(whole, changed, [](const Node& node) { return node.find("like") != nullptr; });
}
// clang-format on

}  // namespace

const Type<synth::Instrument>& instrumentType() {
  static const Type<synth::Instrument> type = makeInstrumentType();
  return type;
}

bool notBoth(Diagnostics& diagnostics, const Node& map, std::string_view first,
             std::string_view second) {
  const Node* one = map.find(first);
  const Node* other = map.find(second);
  if (one == nullptr || other == nullptr || detail::isNone(*other)) return true;
  diagnostics.add({.message = fmt::format("`{}` and `{}` cannot both be set", first, second),
                   .where = other->where(),
                   .notes = {{fmt::format("`{}` is set here", first), one->where()}}});
  return false;
}

}  // namespace uisfx::recipe
