// Reads each track as a tone: lines through its pitch and its level, and the times of its edges.
#include <uisfx/core/elementary.hpp>
#include <uisfx/fit/features.hpp>

#include <algorithm>
#include <cmath>
#include <ranges>

#include "listening/line.hpp"
#include "listening/onsets.hpp"
#include "listening/tracks.hpp"
#include "spectra/mel.hpp"

namespace uisfx::fit {
namespace {

using Peaks = std::span<const Peak>;

double amplitudeOf(const Peak& peak) { return maths::toAmplitude({peak.level}); }

/// When the level first reaches `level`, from whichever end `peaks` starts at.
template <class Range>
double timeOfReaching(const Range& peaks, double level) {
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
  if (!tone.isClear() || peaks.size() < kTrackHopsAWindow || best.error < 0.7) return best;
  double least = best.error * 0.6;
  for (double beat = 0.6 / span; beat < std::min(40.0, 0.6 / window); beat += 0.05 / span) {
    const Line line = lineWith(beat);
    if (line.error >= least) continue;
    std::tie(least, best, tone.beat) = std::tuple(line.error, line, Hertz{beat});
  }
  return best;
}

void readPitch(Peaks peaks, double window, Tone& tone) {
  LineFit fit;
  for (const Peak& peak : peaks) {
    fit.add(peak.time - tone.at.value, maths::toSemitones(peak.hertz).value,
            amplitudeOf(peak) * amplitudeOf(peak));
  }
  const Line line = fit.line();
  const double mean = maths::toRatio({line.mean});
  const double moved = std::abs(line.slope) * line.spread;
  const bool glides = moved > 0.08 && moved > 1.5 * line.error &&
                      mean * (maths::toRatio({moved}) - 1) * window > 0.12;
  if (glides) {
    tone.frequency = {maths::toRatio({line.start})};
    tone.glide = {line.slope * tone.length.value};
  } else {
    // The stronger half of a beating pair lies below its nominal pitch, and draws the mean to it.
    tone.frequency = {mean + 0.145 * tone.beat.value};
  }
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
  const double end =
      tone.cutOff ? timeOfReaching(std::views::reverse(peaks), lastLevel - 6) : peaks.back().time;
  tone.length = {std::max(end - tone.at.value, window / 4)};

  const Peaks steady = between(settled, tone.at.value + tone.length.value - window * 0.4);
  readPitch(steady.empty() ? peaks : steady, window, tone);
  // A peak that lasts no longer than its window may be a click's.
  if (steady.empty()) tone.prominence = std::min(tone.prominence, Decibels{12});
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

}  // namespace

Features analyse(const Recording& recording) {
  constexpr std::size_t kMostTones = 400;
  if (recording.samples.empty()) return {};
  Features features{findOnsets(recording)};
  features.pulses = findPulses(features.onsets);
  for (const std::size_t window : {256, 1024, 4096}) {
    for (const Track& track : findTracks(recording, window)) {
      std::vector<Peaks> readings = strikesOf(track);
      readings.emplace_back(track);
      for (const Peaks peaks : readings) {
        const Tone tone = toneOf(peaks, static_cast<double>(window) / kRate, features.onsets);
        const bool inRange = tone.frequency > Hertz{20} && tone.frequency < Hertz{20000};
        if (inRange && std::abs(tone.glide.value) < 72) features.tones.push_back(tone);
      }
    }
  }
  // Faint but clear tones are kept in favour of the loud peaks of noise.
  std::ranges::stable_sort(features.tones, std::greater(), [](const Tone& tone) {
    return tone.energy * (tone.isClear() ? 1000 : 1);
  });
  features.tones.resize(std::min(features.tones.size(), kMostTones));
  std::ranges::stable_sort(features.tones, std::greater(), &Tone::energy);
  return features;
}

}  // namespace uisfx::fit
