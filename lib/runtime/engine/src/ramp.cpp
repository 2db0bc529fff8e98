#include "ramp.hpp"

#include <uisfx/core/elementary.hpp>

namespace uisfx::engine {
namespace {

/// The exponential spans ten octaves of gain, 60 dB, and is shifted to start from true silence.
double rise(Curve curve, double progress) {
  return curve == Curve::EqualPower ? maths::sinTurns(progress / 4)
                                    : (maths::exp2(10 * progress) - 1) / 1023;
}

/// max(time, 0) with its corner spread over `width`: the integral of a quintic S-curve.
double softCorner(Frame time, Frame width) {
  if (time <= 0) return 0;
  if (time >= width) return static_cast<double>(time) - static_cast<double>(width) / 2;
  const double u = static_cast<double>(time) / static_cast<double>(width);
  return static_cast<double>(width) * u * u * u * u * (2.5 + u * (u - 3));
}

}  // namespace

double Ramp::rounded(Frame elapsed) const {
  return softCorner(elapsed, rounding) - softCorner(elapsed - length, rounding);
}

double Ramp::curved(double progress) const {
  return to > from ? from + (to - from) * rise(curve, progress)
                   : to + (from - to) * rise(curve, 1 - progress);
}

}  // namespace uisfx::engine
