// Reads each track as a tone: lines through its pitch and its level, and the times of its edges.
#include <uisfx/core/elementary.hpp>
#include <uisfx/fit/features.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include <tuple>

#include "listening/line.hpp"
#include "listening/onsets.hpp"
#include "listening/tracks.hpp"
#include "spectra/mel.hpp"

namespace uisfx::fit {
namespace {

using Peaks = std::span<const Peak>;

double amplitudeOf(const Peak& peak) { return maths::toAmplitude({peak.level}); }

/// When the level first reaches `level`, from whichever end `peaks` starts at.
double timeOfReaching(Peaks peaks, double level) {
  const Peak* before = nullptr;
  for (const Peak& peak : peaks) {
    if (peak.level >= level) {
      if (before == nullptr) return peak.time;
      return std::lerp(before->time, peak.time,
                       (level - before->level) / (peak.level - before->level));
    }
    before = &peak;
  }
  return before->time;
}

void readStart(Peaks peaks, double top, double window, std::span<const Onset> onsets, Tone& tone) {
  // The window alone spreads a sudden start over this much of its length, from -20 to -1 dB.
  constexpr double kBlur = 0.48;
  const double rise = timeOfReaching(peaks, top - 1) - timeOfReaching(peaks, top - 20);
  const double attack =
      std::sqrt(std::max(0.0, rise * rise - kBlur * kBlur * window * window)) / 0.6;
  const double start = std::max(0.0, timeOfReaching(peaks, top - 6) - attack / 2);
  const auto away = [&](const Onset& onset) { return std::abs(onset.at.value - start); };
  const Onset nearest = std::ranges::min(onsets, {}, away);
  tone.at = away(nearest) < window * 0.35 + attack * 0.3 ? nearest.at : Seconds{start};
  tone.attack = {std::max(attack, 0.001)};
}

/// The level of a partial that the synthesizer has split, against a whole one.
double beatingLevel(double turns) { return decibelsOfPower(0.58 + 0.42 * maths::cosTurns(turns)); }

/// Fits a line to the levels, with whichever beat makes them straightest.
Line readFall(Peaks peaks, double window, Tone& tone) {
  const auto lineWith = [&](double beat) {
    LineFit fit;
    for (const Peak& peak : peaks) {
      const double time = peak.time - tone.at.value;
      fit.add(time, peak.level - (beat > 0 ? beatingLevel(beat * time) : 0),
              std::sqrt(amplitudeOf(peak)));
    }
    return fit.line();
  };
  Line best = lineWith(0);
  const double span = peaks.back().time - tone.at.value;
  // A start that was moved to an onset may lie after the peaks.
  const bool readable = tone.isClear() && peaks.size() >= kTrackHopsAWindow && span > 0;
  if (!readable || best.error < 0.7) return best;
  double least = best.error * 0.6;
  for (double beat = 0.6 / span; beat < std::min(40.0, 0.6 / window); beat += 0.05 / span) {
    const Line line = lineWith(beat);
    if (line.error >= least) continue;
    std::tie(least, best, tone.beat) = std::tuple(line.error, line, Hertz{beat});
  }
  return best;
}

/// How far the pitch of that partial is from its nominal one, in multiples of the beat.
double beatingPull(double turns) {
  const double cosine = maths::cosTurns(turns);
  return 0.084 * (cosine - 1) / (0.58 + 0.42 * cosine);
}

/// A steady pitch, a glide or a bend, whichever is needed to explain the peaks.
void readPitch(Peaks peaks, double window, Tone& tone) {
  const auto lineOver = [&](const auto& course) {
    LineFit fit;
    for (const Peak& peak : peaks) {
      const double time = std::max(0.0, peak.time - tone.at.value);
      const double hertz = peak.hertz - tone.beat.value * beatingPull(tone.beat.value * time);
      fit.add(course(time), maths::toSemitones(hertz).value, amplitudeOf(peak) * amplitudeOf(peak));
    }
    return fit.line();
  };
  const Line glide = lineOver(std::identity());
  tone.frequency = {maths::toRatio({glide.mean})};
  const auto moves = [&](const Line& line) {
    // Far above the noise, smaller movements can be trusted.
    const double trust = tone.prominence > Decibels{30} && line.start != glide.start ? 4 : 1;
    const double moved = std::abs(line.slope) * line.spread * trust;
    return moved > 0.03 && moved > 1.5 * trust * line.error &&
           tone.frequency.value * (maths::toRatio({moved}) - 1) * window > 0.04;
  };
  Line best = glide;
  double least = glide.error * 0.6;
  for (double decay = window; decay < 4 * tone.length.value && peaks.size() > 6; decay *= 1.25) {
    const Line bend =
        lineOver([&](double time) { return maths::toAmplitude(kRange * (-time / decay)); });
    if (bend.error >= least || !moves(bend) || std::abs(bend.slope) > 48) continue;
    std::tie(least, best) = std::pair(bend.error, bend);
    tone.bend = {{bend.slope}, {decay}};
  }
  // A struck thing may sag a little, but a listener hears its mean pitch and no glide.
  const bool sags = !tone.cutOff && std::abs(glide.slope * tone.length.value) < 0.6;
  if (!moves(best) || (sags && tone.bend.from.value == 0)) return;
  tone.frequency = {maths::toRatio({best.start})};
  if (tone.bend.from.value == 0) tone.glide = {glide.slope * tone.length.value};
}

Tone toneOf(Peaks peaks, double window, std::span<const Onset> onsets) {
  Tone tone;
  const Peak& top = *std::ranges::max_element(peaks, {}, &Peak::level);
  for (const Peak& peak : peaks) {
    const double energy = amplitudeOf(peak) * amplitudeOf(peak) * window / kTrackHopsAWindow;
    tone.energy += energy;
    tone.prominence.value += peak.prominence * energy;
  }
  tone.prominence.value /= tone.energy;
  tone.level = {top.level};
  tone.window = {window};
  readStart(peaks, top.level, window, onsets, tone);

  // Only a window that lies wholly within the tone reads it truly.
  const auto between = [&](double from, double to) {
    const auto first = std::ranges::lower_bound(peaks, from, {}, &Peak::time);
    const Peaks inner(first, std::ranges::upper_bound(first, peaks.end(), to, {}, &Peak::time));
    return inner.size() >= 3 ? inner : Peaks();
  };
  const double settled = tone.at.value + window * 0.4;
  const double fading = peaks.back().time - window * 0.8;
  Peaks falling = between(settled + tone.attack.value, fading);
  if (falling.empty()) falling = between(top.time, peaks.back().time);
  if (falling.empty()) falling = peaks;
  const Line fall = readFall(falling, window, tone);
  if (fall.slope < -6) tone.decay = Seconds{-kRange.value / fall.slope};

  const double lastLevel = fall.start + fall.slope * (falling.back().time - tone.at.value);
  const double expected = fall.start + fall.slope * (peaks.back().time - tone.at.value);
  tone.cutOff = !tone.decay || expected > std::max(peaks.back().level + 6, top.level - 45);
  const double end = tone.cutOff
                         ? timeOfReaching(Track(peaks.rbegin(), peaks.rend()), lastLevel - 6)
                         : peaks.back().time;
  tone.length = {std::max(end - tone.at.value, window / 4)};

  const Peaks steady = between(settled, tone.at.value + tone.length.value - window * 0.4);
  readPitch(steady.empty() ? peaks : steady, window, tone);
  // A peak that lasts little longer than its window may be a click's.
  if (steady.size() < kTrackHopsAWindow) tone.prominence = std::min(tone.prominence, Decibels{12});
  return tone;
}

/// Cuts a track wherever its level leaps again, as when a note is played twice.
std::vector<Peaks> strikesOf(Peaks peaks) {
  constexpr double kLeap = 6;
  std::vector<Peaks> strikes;
  std::size_t begin = 0;
  for (std::size_t i = kTrackHopsAWindow / 2; i + kTrackHopsAWindow < peaks.size(); ++i) {
    if (i < begin + kTrackHopsAWindow / 2 || peaks[i].level > peaks[i - 1].level) continue;
    if (peaks[i].level >= peaks[i + 1].level) continue;
    const Peaks next = peaks.subspan(i, kTrackHopsAWindow);
    if (std::ranges::max(next, {}, &Peak::level).level < peaks[i].level + kLeap) continue;
    strikes.push_back(peaks.subspan(begin, i + 1 - begin));
    begin = i;
  }
  if (begin > 0) strikes.push_back(peaks.subspan(begin));
  return strikes;
}

/// A longer window keeps out more of the neighbours, as long as the tone outlasts it.
double surenessOf(const Tone& tone) {
  return tone.length > tone.window * 1.2 ? tone.window.value : 0;
}

/// Gives the readings of one sine that does not glide the pitch of the surest.
void reconcile(std::vector<Tone>& tones) {
  const std::vector<Tone> readings = tones;
  for (Tone& tone : tones) {
    const Tone* surest = &tone;
    for (const Tone& other : readings) {
      const bool same = std::abs(other.frequency / tone.frequency - 1) < 0.012 &&
                        std::abs((other.at - tone.at).value) < 0.03 &&
                        other.energy > tone.energy / 4 && other.glide.value == 0;
      if (same && surenessOf(other) > surenessOf(*surest)) surest = &other;
    }
    if (tone.glide.value != 0) continue;
    tone.frequency = surest->frequency;
    tone.bend = surest->bend;
  }
}

}  // namespace

Features analyse(const Recording& recording) {
  constexpr std::size_t kMostTones = 400;
  if (recording.samples.empty()) return {};
  Features features{findOnsets(recording)};
  features.pulses = findPulses(features.onsets);
  for (const std::size_t window : {256, 1024, 4096}) {
    for (const Track& track : findTracks(recording, window)) {
      std::vector<Peaks> readings = strikesOf(track);
      // The leaps may be beats, unless a later one is clearly the highest.
      const auto topOf = [](Peaks peaks) {
        return std::ranges::max(peaks, {}, &Peak::level).level;
      };
      if (readings.empty() || topOf(track) < topOf(readings.front()) + 6)
        readings.emplace_back(track);
      for (const Peaks peaks : readings) {
        const Tone tone = toneOf(peaks, static_cast<double>(window) / kRate, features.onsets);
        const bool inRange = tone.frequency > Hertz{20} && tone.frequency < Hertz{20000};
        if (inRange && std::abs(tone.glide.value) < 72) features.tones.push_back(tone);
      }
    }
  }
  const std::vector<float>& samples = recording.samples;
  const double energy =
      2.0 / kRate * std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0);
  for (Tone& tone : features.tones) tone.energy /= energy;
  // Faint but clear tones are kept in favour of the loud peaks of noise.
  std::ranges::stable_sort(features.tones, std::greater(), [](const Tone& tone) {
    return tone.energy * (tone.isClear() ? 1000 : 1);
  });
  features.tones.resize(std::min(features.tones.size(), kMostTones));
  std::ranges::stable_sort(features.tones, std::greater(), &Tone::energy);
  reconcile(features.tones);
  return features;
}

}  // namespace uisfx::fit
