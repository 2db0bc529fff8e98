#include "growing/melody.hpp"

#include <algorithm>
#include <cmath>

#include "refining/knobs.hpp"

namespace uisfx::fit {
namespace {

/// The tones that start together, lowest first.
using Strike = std::vector<Tone>;

/// One note's tones, with the root first.
using Voicing = std::vector<Tone>;

constexpr Seconds kTogether{0.025};

bool isNear(double frequency, double other) { return std::abs(frequency / other - 1) < 0.012; }

/// Whether `later` is another reading of `earlier`, or only its ringing on.
bool isPartOf(const Tone& later, const Tone& earlier) {
  if (!isNear(later.frequency.value, earlier.frequency.value)) return false;
  const Seconds age = later.at - earlier.at;
  if (std::abs(age.value) < kTogether.value) return true;
  const Decibels fallen = earlier.decay ? kRange * (age / *earlier.decay) : Decibels{};
  return age.value > 0 && age < earlier.length &&
         later.level < earlier.level - fallen + Decibels{5};
}

std::vector<Strike> strikesIn(const Features& features) {
  constexpr double kFaintestStrike = 1e-3;
  std::vector<Tone> kept;
  std::vector<Strike> strikes;
  for (const Tone& tone : features.tones) {
    const auto explains = [&](const Tone& other) { return isPartOf(tone, other); };
    if (!tone.isClear() || std::abs(tone.glide.value) > 1 || std::ranges::any_of(kept, explains)) {
      continue;
    }
    kept.push_back(tone);
    const auto strike = std::ranges::find_if(strikes, [&](const Strike& each) {
      return std::abs((each.front().at - tone.at).value) < kTogether.value;
    });
    if (strike != strikes.end()) {
      strike->push_back(tone);
    } else if (tone.energy > kept.front().energy * kFaintestStrike) {
      strikes.push_back({tone});
    }
  }
  for (Strike& strike : strikes) std::ranges::stable_sort(strike, {}, &Tone::frequency);
  return strikes;
}

/// Only a strong tone can be a note's own pitch.
bool canBeRoot(const Tone& tone, const Strike& strike) {
  return tone.energy > std::ranges::max(strike, {}, &Tone::energy).energy / 25;
}

const Tone* toneAt(std::span<const Tone> tones, Hertz frequency) {
  const auto found = std::ranges::find_if(
      tones, [&](const Tone& tone) { return isNear(tone.frequency.value, frequency.value); });
  return found == tones.end() ? nullptr : &*found;
}

/// The ratios that stand over the lowest strong tone of most strikes, at two pitches or more.
std::vector<double> commonRatios(std::span<const Strike> strikes) {
  std::vector<Hertz> roots;
  double total = 0;
  for (const Strike& strike : strikes) {
    const Tone& root =
        *std::ranges::find_if(strike, [&](const Tone& tone) { return canBeRoot(tone, strike); });
    roots.push_back(root.frequency);
    total += strike.size() > 1 ? 1 : 0;
  }
  std::vector<double> ratios{1};
  for (std::size_t i = 0; i < strikes.size(); ++i) {
    for (const Tone& tone : strikes[i]) {
      const double ratio = tone.frequency / roots[i];
      double votes = 0;
      bool transposed = false;
      for (std::size_t j = 0; j < strikes.size(); ++j) {
        if (toneAt(strikes[j], roots[j] * ratio) == nullptr) continue;
        ++votes;
        transposed |= !isNear(roots[i].value, roots[j].value);
      }
      const bool known =
          std::ranges::any_of(ratios, [&](double each) { return isNear(each, ratio); });
      if (transposed && !known && votes >= 0.4 * total) ratios.push_back(ratio);
    }
  }
  return ratios;
}

/// Takes notes out of the strike from the bottom up, each with the partials that it accounts for.
void splitIntoNotes(const Strike& strike, std::span<const double> ratios,
                    std::vector<Voicing>& notes) {
  Strike left = strike;
  for (const Tone& root : strike) {
    if (!canBeRoot(root, strike) || toneAt(left, root.frequency) == nullptr) continue;
    Voicing& note = notes.emplace_back();
    for (const double ratio : ratios) {
      const Tone* tone = toneAt(left, root.frequency * ratio);
      if (tone == nullptr) continue;
      note.push_back(*tone);
      left.erase(left.begin() + (tone - left.data()));
    }
  }
}

double medianOf(std::vector<double> values) {
  std::ranges::sort(values);
  return values[values.size() / 2];
}

Seconds decayOf(const Tone& tone) { return tone.decay.value_or(tone.length * 8); }

double ringOf(const Tone& root, const Tone& model) {
  // Not quite 1, so that it is a knob.
  return std::clamp(decayOf(root) / decayOf(model), 0.25, 4.0) * 1.001;
}

std::optional<synth::Partial> partialAt(double ratio, std::span<const Voicing> notes,
                                        const Tone& model) {
  std::vector<double> ratios;
  std::vector<double> gains;
  std::vector<double> decays;
  std::vector<double> beats;
  for (const Voicing& note : notes) {
    const Tone* tone = toneAt(note, note.front().frequency * ratio);
    if (tone == nullptr) continue;
    ratios.push_back(tone->frequency / note.front().frequency);
    gains.push_back((tone->level - note.front().level).value);
    decays.push_back(decayOf(*tone).value / ringOf(note.front(), model));
    beats.push_back(tone->beat.value);
  }
  if (ratios.empty()) return std::nullopt;
  return synth::Partial{
      medianOf(ratios), {medianOf(gains)}, Seconds{medianOf(decays)}, {medianOf(beats)}};
}

}  // namespace

Sketch melodyOf(const Features& features) {
  constexpr std::size_t kMostNotes = 24;
  const std::vector<Strike> strikes = strikesIn(features);
  const std::vector<double> ratios = commonRatios(strikes);
  std::vector<Voicing> notes;
  for (const Strike& strike : strikes) splitIntoNotes(strike, ratios, notes);
  if (ratios.size() < 2) return {};
  notes.resize(std::min(notes.size(), kMostNotes));

  // The root with the middle attack is the least likely to be misread.
  std::vector<Tone> roots;
  roots.reserve(notes.size());
  for (const Voicing& note : notes) roots.push_back(note.front());
  std::ranges::stable_sort(roots, {}, &Tone::attack);
  const Tone model = roots[(roots.size() - 1) / 2];
  synth::Additive tone;
  for (const double ratio : ratios) {
    if (const auto partial = partialAt(ratio, notes, model)) tone.partials.push_back(*partial);
  }
  synth::Layer layer{.source = tone, .envelope = {.attack = model.attack}, .bend = model.bend};
  if (model.cutOff) layer.envelope.release = Seconds{0.01};

  Sketch sketch{{{{layer}}}};
  for (const Voicing& note : notes) {
    const Tone& root = note.front();
    sketch.strokes.push_back({0,
                              {.at = {roundedTo(root.at.value, 0.0001)},
                               .pitch = root.frequency,
                               .length = {roundedTo(root.length.value, 0.0001)},
                               .gain = root.level,
                               .ring = ringOf(root, model)}});
  }
  return sketch;
}

}  // namespace uisfx::fit
