#include "scope.hpp"

#include <uisfx/core/random.hpp>
#include <uisfx/synth/render.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::fit {
namespace {

constexpr double kWorkARender = 2000;
constexpr double kWorkASineFrame = 0.13;

bool admits(std::optional<std::size_t> narrowed, std::optional<std::size_t> index) {
  return !narrowed || narrowed == index;
}

synth::Instrument narrowedTo(const synth::Instrument& instrument, const Scope& scope) {
  if (!scope.layer) return instrument;
  if (*scope.layer >= instrument.layers.size()) return {};
  synth::Layer layer = instrument.layers[*scope.layer];
  if (std::vector<synth::Partial>* partials = partialsOf(layer); partials && scope.partial) {
    if (*scope.partial >= partials->size()) return {};
    *partials = {(*partials)[*scope.partial]};
  }
  // A layer's place seeds its noise, so silent layers hold the places before it.
  const synth::Layer silent{.source = synth::Additive{}, .delay = layer.delay};
  synth::Instrument alone{std::vector(isNoise(layer) ? *scope.layer : 0, silent)};
  alone.layers.push_back(std::move(layer));
  return alone;
}

/// Moves the plan to start within a millisecond of zero, and returns by how many frames.
std::size_t skipLeadIn(synth::Plan& plan) {
  Seconds first = synth::kLongestSound;
  for (const synth::Part& part : plan.parts) {
    const Seconds delay = std::ranges::min(part.instrument->layers, {}, &synth::Layer::delay).delay;
    for (const synth::Note& note : part.notes) first = std::min(first, note.at + delay);
  }
  const Seconds skipped{std::floor(first.value * 1000) / 1000};
  for (synth::Part& part : plan.parts) {
    for (synth::Note& note : part.notes) note.at = note.at - skipped;
  }
  return toFrames(skipped, kRate);
}

/// Stops what would ring on unseen, where the notes' lengths decide nothing else.
void stopAt(Seconds end, synth::Instrument& instrument, std::vector<synth::Note>& notes) {
  const auto glides = [](const synth::Note& note) { return note.glide.value != 0; };
  if (std::ranges::any_of(instrument.layers, isGated) || std::ranges::any_of(notes, glides)) return;
  for (synth::Layer& layer : instrument.layers) layer.envelope.release = Seconds{0.001};
  for (synth::Note& note : notes) note.length = std::max(end - note.at, Seconds{0});
}

double workAFrameOf(std::span<const synth::Effect> effects) {
  double work = 0;
  for (const synth::Effect& effect : effects) work += isRoom(effect) ? 6 : 0.6;
  return work;
}

}  // namespace

bool Scope::contains(const Scope& other) const {
  return admits(instrument, other.instrument) && admits(layer, other.layer) &&
         admits(partial, other.partial) && admits(stroke, other.stroke);
}

bool isNoise(const synth::Layer& layer) {
  return std::holds_alternative<synth::Noise>(layer.source);
}

bool isRoom(const synth::Effect& effect) { return std::holds_alternative<synth::Reverb>(effect); }

bool isGated(const synth::Layer& layer) { return layer.envelope.release.has_value(); }

std::vector<synth::Partial>* partialsOf(synth::Layer& layer) {
  if (auto* modal = std::get_if<synth::Modal>(&layer.source)) return &modal->modes;
  auto* additive = std::get_if<synth::Additive>(&layer.source);
  return additive != nullptr ? &additive->partials : nullptr;
}

const std::vector<synth::Partial>* partialsOf(const synth::Layer& layer) {
  return partialsOf(const_cast<synth::Layer&>(layer));
}

std::size_t countStrokes(const Sketch& sketch, std::size_t instrument) {
  return std::ranges::count(sketch.strokes, instrument, &Stroke::instrument);
}

const Stroke& firstStrokeOf(const Sketch& sketch, std::size_t instrument) {
  return *std::ranges::find(sketch.strokes, instrument, &Stroke::instrument);
}

void addNotesOf(const Stroke& stroke, std::uint64_t seed, std::vector<synth::Note>& notes) {
  for (int count = 0; count < stroke.repeat; ++count) {
    synth::Note& note = notes.emplace_back(stroke.note);
    note.at = note.at + stroke.every * count;
    note.gain = note.gain + stroke.fade * count;
    note.seed = deriveSeed(seed, deriveSeed(note.seed, count));
  }
}

void amplify(Sketch& sketch, const Scope& scope, Decibels gain) {
  if (scope.layer) {
    synth::Layer& layer = sketch.instruments[*scope.instrument].layers[*scope.layer];
    Decibels& level = scope.partial ? (*partialsOf(layer))[*scope.partial].gain : layer.gain;
    level = level + gain;
  } else if (scope.stroke) {
    Decibels& level = sketch.strokes[*scope.stroke].note.gain;
    level = level + gain;
  } else {
    for (std::size_t i = 0; i < sketch.instruments.size(); ++i) {
      if (!admits(scope.instrument, i)) continue;
      for (synth::Layer& layer : sketch.instruments[i].layers) layer.gain = layer.gain + gain;
    }
  }
}

Excerpt ScopeRenderer::dry(const Sketch& sketch, const Scope& scope) {
  return render(sketch, scope, {});
}

Excerpt ScopeRenderer::wet(const Sketch& sketch, const Scope& scope) {
  return render(sketch, scope, sketch.effects);
}

Excerpt ScopeRenderer::render(const Sketch& sketch, const Scope& scope,
                              std::span<const synth::Effect> effects) {
  synth::Plan plan{.effects = {effects.begin(), effects.end()}};
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) {
    if (!admits(scope.instrument, i)) continue;
    std::vector<synth::Note> notes;
    for (std::size_t place = 0; place < sketch.strokes.size(); ++place) {
      const Stroke& stroke = sketch.strokes[place];
      if (stroke.instrument != i || !admits(scope.stroke, place)) continue;
      addNotesOf(stroke, sketch.seed, notes);
    }
    if (notes.empty()) continue;
    synth::Instrument instrument = narrowedTo(sketch.instruments[i], scope);
    stopAt({static_cast<double>(frames_) / kRate}, instrument, notes);
    if (!instrument.layers.empty()) plan.parts.push_back({std::move(instrument), std::move(notes)});
  }
  if (plan.parts.empty()) return {};
  const std::size_t start = skipLeadIn(plan);
  if (start >= frames_) return {};

  Excerpt excerpt{start, std::move(synth::synthesize(plan, kRate).channels.front())};
  const synth::Plan alone{plan.parts};
  work += kWorkARender + synth::workOf(alone) * kRate * kWorkASineFrame +
          workAFrameOf(effects) * static_cast<double>(excerpt.samples.size());
  excerpt.samples.resize(std::min(excerpt.samples.size(), frames_ - start));
  return excerpt;
}

std::vector<float> ScopeRenderer::through(std::span<const synth::Effect> effects,
                                          std::vector<float> samples) {
  constexpr std::size_t kRoomToFade = kRate / 100;
  const std::size_t frames = samples.size();
  samples.resize(frames + kRoomToFade);
  const synth::Sample sample{
      .audio = std::make_shared<const Audio>(Audio{kRate, {std::move(samples)}}),
      .start = Seconds{0},
      .whole = true};
  const synth::Layer layer{.source = sample, .envelope = {.attack = {0}}};
  const synth::Plan plan{.parts = {{synth::Instrument{{layer}}, {synth::Note{}}}},
                         .effects = {effects.begin(), effects.end()}};
  work += kWorkARender + static_cast<double>(frames) * (1 + workAFrameOf(effects));
  std::vector<float> result = std::move(synth::synthesize(plan, kRate).channels.front());
  result.resize(frames);
  return result;
}

}  // namespace uisfx::fit
