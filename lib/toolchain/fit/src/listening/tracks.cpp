#include "listening/tracks.hpp"

#include <uisfx/analysis/power_spectrum.hpp>

#include <algorithm>
#include <cmath>

#include "spectra/mel.hpp"

namespace uisfx::fit {
namespace {

constexpr std::size_t kPadding = 2;
constexpr std::size_t kMostPeaks = 48;

/// A low quantile of the bins around, which other peaks nearby do not raise.
double surroundingsOf(std::span<const float> power, std::size_t bin) {
  constexpr std::size_t kReach = 10;
  std::array<float, 2 * kReach + 1> near{};
  const std::size_t first =
      std::min(bin - std::min(bin, kReach * kPadding), power.size() - near.size() * kPadding);
  for (std::size_t i = 0; i < near.size(); ++i) near[i] = power[first + i * kPadding];
  std::ranges::nth_element(near, near.begin() + 8);
  return near[8];
}

/// Whether the bin is a top, and too high to be a side lobe of a Hann window beside it.
bool isPeak(std::span<const float> power, std::size_t bin) {
  if (power[bin] <= power[bin - 1] || power[bin] < power[bin + 1]) return false;
  for (std::size_t away = 2; away <= 4 * kPadding; ++away) {
    const float beside = std::max(power[bin - std::min(bin, away)], power[bin + away]);
    if (beside > power[bin] * 300) return false;
  }
  return true;
}

std::vector<Peak> peaksOf(std::span<const float> power, std::size_t window, double time) {
  constexpr double kFaintest = -62;
  constexpr double kLeastProminence = 5;
  const double toAmplitude = 16.0 / static_cast<double>(window * window);
  const double binWidth = static_cast<double>(kRate) / static_cast<double>(window * kPadding);
  const double faintest = std::pow(10, kFaintest / 10) / toAmplitude;
  std::vector<Peak> peaks;
  for (std::size_t bin = kPadding + 1; bin < power.size() * 2 / 3; ++bin) {
    if (power[bin] < faintest || !isPeak(power, bin)) continue;
    const double prominence =
        decibelsOfPower(power[bin] / (surroundingsOf(power, bin) + faintest / 10));
    if (prominence < kLeastProminence) continue;
    const double before = decibelsOfPower(power[bin - 1] * toAmplitude);
    const double top = decibelsOfPower(power[bin] * toAmplitude);
    const double after = decibelsOfPower(power[bin + 1] * toAmplitude);
    const double shift = (after - before) / (2 * (2 * top - before - after) + 1e-12);
    peaks.push_back({time, (static_cast<double>(bin) + shift) * binWidth,
                     top + (after - before) * shift / 4, prominence});
  }
  std::ranges::stable_sort(peaks, std::greater(), &Peak::level);
  peaks.resize(std::min(peaks.size(), kMostPeaks));
  return peaks;
}

/// How far a peak is from where the track was heading, as a share of what is allowed.
double strayOf(const Track& track, const Peak& peak, double binWidth) {
  const std::size_t back = std::min<std::size_t>(track.size() - 1, 3);
  const double drift = back == 0 ? 0
                                 : (track.back().hertz - track[track.size() - 1 - back].hertz) /
                                       static_cast<double>(back);
  return std::abs(peak.hertz - track.back().hertz - drift) /
         (binWidth * (back == 0 ? 0.8 : 0.45) + std::abs(drift) / 2);
}

}  // namespace

std::vector<Track> findTracks(const Recording& recording, std::size_t window) {
  analysis::PowerSpectrum spectrum(hannWindow(window), window * kPadding);
  const double binWidth = static_cast<double>(kRate) / static_cast<double>(window);
  std::vector<Track> ended;
  std::vector<Track> open;
  const auto endOpenTracks = [&] {
    for (Track& track : open) {
      if (track.size() >= kTrackHopsAWindow / 2) ended.push_back(std::move(track));
    }
  };
  for (std::size_t at = 0; at < recording.samples.size() + window / 2;
       at += window / kTrackHopsAWindow) {
    std::vector<Track> continued;
    const auto power = spectrum.around(recording.samples, static_cast<std::ptrdiff_t>(at));
    for (const Peak& peak : peaksOf(power, window, static_cast<double>(at) / kRate)) {
      const auto stray = [&](const Track& track) { return strayOf(track, peak, binWidth); };
      const auto nearest = std::ranges::min_element(open, {}, stray);
      Track& track = continued.emplace_back();
      if (nearest != open.end() && stray(*nearest) < 1) {
        track = std::move(*nearest);
        open.erase(nearest);
      }
      track.push_back(peak);
    }
    endOpenTracks();
    open = std::move(continued);
  }
  endOpenTracks();
  return ended;
}

}  // namespace uisfx::fit
