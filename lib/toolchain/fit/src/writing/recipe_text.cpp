#include <uisfx/core/error.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/document/units.hpp>
#include <uisfx/fit/recipe_text.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "scope.hpp"

namespace uisfx::fit {
namespace {

using document::formatQuantity;
using document::Unit;

std::string spell(double number) { return formatQuantity(number, Unit::Plain); }
std::string spell(Seconds time) { return formatQuantity(time.value, Unit::Time); }
std::string spell(Hertz frequency) { return formatQuantity(frequency.value, Unit::Frequency); }
std::string spell(Decibels gain) { return formatQuantity(gain.value, Unit::Gain); }
std::string spell(Semitones interval) { return formatQuantity(interval.value, Unit::Interval); }
template <class T>
std::string spell(const std::optional<T>& value) {
  return value ? spell(*value) : "none";
}

std::string spellPitch(Hertz pitch) {
  const std::string name = document::noteName(pitch.value);
  const auto named = document::parseQuantity(name, Unit::Pitch);
  return named && std::abs(*named / pitch.value - 1) < 1e-9 ? name : spell(pitch);
}

/// The entries of a YAML map.
class Entries {
 public:
  Entries& text(std::string_view key, std::string_view value) {
    if (value != "{}") entries_.push_back(fmt::format("{}: {}", key, value));
    return *this;
  }
  template <class T>
  Entries& always(std::string_view key, const T& value) {
    return text(key, spell(value));
  }
  template <class T>
  Entries& unless(std::string_view key, const T& value, const T& usual = {}) {
    return value == usual ? *this : always(key, value);
  }

  std::string inBraces() const { return fmt::format("{{{}}}", fmt::join(entries_, ", ")); }
  std::string inLines(int indent) const {
    std::string lines;
    for (const std::string& entry : entries_) lines += fmt::format("{:{}}{}\n", "", indent, entry);
    return lines;
  }

 private:
  std::vector<std::string> entries_;
};

std::string listText(std::string_view key, std::span<const std::string> items, int indent) {
  if (items.empty()) return "";
  std::string lines = fmt::format("{:{}}{}:\n", "", indent, key);
  for (const std::string& item : items) lines += fmt::format("{:{}}- {}\n", "", indent + 2, item);
  return lines;
}

std::string partialsText(std::string_view key, std::span<const synth::Partial> partials,
                         int indent) {
  std::vector<std::string> items;
  for (const synth::Partial& partial : partials) {
    items.push_back(Entries()
                        .always("ratio", partial.ratio)
                        .unless("gain", partial.gain)
                        .unless("decay", partial.decay)
                        .unless("beat", partial.beat)
                        .inBraces());
  }
  return listText(key, items, indent);
}

std::string sourceText(const synth::SoundSource& source, int indent) {
  if (const auto* additive = std::get_if<synth::Additive>(&source)) {
    return partialsText("partials", additive->partials, indent);
  }
  if (const auto* modal = std::get_if<synth::Modal>(&source)) {
    return fmt::format("{:{}}modal:\n", "", indent) +
           Entries()
               .unless("contact", modal->contact)
               .unless("damping", modal->damping)
               .inLines(indent + 2) +
           partialsText("modes", modal->modes, indent + 2);
  }
  if (const auto* noise = std::get_if<synth::Noise>(&source)) {
    constexpr std::array kColors{"white", "pink", "brown"};
    const Entries color =
        Entries().text("color", kColors.at(static_cast<std::size_t>(noise->color)));
    return Entries().text("noise", color.inBraces()).inLines(indent);
  }
  const auto* oscillator = std::get_if<synth::Oscillator>(&source);
  if (oscillator == nullptr) throw Error("a fitted recipe cannot have this kind of source");
  constexpr std::array kWaves{"sine", "triangle", "saw", "pulse"};
  const Entries wave = Entries()
                           .text("wave", kWaves.at(static_cast<std::size_t>(oscillator->wave)))
                           .unless("width", oscillator->width, synth::Oscillator().width);
  return Entries().text("osc", wave.inBraces()).inLines(indent);
}

template <class Value>
std::string pointsText(std::span<const synth::Point> points, std::string_view key) {
  std::vector<std::string> items;
  for (const synth::Point& point : points) {
    items.push_back(Entries().always("at", point.at).always(key, Value{point.value}).inBraces());
  }
  return items.empty() ? "{}" : fmt::format("[{}]", fmt::join(items, ", "));
}

std::string bendText(const synth::Bend& bend) {
  Entries entries;
  if (bend.from.value != 0) {
    entries.always("from", bend.from).always("decay", bend.decay).unless("bounce", bend.bounce);
  }
  return entries.text("points", pointsText<Semitones>(bend.points, "offset")).inBraces();
}

std::string envelopeText(const synth::Envelope& envelope, int indent) {
  Entries entries;
  entries.unless("attack", envelope.attack, synth::Envelope().attack)
      .unless("swell", envelope.swell)
      .unless("hold", envelope.hold)
      .unless("decay", envelope.decay)
      .unless("sustain", envelope.sustain)
      .unless("release", envelope.release);
  if (envelope.points.empty())
    return Entries().text("envelope", entries.inBraces()).inLines(indent);
  entries.text("points", pointsText<Decibels>(envelope.points, "gain"));
  return fmt::format("{:{}}envelope:\n", "", indent) + entries.inLines(indent + 2);
}

std::string filtersText(std::span<const synth::Filter> filters, int indent) {
  constexpr std::array kTypes{"lowpass", "highpass", "bandpass"};
  std::vector<std::string> items;
  for (const synth::Filter& filter : filters) {
    items.push_back(Entries()
                        .text("type", kTypes.at(static_cast<std::size_t>(filter.type)))
                        .text(filter.ratio ? "ratio" : "cutoff",
                              filter.ratio ? spell(filter.ratio) : spell(filter.cutoff))
                        .unless("q", filter.q, synth::Filter().q)
                        .unless("sweep", filter.sweep)
                        .text("bend", bendText(filter.bend))
                        .inBraces());
  }
  if (items.size() == 1) return Entries().text("filter", items.front()).inLines(indent);
  return listText("filter", items, indent);
}

std::string layerText(const synth::Layer& layer, int indent) {
  const synth::Layer usual;
  Entries rest;
  if (layer.pitch != usual.pitch) rest.text("pitch", spellPitch(layer.pitch));
  rest.unless("follow", layer.follow, layer.pitch == usual.pitch ? 1.0 : 0.0)
      .unless("transpose", layer.transpose)
      .text("bend", bendText(layer.bend))
      .unless("gain", layer.gain)
      .unless("pan", layer.pan)
      .unless("delay", layer.delay);
  std::string lines = sourceText(layer.source, indent) + filtersText(layer.filters, indent) +
                      envelopeText(layer.envelope, indent) + rest.inLines(indent);
  lines[indent - 2] = '-';
  return lines;
}

std::string effectText(const synth::Effect& effect) {
  if (const auto* room = std::get_if<synth::Reverb>(&effect)) {
    const synth::Reverb usual;
    return "reverb: " + Entries()
                            .always("decay", room->decay)
                            .always("mix", room->mix)
                            .unless("predelay", room->predelay, usual.predelay)
                            .unless("size", room->size, usual.size)
                            .unless("damping", room->damping, usual.damping)
                            .unless("width", room->width, usual.width)
                            .inBraces();
  }
  const auto* band = std::get_if<synth::Eq>(&effect);
  if (band == nullptr) throw Error("a fitted recipe cannot have this kind of effect");
  constexpr std::array kTypes{"peak", "lowshelf", "highshelf", "lowpass", "highpass"};
  Entries entries;
  if (band->type != synth::EqType::Peak)
    entries.text("type", kTypes.at(static_cast<std::size_t>(band->type)));
  entries.always("frequency", band->frequency)
      .unless("gain", band->gain)
      .unless("q", band->q, synth::Eq().q);
  return "eq: " + entries.inBraces();
}

/// The first is what a note plays unless it names another.
std::vector<std::string> instrumentNames(const Sketch& sketch) {
  std::vector<std::string> names;
  std::map<std::string, int> counts;
  for (const synth::Instrument& instrument : sketch.instruments) {
    // One called `tone` would play every note that names none, since that is their role.
    const std::string kind = isPitched(instrument) ? "ping" : "noise";
    const int count = names.empty() ? 0 : ++counts[kind];
    names.push_back(count > 1 ? fmt::format("{}-{}", kind, count) : kind);
  }
  if (!names.empty()) names.front() = "default";
  return names;
}

std::string strokeText(const Stroke& stroke, const synth::Instrument& instrument,
                       const std::string& name) {
  const synth::Note& note = stroke.note;
  Entries entries;
  entries.always("at", note.at);
  if (isPitched(instrument)) entries.text("pitch", spellPitch(note.pitch));
  if (note.glide.value != 0 || std::ranges::any_of(instrument.layers, isGated)) {
    entries.always("length", note.length);
  }
  entries.unless("glide", note.glide).unless("gain", note.gain).unless("ring", note.ring, 1.0);
  if (stroke.repeat > 1) {
    entries.always("repeat", 1.0 * stroke.repeat)
        .always("every", stroke.every)
        .unless("fade", stroke.fade);
  }
  if (stroke.instrument > 0) entries.text("instrument", name);
  return entries.inBraces();
}

}  // namespace

std::string effectsText(std::span<const synth::Effect> effects, int indent) {
  std::vector<std::string> items;
  std::ranges::transform(effects, std::back_inserter(items), effectText);
  return listText("effects", items, indent);
}

std::string instrumentText(const synth::Instrument& instrument, int indent) {
  std::string lines = fmt::format("{:{}}layers:\n", "", indent);
  for (const synth::Layer& layer : instrument.layers) lines += layerText(layer, indent + 4);
  return lines + effectsText(instrument.effects, indent);
}

std::string recipeText(const Sketch& sketch, const RecipeNames& names) {
  using document::yamlScalar;
  Entries head;
  head.text("pack", yamlScalar(names.pack));
  if (!names.about.empty()) head.text("about", yamlScalar(names.about));
  std::string text = head.text("catalog", "none").inLines(0) + "instruments:\n";

  const std::vector<std::string> instruments = instrumentNames(sketch);
  for (std::size_t i = 0; i < instruments.size(); ++i) {
    text += fmt::format("  {}:\n{}", instruments[i], instrumentText(sketch.instruments[i], 4));
  }
  std::vector<std::string> notes;
  for (const Stroke& stroke : sketch.strokes) {
    notes.push_back(
        strokeText(stroke, sketch.instruments[stroke.instrument], instruments[stroke.instrument]));
  }
  return text + fmt::format("cues:\n  {}:\n", yamlScalar(names.cue)) + listText("notes", notes, 4) +
         effectsText(sketch.effects, 4);
}

}  // namespace uisfx::fit
