#include <fmt/format.h>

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

Type<synth::Sample> sampleFileType() {
  const Type<std::string> path = text();
  return {detail::adapt(path.shape, [path](Diagnostics& diagnostics, const Node& node, void*) {
    std::string unused;
    return path.read(diagnostics, node, unused);
  })};
}

// clang-format off
std::vector<Row<synth::Layer>> sourceRows() {
  using namespace synth;
  const auto ratio = number(0.01, 256);
  const auto wave = choice<Wave>({{"sine", Wave::Sine}, {"triangle", Wave::Triangle}, {"saw", Wave::Saw}, {"pulse", Wave::Pulse}});
  const auto osc = record<Oscillator>("osc", {
    row("wave", &Oscillator::wave, wave, "The waveform, band-limited."),
    row("width", &Oscillator::width, share(0.01, 0.99), "The share of a pulse's cycle that is high."),
  });

  const auto ratioRow = row("ratio", &Partial::ratio, ratio, "Its frequency over the layer's pitch.");
  const auto gainRow = row("gain", &Partial::gain, gain(-120, 24), "Its level.");
  const auto beatRow = row("beat", &Partial::beat, frequency(0, 100), "Splits it into a pair this far apart, which beats.");
  const auto partial = record<Partial>("partial", {
    ratioRow, gainRow,
    row("decay", &Partial::decay, optional(decayType()), "The time to fall 60 dB. Unset: it sustains."),
    beatRow,
  });
  const auto partials = list(partial, 1, 128);
  const Type<Additive> additive{detail::adapt(partials.shape, [partials](Diagnostics& diagnostics, const Node& node, void* target) {
    return partials.read(diagnostics, node, static_cast<Additive*>(target)->partials);
  })};
  const auto mode = record<Partial>("mode", {
    ratioRow, gainRow,
    row("decay", &Partial::decay, as<std::optional<Seconds>>(decayType()), "The time to fall 60 dB.").required(),
    beatRow,
  });
  const auto modal = record<Modal>("modal", {
    row("modes", &Modal::modes, list(mode, 1, 128), "The object's resonances.").required(),
    row("contact", &Modal::contact, duration(0, 0.05), "How long the mallet touches; longer leaves high modes weaker."),
    row("damping", &Modal::damping, number(0, 2), "Decays scale by (440 Hz / pitch) to this power."),
  });

  const auto pluck = record<Pluck>("pluck", {
    row("decay", &Pluck::decay, decayType(), "The time for the fundamental to fall 60 dB."),
    row("position", &Pluck::position, share(0.01, 0.99), "Where the string is plucked, along its length."),
    row("brightness", &Pluck::brightness, share(), "0 is a fingertip on gut, 1 a pick on steel."),
    row("stiffness", &Pluck::stiffness, number(0, 0.1), "Inharmonicity; a piano's is about 0.0004."),
  });
  const auto fm = record<Fm>("fm", {
    row("ratio", &Fm::ratio, number(0.01, 64), "The modulator's frequency over the carrier's."),
    row("index", &Fm::index, number(0, 32), "The depth of modulation; more is brighter."),
    row("decay", &Fm::decay, optional(decayType()), "The time for the index to fall 60 dB towards `sustain`."),
    row("sustain", &Fm::sustain, number(0, 32), "The index that remains."),
  });
  const auto color = choice<NoiseColor>({{"white", NoiseColor::White}, {"pink", NoiseColor::Pink}, {"brown", NoiseColor::Brown}});
  const auto noise = record<Noise>("noise", {
    row("color", &Noise::color, color, "Pink falls 3 dB an octave, brown 6."),
  });
  const auto grains = record<Grains>("grains", {
    row("rate", &Grains::rate, frequency(1, 4000), "Grains a second."),
    row("decay", &Grains::decay, duration(0.0002, 1), "The time for one grain to fall 60 dB."),
    row("jitter", &Grains::jitter, share(), "0 is an even ratchet; 1 scatters timing and level."),
    row("spread", &Grains::spread, interval(0, 48), "How far a grain's pitch may stray either way."),
    row("noisiness", &Grains::noisiness, share(), "0 is all ping, 1 all noise."),
  });
  const auto place = duration(0, kLongestRecording.value);
  const auto sample = record<Sample>("sample", {
    row("file", sampleFileType(), "A WAV, FLAC, AIFF or CAF file, relative to this recipe.").required(),
    row("start", &Sample::start, optional(place), "Where in the recording to start. Unset: at its start, but a one-shot skips a steady noise floor."),
    row("end", &Sample::end, optional(place), "Where to stop. Unset: at its end."),
    row("root", &Sample::root, optional(pitch(8, 24000)), "The recorded pitch. Unset: notes do not change its speed."),
    row("whole", &Sample::whole, flag(), "Plays all of it for each note: `ring` does not shorten it, and a loop does not join its ends."),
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
    row("attack", &Envelope::attack, duration(0, 20), "The time to reach full level."),
    row("swell", &Envelope::swell, share(), "A share of the note's length that is added to the attack."),
    row("decay", &Envelope::decay, optional(decayType()), "The time to fall 60 dB after the attack. Unset: it sustains."),
    row("release", &Envelope::release, optional(duration(0, 30)), "The fade after the note's length. Unset: a decaying layer rings out, and others take 5ms."),
  });
  const auto bend = record<Bend>("bend", {
    row("from", &Bend::from, interval(-72, 72), "The offset at the note's start."),
    row("decay", &Bend::decay, decayType(), "The time for the offset to fall 60 dB."),
    row("bounce", &Bend::bounce, frequency(0, 200), "Swings the offset through zero at this rate."),
  });
  const auto vibrato = record<Vibrato>("vibrato", {
    row("rate", &Vibrato::rate, frequency(0.01, 200), "Its speed."),
    row("depth", &Vibrato::depth, interval(0, 24), "How far the pitch moves either way."),
  });
  const auto tremolo = record<Tremolo>("tremolo", {
    row("rate", &Tremolo::rate, frequency(0.01, 200), "Its speed."),
    row("depth", &Tremolo::depth, share(), "1 dips to silence."),
  });
  const auto filterType = choice<FilterType>({{"lowpass", FilterType::Lowpass}, {"highpass", FilterType::Highpass}, {"bandpass", FilterType::Bandpass}});
  const auto filter = record<Filter>("filter", {
    row("type", &Filter::type, filterType, "Each is 12 dB an octave."),
    row("cutoff", &Filter::cutoff, pitch(10, 24000), "Its corner or centre."),
    row("ratio", &Filter::ratio, optional(number(0.01, 256)), "In place of `cutoff`, a multiple of the layer's moving pitch."),
    row("q", &Filter::q, number(0.1, 100), "Higher is narrower and more resonant."),
    row("sweep", &Filter::sweep, interval(-96, 96), "Moves the cutoff across the note's length."),
    row("bend", &Filter::bend, bend, "An offset to the cutoff that dies away."),
  });

  std::vector<Row<Layer>> rows = sourceRows();
  rows.insert(rows.end(), {
    row("envelope", &Layer::envelope, envelope, "Its level over time."),
    row("pitch", &Layer::pitch, pitch(8, 24000), "Its pitch for the note A4. Without `follow`, its pitch for every note."),
    row("follow", &Layer::follow, share(-2, 2), "How far it moves with the note's pitch and glide. It is 0 if only `pitch` is set."),
    row("transpose", &Layer::transpose, interval(-96, 96), "Moves its pitch."),
    row("bend", &Layer::bend, bend, "An offset to its pitch that dies away."),
    row("steps", &Layer::steps, interval(0, 24), "Rounds glide, bend and vibrato to multiples of this."),
    row("vibrato", &Layer::vibrato, vibrato, "A wobble in pitch."),
    row("tremolo", &Layer::tremolo, tremolo, "A wobble in level."),
    row("filter", &Layer::filters, list(checked(filter, checkFilter), 0, 4, true), "Filters, in order."),
    row("gain", &Layer::gain, gain(-120, 36), "Its level against the other layers."),
    row("pan", &Layer::pan, share(-1, 1), "-1 is left, 1 right. Adds to the note's."),
    row("delay", &Layer::delay, duration(0, 10), "How long after the note it starts."),
  });
  return checked(record("layer", std::move(rows)), fixPitchedLayer);
}

}  // namespace

Type<synth::Instrument> instrumentType() {
  using synth::Instrument;
  return record<Instrument>("instrument", {
    row("layers", &Instrument::layers, list(layerType(), 1, 32), "The sources that every note plays together.").required(),
    row("effects", &Instrument::effects, effectsType(), "Run on this instrument's notes, before the cue's and the pack's."),
  });
}
// clang-format on

Type<Seconds> decayType() { return duration(0.0002, 60); }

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
