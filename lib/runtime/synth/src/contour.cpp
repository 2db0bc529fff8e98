#include "contour.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/dsp/kernels.hpp>

#include <algorithm>
#include <cmath>

#include "curve.hpp"
#include "decay.hpp"

namespace uisfx::synth {
namespace {

/// The furthest that the contour can go in `direction`, 1 or -1, with its bend `from` there.
double furthest(const Contour& contour, double direction, Semitones from) {
  if (!contour.moves()) return 1;
  const double bend = contour.bend.bounce.value > 0 ? std::abs(from.value) : direction * from.value;
  double curve = 0;
  for (const Point& point : contour.bend.points) curve = std::max(curve, direction * point.value);
  return maths::toRatio(
      {direction * (std::max(0.0, direction * contour.glide.value) + std::max(0.0, bend) +
                    std::abs(contour.vibrato.depth.value) + contour.steps.value / 2 + curve)});
}

}  // namespace

double Contour::highest() const { return furthest(*this, 1, bend.from); }
double Contour::lowest() const { return furthest(*this, -1, bend.from); }
double Contour::lowestSettled() const { return furthest(*this, -1, {}); }

void Contour::apply(std::span<Hertz> frequencies, int sampleRate) const {
  if (!moves()) return;
  const Seconds blockTime{static_cast<double>(dsp::kBlock) / sampleRate};
  const double glidePerBlock = length.value > 0 ? blockTime / length : 1;
  const double bendFall = remainingAfter(blockTime, bend.decay);
  double bending = bend.from.value;
  double lastOffset = 0;
  double factor = 1;
  double block = 0;
  Curve curve(bend.points);
  for (Hertz& frequency : frequencies) {
    const double time = block * blockTime.value;
    double offset = glide.value * std::min(1.0, block * glidePerBlock);
    if (std::abs(bending) > 1e-4) {
      offset +=
          bend.bounce.value > 0 ? bending * maths::cosTurns(bend.bounce.value * time) : bending;
      bending *= bendFall;
    }
    if (vibrato.depth.value != 0) {
      offset += vibrato.depth.value * maths::sinTurns(vibrato.rate.value * time);
    }
    if (!bend.points.empty()) offset += curve.at({time});
    if (steps.value > 0) offset = std::floor(offset / steps.value + 0.5) * steps.value;
    if (offset != lastOffset) factor = maths::toRatio({offset});
    lastOffset = offset;
    frequency = frequency * factor;
    ++block;
  }
}

}  // namespace uisfx::synth
