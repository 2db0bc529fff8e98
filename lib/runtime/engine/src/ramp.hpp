#pragma once

#include <uisfx/engine/options.hpp>
#include <uisfx/engine/outcome.hpp>

#include <cmath>

namespace uisfx::engine {

inline Frame scale(Frame frames, double ratio) {
  return std::llround(static_cast<double>(frames) * ratio);
}

/// A gain as a function of time alone, so that it cannot depend on block boundaries.
struct Ramp {
  double from = 1;
  double to = 1;
  Frame start = 0;
  Frame length = 0;
  Curve curve = Curve::Linear;
  Frame rounding = 0;  ///< Both corners take this long to turn, and the ramp as much longer.

  static constexpr Ramp steady(double gain) { return {gain, gain}; }

  bool settled(Frame time) const { return length == 0 || time >= start + length + rounding; }
  double at(Frame time) const {
    if (settled(time)) return to;
    if (time <= start) return from;
    const double run = rounding == 0 ? static_cast<double>(time - start) : rounded(time - start);
    const double progress = run / static_cast<double>(length);
    return curve == Curve::Linear ? from + (to - from) * progress : curved(progress);
  }

  /// Sets off for `target` from wherever this one is at `time`.
  Ramp toward(double target, Frame time, Frame frames, Curve shape = Curve::Linear) const {
    return {at(time), target, time, frames, shape};
  }

  /// The same at `ratio` times the sample rate.
  Ramp scaled(double ratio) const {
    return {from, to, scale(start, ratio), scale(length, ratio), curve, scale(rounding, ratio)};
  }

 private:
  double rounded(Frame elapsed) const;
  double curved(double progress) const;
};

}  // namespace uisfx::engine
