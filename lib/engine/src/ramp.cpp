#include "ramp.hpp"

#include <uisfx/dsp/elementary.hpp>

namespace uisfx::engine {
namespace {

/// The exponential spans ten octaves of gain, 60 dB, and is shifted to start from true silence.
double rise(Curve curve, double progress) {
  return curve == Curve::EqualPower ? dsp::sinTurns(progress / 4)
                                    : (dsp::exp2(10 * progress) - 1) / 1023;
}

}  // namespace

double Ramp::curved(double progress) const {
  return to > from ? from + (to - from) * rise(curve, progress)
                   : to + (from - to) * rise(curve, 1 - progress);
}

}  // namespace uisfx::engine
