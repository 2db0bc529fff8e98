#include "refining/loss.hpp"

#include <uisfx/dsp/kernels.hpp>
#include <uisfx/dsp/svf.hpp>

#include <algorithm>
#include <cmath>
#include <tuple>
#include <utility>

namespace uisfx::fit {
namespace {

constexpr float kFloorShare = 1e-6F;
constexpr double kDecibelsANeper = 4.342944819;

std::size_t audibleFrames(const Recording& recording) {
  const Grid power = melPowerOf(recording.samples, 0, recording.samples.size());
  const float floor = power.top() * kFloorShare;
  std::size_t last = 0;
  for (std::size_t i = 0; i < power.cells.size(); ++i) {
    if (power.cells[i] > floor) last = std::max(last, i % power.stride);
  }
  return std::min(recording.samples.size(), (last + 1) * melTransform(0).hop);
}

std::size_t firstAbove(std::span<const float> samples, float level) {
  return std::ranges::find_if(samples, [&](float each) { return std::abs(each) >= level; }) -
         samples.begin();
}

double levelPenalty(std::span<const float> samples, std::span<float> slopes) {
  constexpr std::size_t kStep = 96;
  constexpr std::size_t kSteps = kRate / 20 / kStep;
  constexpr double kWeight = 0.5;
  std::array<double, kSteps> recent{};
  double energy = 0;
  double most = 1e-9;
  std::size_t end = 0;
  for (std::size_t at = 0; at + kStep <= samples.size(); at += kStep) {
    const double entering = dsp::kernels().dot(samples.subspan(at, kStep), &samples[at]);
    energy += entering - std::exchange(recent[at / kStep % kSteps], entering);
    if (energy > most) std::tie(most, end) = std::pair(energy, at + kStep);
  }
  const double error = decibelsOfPower(most / (kStep * kSteps));
  const double size = std::hypot(error, 0.7);
  if (!slopes.empty()) {
    const std::size_t begin = end - std::min(end, kStep * kSteps);
    dsp::kernels().addScaled(
        &slopes[begin], samples.subspan(begin, end - begin),
        static_cast<float>(kWeight * error / size * 2 * kDecibelsANeper / most));
  }
  return kWeight * (size - 0.7);
}

double onsetPenalty(std::span<const float> samples, std::size_t onsetFrames,
                    std::span<float> slopes) {
  constexpr double kWeight = 0.1;
  constexpr double kWorst = 12;
  const double shortfall = std::min(onsetShortfall(samples, onsetFrames), kWorst);
  const double size = std::hypot(shortfall, 1.0);
  if (!slopes.empty() && shortfall > 0 && shortfall < kWorst) {
    const std::size_t first = firstAbove(samples, dsp::kernels().peak(samples.first(onsetFrames)));
    const std::size_t peak = firstAbove(samples, dsp::kernels().peak(samples));
    const auto slope = static_cast<float>(kWeight * shortfall / size * 2 * kDecibelsANeper);
    slopes[first] -= slope / samples[first];
    slopes[peak] += slope / samples[peak];
  }
  return kWeight * (size - 1);
}

}  // namespace

double onsetShortfall(std::span<const float> samples, std::size_t onsetFrames) {
  constexpr double kWithMargin = -37.5;
  const double ratio =
      dsp::kernels().peak(samples.first(onsetFrames)) / (dsp::kernels().peak(samples) + 1e-9);
  return std::max(0.0, kWithMargin - decibelsOfPower(ratio * ratio));
}

Target::Target(const Recording& recording) : samples(recording.samples), stereo(recording.stereo) {
  const std::size_t audible = audibleFrames(recording);
  length = {static_cast<double>(audible) / kRate};
  frames = audible + audible / 16 + kRate / 20;
  samples.resize(frames);
  // An offset shows in the lowest bands but cannot be heard, and only a hum could imitate it.
  std::vector<float> centred = samples;
  dsp::applyFilters({{dsp::Svf::highpass({25}, 0.6, kRate)}}, centred);
  for (std::size_t scale = 0; scale < kScales; ++scale) {
    power[scale] = melPowerOf(samples, scale, frames);

    // The filter also spreads a click, so each cell takes the lower reading.
    std::ranges::transform(power[scale].cells, melPowerOf(centred, scale, frames).cells,
                           power[scale].cells.begin(),
                           [](float raw, float filtered) { return std::min(raw, 2 * filtered); });
  }
  // A sound that swells can start a little late; one whose main stroke comes later cannot.
  const std::size_t swelling = firstAbove(samples, dsp::kernels().peak(samples) / 4);
  onsetFrames = 32 + std::min<std::size_t>(swelling / 16, 64);
}

Loss::Loss(const Target& target, const Leniency& leniency)
    : target_(target), anchored_(leniency.anchored) {
  // Whatever still sounds at the end goes on unseen.
  constexpr float kLastColumnsWeight = 3;
  for (std::size_t index = 0; index < kScales; ++index) {
    const Grid& power = target.power[index];
    Scale& scale = scales_[index] = {power.top() * kFloorShare, power, power, power};
    const double bottom = decibelsOfPower(scale.floor);
    double heard = 0;
    for (std::size_t i = 0; i < power.cells.size(); ++i) {
      const std::size_t column = i % power.stride;
      const bool last = column * melTransform(index).hop + kRate / 50 > target.frames;
      const double level =
          decibelsOfPower(std::max(power.cells[i] * (1 + leniency.standIn), scale.floor));
      const double weight = 1 + leniency.tilt * (level - bottom) / kRange.value;
      scale.standIn.cells[i] *= leniency.standIn;
      scale.wanted.cells[i] = static_cast<float>(level);
      scale.weight.cells[i] = column < power.columns ? static_cast<float>(weight) : 0;
      if (last) scale.weight.cells[i] *= kLastColumnsWeight;
      if (power.cells[i] > scale.floor) heard += weight;
    }
    for (float& weight : scale.weight.cells) weight /= static_cast<float>(heard * kScales);
  }
}

void Loss::compare(std::size_t scale, Extent columns, const Grid& power, const Grid& added,
                   float gain, std::span<float> losses, Grid* slopes) const {
  const Scale& wanted = scales_[scale];
  for (std::size_t at = columns.begin; at < columns.end; at += kBatch) {
    spectraKernels().compare({power.stride, &power.cells[at], &added.cells[at], gain,
                              &wanted.standIn.cells[at], &wanted.wanted.cells[at],
                              &wanted.weight.cells[at], wanted.floor, &losses[at],
                              slopes != nullptr ? &slopes->cells[at] : nullptr});
  }
}

double Loss::penaltyOf(std::span<const float> samples, std::span<float> slopes) const {
  if (!anchored_) return 0;
  return levelPenalty(samples, slopes) + onsetPenalty(samples, target_.onsetFrames, slopes);
}

}  // namespace uisfx::fit
