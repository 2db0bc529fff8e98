// Additive tones, struck objects and strings are all sums of sines that die away. A resonator's
// response to a blow is written out in closed form, so it can bend and has no state to run away.
#include <algorithm>
#include <cmath>

#include "decay.hpp"
#include "sources/sources.hpp"

namespace uisfx::synth {
namespace {

constexpr int kMostStringModes = 32;

Seconds longestLife(std::span<const Partial> partials, double decayScale) {
  Seconds longest;
  for (const Partial& partial : partials) {
    if (!partial.decay) return kForever;
    longest = std::max(longest, *partial.decay);
  }
  return longest * (decayScale * kRingOut);
}

double sinesIn(std::span<const Partial> partials) {
  double sines = 0;
  for (const Partial& partial : partials) sines += partial.beat.value > 0 ? 2 : 1;
  return sines;
}

void addPartials(std::span<const Partial> partials, double decayScale, const SourceJob& job) {
  // A mode is dropped this far under the loudest, where stopping cannot be heard.
  constexpr Decibels kRange{84};
  // The two halves of a split mode are never struck equally, so the beat does not reach silence.
  constexpr double kWeakerHalf = 0.3;

  if (partials.empty()) return;
  const Sines sines(job);
  const Decibels floor = std::ranges::max(partials, {}, &Partial::gain).gain - kRange;
  const Hertz lowest = job.voice.pitch * job.voice.contour.lowest();
  for (const Partial& partial : partials) {
    if (partial.gain < floor || lowest.value * partial.ratio * 2 > job.sampleRate) continue;
    std::size_t blocks = SIZE_MAX;
    double fall = 1;
    if (partial.decay) {
      const Seconds decay = *partial.decay * decayScale;
      const Seconds life = decay * ((partial.gain - floor) / Decibels{60});
      blocks = dsp::blocksFor(toFrames(life, job.sampleRate));
      fall = fallPerFrame(decay, job.sampleRate);
    }
    const auto add = [&](double ratio, double share) {
      sines.add({ratio, share * maths::toAmplitude(partial.gain), fall}, blocks);
    };
    const double split = std::min(partial.beat / job.voice.pitch, partial.ratio);
    if (split > 0) {
      add(partial.ratio - split * kWeakerHalf, 1 - kWeakerHalf);
      add(partial.ratio + split * (1 - kWeakerHalf), kWeakerHalf);
    } else {
      add(partial.ratio, 1);
    }
  }
}

double decayScaleOf(const Modal& modal, const Voice& voice) {
  return voice.note.ring * maths::pow(Hertz{440} / voice.pitch, modal.damping);
}

/// A half-sine blow is flat up to about 0.7 / contact, and falls 12 dB an octave from there.
double blowAt(Hertz frequency, Seconds contact) {
  const double above = frequency.value * contact.value / 0.7;
  return 1 / std::sqrt(1 + above * above * above * above);
}

}  // namespace

Seconds lifeOf(const Additive& additive, const Voice& voice) {
  return longestLife(additive.partials, voice.note.ring);
}

double costOf(const Additive& additive, const Voice& /*voice*/) {
  return sinesIn(additive.partials);
}

void renderSource(const Additive& additive, const SourceJob& job) {
  addPartials(additive.partials, job.voice.note.ring, job);
}

Seconds lifeOf(const Modal& modal, const Voice& voice) {
  return longestLife(modal.modes, decayScaleOf(modal, voice));
}

double costOf(const Modal& modal, const Voice& /*voice*/) { return sinesIn(modal.modes); }

void renderSource(const Modal& modal, const SourceJob& job) {
  std::vector<Partial> modes = modal.modes;
  const double atPitch = blowAt(job.voice.pitch, modal.contact);
  for (Partial& mode : modes) {
    mode.gain = mode.gain +
                maths::toDecibels(blowAt(job.voice.pitch * mode.ratio, modal.contact) / atPitch);
  }
  addPartials(modes, decayScaleOf(modal, job.voice), job);
}

Seconds lifeOf(const Pluck& pluck, const Voice& voice) {
  return pluck.decay * (voice.note.ring * kRingOut);
}

double costOf(const Pluck& /*pluck*/, const Voice& /*voice*/) { return kMostStringModes; }

// Plucking at a node of mode k leaves it out, hence sin(pi k position). Stiffness raises mode k by
// sqrt(1 + B k^2). Air damps in proportion to frequency, and the string itself to its square.
void renderSource(const Pluck& pluck, const SourceJob& job) {
  const double position = std::clamp(pluck.position, 0.01, 0.99);
  const Hertz dull{1200 + 6000 * pluck.brightness};
  const auto lossAt = [&](double ratio) {
    const double treble = job.voice.pitch * ratio / dull;
    return 0.75 + 0.25 * ratio + 3 * treble * treble;
  };
  std::vector<Partial> modes;
  double power = 0;
  for (int k = 1; k <= kMostStringModes; ++k) {
    const double ratio = k * std::sqrt((1 + pluck.stiffness * k * k) / (1 + pluck.stiffness));
    const double amplitude =
        std::abs(maths::sinTurns(k * position / 2)) * maths::pow(k, 1.3 * pluck.brightness - 2.3);
    if (amplitude < 1e-6) continue;
    power += amplitude * amplitude;
    modes.push_back(
        {ratio, maths::toDecibels(amplitude), pluck.decay * (lossAt(1) / lossAt(ratio))});
  }
  const Decibels level = maths::toDecibels(std::sqrt(power));
  for (Partial& mode : modes) mode.gain = mode.gain - level;
  addPartials(modes, job.voice.note.ring, job);
}

}  // namespace uisfx::synth
