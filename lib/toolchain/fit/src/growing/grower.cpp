#include "growing/grower.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <tuple>
#include <utility>

#include "growing/variations.hpp"
#include "refining/refine.hpp"
#include "writing/tidy.hpp"

namespace uisfx::fit {

double priceOfAByte(double loss) { return 0.00015 + 0.0008 / (0.3 + loss * loss); }

Grower::Grower(Canvas& canvas, const Brief& brief, std::uint64_t seed)
    : canvas_(canvas), brief_(brief), random_(seed) {
  for (std::size_t i = 0; i < brief.features.tones.size(); ++i) {
    hopes_.push_back(random_.between(0.7, 1));
  }
}

void Grower::consider(Addition addition, double favour, Offer& best) {
  const auto [gain, saving] = canvas_.estimateAddition(addition.sketch, addition.scope);
  // Any addition takes a round of the search, which is worth about this many bytes.
  constexpr double kRound = 100;
  const double merit = favour * saving / (addition.bytes + kRound);
  if (merit <= best.merit) return;
  amplify(addition.sketch, addition.scope, gain);
  if (!isPlayable(addition)) return;
  best.addition = std::move(addition);
  best.merit = merit;
}

Grower::Offer Grower::bestOfferOf(const Atom& atom) {
  Offer best{.atom = atom};
  for (Addition& addition : additionsOf(canvas_.sketch(), atom, brief_.features.pulses)) {
    consider(std::move(addition), atom.favour, best);
  }
  return best;
}

void Grower::offerTones(const Gaps& gaps, bool clearOnly, std::vector<Offer>& offers) {
  const std::vector<Tone>& tones = brief_.features.tones;
  std::vector<double> claims(tones.size());
  for (std::size_t i = 0; i < tones.size(); ++i) {
    if (clearOnly && !tones[i].isClear()) continue;
    const double loudness =
        std::pow(tones[i].energy / tones.front().energy, clearOnly ? 0.35 : 0.15);
    claims[i] = gaps.along(tones[i]) * hopes_[i] * loudness * (tones[i].isClear() ? 2 : 1);
  }
  canvas_.renderer().work += 200 * static_cast<double>(tones.size());
  for (int count = clearOnly ? 4 : 2; count > 0 && !tones.empty(); --count) {
    const std::size_t index = std::ranges::max_element(claims) - claims.begin();
    if (std::exchange(claims[index], 0) <= 0) return;
    Offer& offer = offers.emplace_back(bestOfferOf(atomOf(tones[index])));
    offer.atom.reset();
    offer.tone = index;
    if (clearOnly) offer.merit *= std::pow(tones[index].energy, 0.2);
  }
}

// A sine stands for the fundamental of whatever wave it was read from.
void Grower::tryWaves(Addition& addition, double& loss) {
  const std::size_t instrument = *addition.scope.instrument;
  const synth::Layer sine = addition.sketch.instruments[instrument].layers.front();
  if (addition.scope != Scope{instrument} || partialsOf(sine) == nullptr) return;
  const synth::Partial partial = partialsOf(sine)->front();
  if (partial.ratio != 1) return;
  // Partials fit more shapes than a wave does, so a wave must be clearly better.
  const double toBeat = loss - (canvas_.loss() - loss);
  for (const auto& [wave, gain] : {std::pair(synth::Wave::Saw, 3.9), {synth::Wave::Pulse, -2.1}}) {
    Sketch waved = addition.sketch;
    synth::Layer& layer = waved.instruments[instrument].layers.front() = sine;
    layer.source = synth::Oscillator{wave};
    layer.envelope.decay = partial.decay;
    layer.gain = sine.gain + partial.gain + Decibels{gain};
    const double tried = canvas_.tryChange(waved, addition.scope);
    if (tried < std::min(loss, toBeat)) std::tie(loss, addition.sketch) = std::pair(tried, waved);
  }
}

bool Grower::refineAndKeep(Addition addition, int evaluations) {
  Sketch& sketch = addition.sketch;
  Scope& scope = addition.scope;
  const double price = priceOfAByte(canvas_.loss());
  const double before = static_cast<double>(bytesOf(canvas_.sketch()));
  if (before + addition.bytes > brief_.mostBytes) return false;
  const bool hasNewNote = sketch.strokes.size() > canvas_.sketch().strokes.size();
  double loss = descend(canvas_, sketch, scope, brief_.limits, evaluations / 2);
  if (canvas_.loss() - loss < price * addition.bytes / 3) return false;
  if (scope != Scope{}) {
    loss = shiftMoments(canvas_, sketch, scope, brief_.limits, loss);
    tryWaves(addition, loss);
  }
  loss = descend(canvas_, sketch, scope, brief_.limits, evaluations / 2);
  if (!isPlayable(addition)) return false;
  if (keepSeeds_ && hasNewNote) {
    // The note goes to its place in time, which gives other seeds to those after it.
    putInOrder(sketch, brief_.cue);
    loss = canvas_.tryChange(sketch, scope = {});
  }
  const double after = static_cast<double>(bytesOf(sketch));
  if (after > brief_.mostBytes ||
      canvas_.loss() - loss <= price * std::max(after - before, addition.bytes)) {
    return false;
  }
  canvas_.keepChange(std::move(sketch), scope);
  return true;
}

bool Grower::takeBest(std::vector<Offer> offers) {
  constexpr std::size_t kMostRunnersUp = 2;
  std::ranges::stable_sort(offers, std::greater(), &Offer::merit);
  runnersUp_.clear();
  if (offers.empty()) return false;
  for (const Offer& offer : std::span(offers).subspan(1)) {
    if (offer.tone) hopes_[*offer.tone] *= 0.4 + 0.5 * offer.merit / (offers.front().merit + 1e-12);
    if (offer.atom && offer.merit > 0 && runnersUp_.size() < kMostRunnersUp) {
      runnersUp_.push_back(*offer.atom);
    }
  }
  Offer& best = offers.front();
  if (best.tone) hopes_[*best.tone] *= 0.2;
  return best.merit > 0 && refineAndKeep(std::move(best.addition), 12);
}

bool Grower::addClearTone() {
  std::vector<Offer> offers;
  offerTones(Gaps(canvas_, brief_.features), true, offers);
  return takeBest(std::move(offers));
}

bool Grower::addAnything() {
  constexpr int kNoises = 6;
  constexpr int kModes = 3;
  const Gaps gaps(canvas_, brief_.features);
  const Sketch& sketch = canvas_.sketch();
  std::vector<Offer> offers;
  offerTones(gaps, false, offers);
  for (const Atom& atom : runnersUp_) offers.push_back(bestOfferOf(atom));
  for (int i = 0; i < kNoises; ++i) offers.push_back(bestOfferOf(gaps.drawNoise(random_)));
  for (int i = 0; i < kModes; ++i) offers.push_back(bestOfferOf(gaps.drawMode(random_)));
  if (random_.below(2) == 0) {
    const auto color = random_.below(3) == 0 ? synth::NoiseColor::Pink : synth::NoiseColor::White;
    offers.push_back(bestOfferOf(noiseFloor(color, canvas_.target().length)));
  }
  if (!sketch.instruments.empty()) {
    const std::size_t instrument = random_.below(sketch.instruments.size());
    consider(echoOf(sketch, instrument, gaps.drawOnset(random_), brief_.features.pulses), 1,
             offers.emplace_back());
  }
  return takeBest(std::move(offers));
}

bool Grower::vary() {
  std::optional<Addition> varied = varyLayer(canvas_.sketch(), canvas_.target().length, random_);
  return varied && refineAndKeep(std::move(*varied), 10);
}

bool Grower::addRoom() {
  constexpr int kTries = 8;
  if (std::ranges::any_of(canvas_.sketch().effects, isRoom) || canvas_.sketch().strokes.empty())
    return false;
  Addition best;
  double least = std::numeric_limits<double>::infinity();
  for (int i = 0; i < kTries; ++i) {
    Addition roomy = inRoom(canvas_.sketch(), canvas_.target().length, random_);
    const double loss = canvas_.tryChange(roomy.sketch, {});
    if (loss < least) std::tie(least, best) = std::pair(loss, std::move(roomy));
  }
  return refineAndKeep(std::move(best), 16);
}

bool Grower::addEq() {
  constexpr std::size_t kMostEffects = 6;
  // Bands that stay put would make each note of a tune sound different.
  const auto carries = [](const Tone& tone) { return tone.isClear() && tone.energy > 0.1; };
  if (canvas_.sketch().effects.size() >= kMostEffects ||
      std::ranges::any_of(brief_.features.tones, carries))
    return false;
  Addition equalised = withEq(canvas_, random_);
  const double saving = canvas_.loss() - canvas_.tryChange(equalised.sketch, {});
  if (saving < priceOfAByte(canvas_.loss()) * equalised.bytes * 1.5 ||
      static_cast<double>(bytesOf(equalised.sketch)) > brief_.mostBytes) {
    return false;
  }
  canvas_.keepChange(std::move(equalised.sketch), {});
  return true;
}

void Grower::markOnset() {
  if (onsetShortfall(canvas_.samples(), canvas_.target().onsetFrames) < 2.5) return;
  Addition best;
  double least = canvas_.loss();
  const double peak = std::ranges::max(canvas_.samples());
  for (const double hertz : {300, 700, 1500, 4000}) {
    const synth::Partial tick{1, {decibelsOfPower(peak * peak) - 33}, Seconds{6 / hertz}};
    const Atom atom{{.source = synth::Additive{{tick}}, .envelope = {.attack = {0.0001}}},
                    {.pitch = {hertz}}};
    for (Addition& addition : additionsOf(canvas_.sketch(), atom, {})) {
      const double loss = canvas_.tryChange(addition.sketch, addition.scope);
      if (loss < least) std::tie(least, best) = std::pair(loss, std::move(addition));
    }
  }
  if (least < canvas_.loss()) refineAndKeep(std::move(best), 12);
}

}  // namespace uisfx::fit
