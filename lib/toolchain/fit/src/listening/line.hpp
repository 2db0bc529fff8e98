#pragma once

#include <algorithm>
#include <cmath>

namespace uisfx::fit {

struct Line {
  double start = 0;  ///< y where x is 0.
  double slope = 0;
  double mean = 0;    ///< Of y.
  double spread = 0;  ///< The standard deviation of x.
  double error = 0;   ///< The root mean square of what the line misses.
};

/// Weighted least squares.
class LineFit {
 public:
  void add(double x, double y, double weight) {
    weight_ += weight;
    x_ += weight * x;
    y_ += weight * y;
    xx_ += weight * x * x;
    xy_ += weight * x * y;
    yy_ += weight * y * y;
  }

  Line line() const {
    const double x = x_ / weight_;
    const double y = y_ / weight_;
    const double variance = std::max(xx_ / weight_ - x * x, 1e-12);
    const double slope = (xy_ / weight_ - x * y) / variance;
    const double missed = yy_ / weight_ - y * y - slope * slope * variance;
    return {y - slope * x, slope, y, std::sqrt(variance), std::sqrt(std::max(0.0, missed))};
  }

 private:
  double weight_ = 1e-300;
  double x_ = 0;
  double y_ = 0;
  double xx_ = 0;
  double xy_ = 0;
  double yy_ = 0;
};

}  // namespace uisfx::fit
