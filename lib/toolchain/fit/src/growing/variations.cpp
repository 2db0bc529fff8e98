#include "growing/variations.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>

#include "refining/knobs.hpp"

namespace uisfx::fit {
namespace {

constexpr std::size_t kMostFilters = 4;

double eitherSign(double size, Random& random) { return random.below(2) == 0 ? size : -size; }

void addFilter(synth::Layer& layer, Hertz around, Random& random) {
  const bool lowpass = random.below(3) > 0;
  const double away = maths::exp2(random.between(0.5, 2.5));
  layer.filters.push_back(
      {.type = lowpass ? synth::FilterType::Lowpass : synth::FilterType::Highpass,
       .cutoff = {std::clamp(lowpass ? around.value * away : around.value / away, 30.0, 16000.0)},
       .q = 0.8});
}

/// False if the drawn change does not suit the layer.
bool varyNoise(synth::Layer& layer, Random& random) {
  const Hertz around = layer.filters.empty() ? Hertz{3000} : layer.filters.front().cutoff;
  switch (random.below(4)) {
    case 0: {
      auto& color = std::get<synth::Noise>(layer.source).color;
      const bool white = color == synth::NoiseColor::White;
      color = white ? synth::NoiseColor::Pink : synth::NoiseColor::White;
      // The colours are equally strong at 1 kHz.
      layer.gain.value += decibelsOfPower(around.value / 1000) * (white ? 1 : -1);
      return true;
    }
    case 1: {
      if (layer.filters.empty() || !layer.envelope.decay) return false;
      synth::Bend& bend = layer.filters[random.below(layer.filters.size())].bend;
      if (bend.from.value != 0) return false;
      bend = {{eitherSign(5, random)}, layer.envelope.attack * 3 + *layer.envelope.decay};
      return true;
    }
    default:
      if (layer.filters.size() >= kMostFilters) return false;
      addFilter(layer, around, random);
      return true;
  }
}

bool varyTone(synth::Layer& layer, const synth::Note& note, Random& random) {
  const auto* partials = partialsOf(layer);
  const auto decay = partials ? partials->front().decay : layer.envelope.decay;
  switch (random.below(4)) {
    case 0:
      if (layer.bend.from.value != 0) return false;
      layer.bend = {{eitherSign(maths::exp2(random.between(-1, 3)), random)},
                    decay.value_or(note.length) * maths::exp2(random.between(-4, 0))};
      return true;
    case 1:
      if (isGated(layer)) return false;
      layer.envelope.release = Seconds{0.005 + note.length.value * random.between(0, 0.5)};
      return true;
    default:
      if (partials != nullptr || layer.filters.size() >= 2) return false;
      addFilter(layer, note.pitch * 3, random);
      return true;
  }
}

/// Lays a flat curve over the layer's level, cutoff or glide. Returns how many points it has.
std::size_t addCurve(synth::Layer& layer, const synth::Note& note, Seconds length, Random& random) {
  std::vector<synth::Point>* points = &layer.envelope.points;
  if (random.below(3) == 0 && !layer.filters.empty()) points = &layer.filters.front().bend.points;
  if (random.below(2) == 0 && note.glide.value != 0 && !isNoise(layer)) points = &layer.bend.points;
  const auto* partials = partialsOf(layer);
  const auto decay = partials ? partials->front().decay : layer.envelope.decay;
  const double life = std::min(
      {(length - note.at - layer.delay).value, (isGated(layer) ? note.length : length).value,
       layer.envelope.attack.value + 0.7 * decay.value_or(length * 2).value});
  if (!points->empty() || life < 0.015) return 0;
  const std::size_t count = 3 + random.below(4);
  const double crowding = isGated(layer) ? 1 : random.between(1, 1.6);
  for (std::size_t i = 0; i < count; ++i) {
    const double share = static_cast<double>(i) / static_cast<double>(count - 1);
    points->push_back({{i == 0 ? 0 : roundedToDigits(life * maths::pow(share, crowding), 2)}});
  }
  return count;
}

}  // namespace

std::optional<Addition> varyLayer(const Sketch& sketch, Seconds length, Random& random) {
  constexpr double kBytes = 45;
  constexpr double kBytesAPoint = 40;
  if (sketch.instruments.empty()) return std::nullopt;
  std::vector<Scope> layers;
  for (std::size_t i = 0; i < sketch.instruments.size(); ++i) {
    for (std::size_t j = 0; j < sketch.instruments[i].layers.size(); ++j) layers.push_back({i, j});
  }
  Addition varied{sketch, layers[random.below(layers.size())], kBytes};
  synth::Layer& layer =
      varied.sketch.instruments[*varied.scope.instrument].layers[*varied.scope.layer];
  const synth::Note& note = firstStrokeOf(sketch, *varied.scope.instrument).note;
  if (random.below(3) == 0) {
    varied.bytes = kBytesAPoint * static_cast<double>(addCurve(layer, note, length, random));
    return varied.bytes > 0 ? std::optional(varied) : std::nullopt;
  }
  if (isNoise(layer)) return varyNoise(layer, random) ? std::optional(varied) : std::nullopt;
  varied.scope.layer.reset();  // The notes' pitches and lengths must be free to answer.
  if (note.glide.value == 0 && isGated(layer) && random.below(3) == 0) {
    // Not quite 0, so that it is a knob.
    for (Stroke& stroke : varied.sketch.strokes) {
      if (stroke.instrument == varied.scope.instrument) stroke.note.glide.value += 0.01;
    }
    return varied;
  }
  return varyTone(layer, note, random) ? std::optional(varied) : std::nullopt;
}

Addition inRoom(const Sketch& sketch, Seconds length, Random& random) {
  // A room slows every later step, so it must save more than its bytes alone would ask.
  Addition roomy{sketch, {}, 400};
  const double decay = std::max(0.16, length.value * random.between(0.7, 1.4));
  const double largest = std::min(1.0, (decay * 0.04 - 0.0064) / 0.018);
  roomy.sketch.effects.emplace_back(
      synth::Reverb{.decay = {decay},
                    .mix = {random.between(-26, -8)},
                    .size = roundedTo(largest * random.between(0, 0.7), 0.01),
                    .width = 0});
  const double shorter = random.between(0.5, 1);
  for (synth::Instrument& instrument : roomy.sketch.instruments) {
    for (synth::Layer& layer : instrument.layers) {
      if (layer.envelope.decay) layer.envelope.decay->value *= shorter;
      if (partialsOf(layer) == nullptr) continue;
      for (synth::Partial& partial : *partialsOf(layer)) {
        if (partial.decay) partial.decay->value *= shorter;
      }
    }
  }
  return roomy;
}

Addition withEq(const Canvas& canvas, Random& random) {
  constexpr std::size_t kScale = 1;
  const Grid& wanted = canvas.target().power[kScale];
  const Grid& got = canvas.power()[kScale];
  const float floor = wanted.top() * 1e-6F;
  std::array<double, kBands + 1> errors{};
  std::array<double, kBands + 1> counts{};
  for (std::size_t band = 0; band < kBands; ++band) {
    errors[band + 1] = errors[band];
    counts[band + 1] = counts[band];
    for (std::size_t column = 0; column < wanted.columns; ++column) {
      if (got.at(band, column) < floor) continue;
      const double ratio = std::max(wanted.at(band, column), floor) / got.at(band, column);
      errors[band + 1] += std::clamp(decibelsOfPower(ratio), -12.0, 12.0);
      ++counts[band + 1];
    }
  }
  synth::Eq eq;
  double most = 0;
  for (const std::size_t width : {1, 2, 3, 5, 9}) {
    for (std::size_t first = 0; first + width <= kBands; ++first) {
      const double error = errors[first + width] - errors[first];
      const double mean = error / (counts[first + width] - counts[first] + 1);
      const double claim = error * mean * random.between(0.5, 1);
      const Hertz low = centreOf(static_cast<double>(first) - 0.5);
      const Hertz high = centreOf(static_cast<double>(first + width) - 0.5);
      const Hertz centre = (low + high) * 0.5;
      const auto covers = [&](const synth::Effect& effect) {
        const auto* band = std::get_if<synth::Eq>(&effect);
        return band != nullptr && std::abs(centre / band->frequency - 1) < 0.3 / band->q;
      };
      if (claim <= most || std::ranges::any_of(canvas.sketch().effects, covers)) continue;
      most = claim;
      eq = {.frequency = centre,
            .gain = {mean * 1.3},
            .q = std::clamp(centre / (high - low), 0.4, 18.0)};
    }
  }
  Addition equalised{canvas.sketch(), {}, 60};
  equalised.sketch.effects.insert(equalised.sketch.effects.begin(), eq);
  return equalised;
}

}  // namespace uisfx::fit
