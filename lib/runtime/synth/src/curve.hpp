#pragma once

#include <uisfx/synth/instrument.hpp>

#include <span>

namespace uisfx::synth {

/// Reads a curve of one point or more, at times that never go back.
class Curve {
 public:
  explicit Curve(std::span<const Point> points) : rest_(points) {}

  double at(Seconds time) {
    while (rest_.size() > 1 && rest_[1].at.value <= time.value) rest_ = rest_.subspan(1);
    const Point& from = rest_[0];
    if (rest_.size() == 1 || time.value <= from.at.value) return from.value;
    const Point& to = rest_[1];
    return from.value + (to.value - from.value) * ((time - from.at) / (to.at - from.at));
  }

 private:
  std::span<const Point> rest_;
};

/// When a level curve is last at its highest. What follows is its decay, which `ring` stretches.
inline Seconds crestOf(std::span<const Point> points) {
  const Point* crest = points.data();
  for (const Point& point : points) {
    if (point.value >= crest->value) crest = &point;
  }
  return crest->at;
}

}  // namespace uisfx::synth
