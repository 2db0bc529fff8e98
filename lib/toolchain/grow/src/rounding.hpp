#pragma once

#include <uisfx/core/units.hpp>

#include <cmath>

namespace uisfx::grow {

/// To so many significant digits, as a person would write it.
inline double rounded(double value, int digits) {
  if (value == 0) return 0;
  double scale = 1;
  while (std::abs(value) * scale >= 1) scale /= 10;
  while (std::abs(value) * scale < 0.1) scale *= 10;
  for (int i = 0; i < digits; ++i) scale *= 10;
  return std::round(value * scale) / scale;
}

template <class Unit>
Quantity<Unit> rounded(Quantity<Unit> quantity, int digits = 2) {
  return {rounded(quantity.value, digits)};
}

}  // namespace uisfx::grow
