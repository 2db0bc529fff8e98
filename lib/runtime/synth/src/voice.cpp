#include "voice.hpp"

#include <algorithm>
#include <limits>

#include "curve.hpp"
#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {

Voice::Voice(const Layer& playing, const Note& played)
    : layer(playing),
      note(played),
      pitch(layer.pitch *
            (maths::pow(note.pitch / Hertz{440}, layer.follow) * maths::toRatio(layer.transpose))),
      contour{note.glide * layer.follow, note.length, layer.bend, layer.vibrato, layer.steps},
      attack(layer.envelope.attack + note.length * layer.envelope.swell) {
  constexpr Seconds kDefaultRelease{0.005};
  constexpr Seconds kShortestFade{0.001};
  constexpr Decibels kSilentPoint{-60};

  const Envelope& envelope = layer.envelope;
  if (const auto* modal = std::get_if<Modal>(&layer.source))
    attack = std::max(attack, modal->contact);

  Seconds natural =
      std::visit([&](const auto& source) { return lifeOf(source, *this); }, layer.source);
  if (envelope.decay && !envelope.sustain) {
    natural = std::min(natural, attack + envelope.hold + *envelope.decay * (note.ring * kRingOut));
  }
  if (!envelope.points.empty() && envelope.points.back().value <= kSilentPoint.value) {
    const Seconds crest = crestOf(envelope.points);
    natural = std::min(natural, crest + (envelope.points.back().at - crest) * note.ring);
  }
  const Seconds release = std::max(envelope.release.value_or(kDefaultRelease), kShortestFade);
  const bool gated = envelope.release || natural == kForever;

  if (gated && note.length < natural) {
    duration = note.length + release;
    fadeOut = release;
  } else {
    duration = std::max(natural, kShortestFade);
    fadeOut = std::clamp(duration * 0.05, kShortestFade * 0.5, kDefaultRelease);
  }
}

}  // namespace uisfx::synth
