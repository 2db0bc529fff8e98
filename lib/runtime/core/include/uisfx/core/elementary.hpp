#pragma once

#include <uisfx/core/units.hpp>

// Built from + - * / alone, so that they give the same bits everywhere, which libm does not
// promise. All are good to about 1e-14.
namespace uisfx::maths {

/// The sine of `turns` whole circles.
double sinTurns(double turns);
double cosTurns(double turns);
/// 0 below -1000, so that it never returns a denormal.
double exp2(double x);
/// For x > 0.
double log2(double x);
double pow(double base, double exponent);
double tanh(double x);

double toAmplitude(Decibels level);
/// For amplitude > 0.
Decibels toDecibels(double amplitude);
double toRatio(Semitones interval);
Semitones toSemitones(double ratio);

/// Equal-power gains for a pan from -1 to 1, scaled so that the centre is exactly unity.
struct PanGains {
  double left;
  double right;
};
PanGains panGains(double pan);

}  // namespace uisfx::maths
