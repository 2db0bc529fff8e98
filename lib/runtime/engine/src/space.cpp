#include "space.hpp"

#include <uisfx/core/elementary.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

/// `min`, or a little above 0 where that is needed.
double nearest(const DistanceRange& range) { return range.min > 0 ? range.min : range.max / 1000; }

double gainAtDistance(double distance, const DistanceRange& range) {
  if (distance <= range.min) return 1;
  if (range.rolloff == Rolloff::Linear) return (range.max - distance) / (range.max - range.min);
  // Each doubling of distance takes the same share of the gain.
  return std::min(1.0, maths::log2(range.max / distance) / maths::log2(range.max / nearest(range)));
}

}  // namespace

bool isFinite(Vec3 point) {
  return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

std::optional<ListenerAxes> axesOf(const Listener& listener) {
  const Vec3 a = listener.forward;
  const Vec3 b = listener.up;
  const Vec3 right{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  const double length = std::sqrt(dot(right, right));
  if (!isFinite(listener.position) || !std::isnormal(length)) return std::nullopt;
  return ListenerAxes{listener.position, {right.x / length, right.y / length, right.z / length}};
}

std::optional<Bearing> bearingOf(const Placement& placement, const ListenerAxes& listener) {
  const Vec3 offset{placement.position.x - listener.position.x,
                    placement.position.y - listener.position.y,
                    placement.position.z - listener.position.z};
  const double distance = std::sqrt(dot(offset, offset));
  if (distance > placement.range.max) return std::nullopt;
  // A source that passes through the head crosses the centre, and does not leap from ear to ear.
  const double reach = std::max(distance, nearest(placement.range));
  const double side = reach > 0 ? dot(offset, listener.right) / reach : 0;
  return Bearing{gainAtDistance(distance, placement.range), side};
}

}  // namespace uisfx::engine
