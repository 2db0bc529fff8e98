#include "refine.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>

namespace uisfx::grow {
namespace {

/// With both ends faded, since a cut through a tone would pass for a click.
fit::Recording excerptOf(std::span<const float> samples, Seconds start, Seconds length) {
  const std::size_t first = std::min(toFrames(start, fit::kRate), samples.size());
  const std::size_t lead = std::min(first, toFrames({0.003}, fit::kRate));
  const std::size_t frames = toFrames(length, fit::kRate);
  std::vector<float> excerpt(lead + frames);
  for (std::size_t i = 0; i < excerpt.size() && first - lead + i < samples.size(); ++i) {
    const double rise = static_cast<double>(i + 1) / static_cast<double>(lead + 1);
    const double fall = 4 * static_cast<double>(excerpt.size() - i) / static_cast<double>(frames);
    const double gain = 0.5 - 0.5 * maths::cosTurns(std::min({rise, fall, 1.0}) / 2);
    excerpt[i] = static_cast<float>(samples[first - lead + i] * gain);
  }
  return fit::prepare({fit::kRate, {std::move(excerpt)}});
}

}  // namespace

void refine(Material& material, std::span<const float> samples, Seconds start, Seconds length) {
  const fit::Recording blow = excerptOf(samples, start, length);
  if (blow.samples.empty()) return;
  const auto distanceOf = [&](const Material& trial) {
    std::vector<synth::Layer> layers{modalLayer(trial)};
    for (const NoiseBand& band : trial.noise) layers.push_back(noiseLayer(trial, band));
    return fit::distance(blow, excerptOf(played(layers, trial.pitch), {}, length));
  };
  Decibels least = distanceOf(material);
  const auto attempt = [&](const auto& change) {
    Material trial = material;
    change(trial);
    const Decibels distance = distanceOf(trial);
    if (distance > least - Decibels{0.03}) return;
    least = distance;
    material = std::move(trial);
  };

  for (int pass = 0; pass < 2; ++pass) {
    for (const double attack : {0.0003, 0.001, 0.002, 0.004, 0.008, 0.015}) {
      attempt([&](Material& trial) { trial.attack = {attack}; });
    }
    for (std::ptrdiff_t i = std::ssize(material.modes) - 1; i >= 0; --i) {
      // Two modes that a short window cannot part are read as a third, which dies at once.
      if (*material.modes[i].decay > material.decay * 0.25) continue;
      attempt([&](Material& trial) { trial.modes.erase(trial.modes.begin() + i); });
    }
    for (std::ptrdiff_t i = std::ssize(material.noise) - 1; i >= 0; --i) {
      for (const Decibels step : {Decibels{-4}, Decibels{4}}) {
        attempt([&](Material& trial) { trial.noise[i].gain = trial.noise[i].gain + step; });
      }
    }
    for (const double factor : {0.7, 1.4}) {
      attempt([&](Material& trial) { trial.noiseDecay = trial.noiseDecay * factor; });
    }
  }
}

}  // namespace uisfx::grow
