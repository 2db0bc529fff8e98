#include "writing/tidy.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/fit/recipe_text.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::fit {
namespace {

/// How much of the note a partial is, in decibels.
double strengthOf(const synth::Layer& layer, const synth::Partial& partial) {
  return (layer.gain + partial.gain).value +
         decibelsOfPower(std::min(partial.decay.value_or(Seconds{2}).value, 2.0));
}

double rootRatioOf(const synth::Instrument& instrument, Hertz pitch) {
  constexpr double kFewestCycles = 5;
  constexpr double kStrongWithin = 12;
  std::vector<std::pair<double, double>> strengths;
  for (const synth::Layer& layer : instrument.layers) {
    if (isNoise(layer)) continue;
    if (partialsOf(layer) == nullptr) return 1;
    for (const synth::Partial& partial : *partialsOf(layer)) {
      // What dies within a few cycles is a thump, and has no pitch.
      if (partial.decay && partial.decay->value * partial.ratio * pitch.value < kFewestCycles)
        continue;
      strengths.emplace_back(strengthOf(layer, partial), partial.ratio);
    }
  }
  if (strengths.empty()) return 1;
  auto [top, root] = std::ranges::max(strengths);
  const double highest = std::ranges::max(strengths, {}, &std::pair<double, double>::second).second;
  for (const auto& [strength, ratio] : strengths) {
    // Two readings of one mode are not two modes.
    if (strength > top - kStrongWithin && ratio < root * 0.97 && ratio * 250 > highest)
      root = ratio;
  }
  return root;
}

void rebasePitches(Sketch& sketch, std::size_t index) {
  synth::Instrument& instrument = sketch.instruments[index];
  double root = rootRatioOf(instrument, firstStrokeOf(sketch, index).note.pitch);
  const auto leavesHearing = [&](const Stroke& stroke) {
    const Hertz pitch = stroke.note.pitch * root;
    return stroke.instrument == index && (pitch < Hertz{16} || pitch > Hertz{20000});
  };
  if (std::ranges::any_of(sketch.strokes, leavesHearing)) root = 1;
  for (Stroke& stroke : sketch.strokes) {
    if (stroke.instrument == index) stroke.note.pitch = stroke.note.pitch * root;
  }
  for (synth::Layer& layer : instrument.layers) {
    if (partialsOf(layer) == nullptr) continue;
    for (synth::Partial& partial : *partialsOf(layer))
      partial.ratio = std::clamp(partial.ratio / root, 0.01, 256.0);
    std::ranges::stable_sort(*partialsOf(layer), {}, &synth::Partial::ratio);
  }
}

void rebaseGains(Sketch& sketch, std::size_t index) {
  synth::Instrument& instrument = sketch.instruments[index];
  Decibels loudest{-1000};
  for (const Stroke& stroke : sketch.strokes) {
    if (stroke.instrument == index) loudest = std::max(loudest, stroke.note.gain);
  }
  for (Stroke& stroke : sketch.strokes) {
    if (stroke.instrument == index)
      stroke.note.gain = std::max(stroke.note.gain - loudest, Decibels{-110});
  }
  for (synth::Layer& layer : instrument.layers) {
    layer.gain = layer.gain + loudest;
    auto* partials = partialsOf(layer);
    if (partials == nullptr) continue;
    const Decibels top = std::ranges::max(*partials, {}, &synth::Partial::gain).gain;
    layer.gain = layer.gain + top;
    for (synth::Partial& partial : *partials) {
      partial.gain = std::max(partial.gain - top, Decibels{-110});
    }
  }
}

Hertz roundedPitch(Hertz pitch) {
  constexpr double kNearEnough = 0.015;
  const double steps = maths::toSemitones(pitch.value / 440).value;
  if (std::abs(steps - std::round(steps)) < kNearEnough) {
    return Hertz{440} * maths::toRatio({std::round(steps)});
  }
  return {roundedToDigits(pitch.value,
                          pitch.value < 100 || (pitch.value > 4000 && pitch.value < 1e4) ? 3 : 4)};
}

}  // namespace

std::size_t bytesOf(const Sketch& sketch) {
  Sketch rounded = sketch;
  roundPitches(rounded, {synth::kLongestSound});
  roundTheRest(rounded, {synth::kLongestSound});
  return recipeText(rounded, {}).size();
}

void putInOrder(Sketch& sketch, std::string_view cue) {
  std::ranges::stable_sort(sketch.strokes, {}, [](const Stroke& stroke) { return stroke.note.at; });
  seedAs(sketch, cue);
}

void roundPitches(Sketch& sketch, const KnobLimits& limits) {
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) rebasePitches(sketch, i);
  for (Stroke& stroke : sketch.strokes) stroke.note.pitch = roundedPitch(stroke.note.pitch);
  for (const Knob& knob : knobsOf(sketch, {}, {limits.length})) {
    const bool isPitch = std::ranges::any_of(sketch.strokes, [&](const Stroke& stroke) {
      return knob.value == &stroke.note.pitch.value;
    });
    if (knob.kind == Knob::Kind::Frequency && !isPitch) *knob.value = knob.rounded(*knob.value);
  }
}

void roundTheRest(Sketch& sketch, const KnobLimits& limits) {
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) rebaseGains(sketch, i);
  for (const Knob& knob : knobsOf(sketch, {}, limits)) {
    if (knob.kind != Knob::Kind::Frequency) *knob.value = knob.rounded(*knob.value);
  }
  for (synth::Instrument& instrument : sketch.instruments) {
    for (synth::Layer& layer : instrument.layers) {
      layer.gain.value = roundedTo(layer.gain.value, 0.5);
      // An attack this near the default is the default.
      const Seconds usual = synth::Envelope().attack;
      if (std::abs(layer.envelope.attack / usual - 1) < 0.15) layer.envelope.attack = usual;
    }
  }
}

}  // namespace uisfx::fit
