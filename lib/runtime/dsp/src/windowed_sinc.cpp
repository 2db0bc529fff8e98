#include "windowed_sinc.hpp"

#include <uisfx/core/elementary.hpp>

#include <cmath>
#include <numbers>

namespace uisfx::dsp {
namespace {

/// The modified Bessel function I0 at the square root of `square`, for arguments up to 12.
double besselI0(double square) {
  double term = 1;
  double total = 1;
  for (int k = 1; k < 22; ++k) {
    term *= square / (4 * k * k);
    total += term;
  }
  return total;
}

}  // namespace

double kaiser(double across, double beta) {
  return besselI0(beta * beta * (1 - across * across)) / besselI0(beta * beta);
}

double sinc(double frames, double cutoff) {
  return frames == 0 ? 2 * cutoff : maths::sinTurns(cutoff * frames) / (std::numbers::pi * frames);
}

double windowedSinc(double frames, double cutoff, double reach, double beta) {
  if (frames == 0) return 2 * cutoff;
  const double across = frames / reach;
  if (std::abs(across) >= 1) return 0;
  return kaiser(across, beta) * maths::sinTurns(cutoff * frames) / (std::numbers::pi * frames);
}

}  // namespace uisfx::dsp
