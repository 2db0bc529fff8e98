#include "space.hpp"

#include <uisfx/dsp/elementary.hpp>

#include <algorithm>
#include <cmath>

namespace uisfx::engine {
namespace {

double dot(Vec3 a, Vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }

double gainAtDistance(double distance, const DistanceRange& range) {
  if (distance <= range.min) return 1;
  if (range.rolloff == Rolloff::Linear) return (range.max - distance) / (range.max - range.min);
  // Each doubling of distance takes the same share of the gain, which needs a start above 0.
  const double nearest = range.min > 0 ? range.min : range.max / 1000;
  return std::min(1.0, dsp::log2(range.max / distance) / dsp::log2(range.max / nearest));
}

}  // namespace

bool isFinite(Vec3 point) {
  return std::isfinite(point.x) && std::isfinite(point.y) && std::isfinite(point.z);
}

std::optional<Ears> earsOf(const Listener& listener) {
  const Vec3 a = listener.forward;
  const Vec3 b = listener.up;
  const Vec3 right{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
  const double length = std::sqrt(dot(right, right));
  if (!isFinite(listener.position) || !std::isnormal(length)) return std::nullopt;
  return Ears{listener.position, {right.x / length, right.y / length, right.z / length}};
}

std::optional<Spread> spreadHeard(const Placement& placement, const Ears& ears) {
  const Vec3 offset{placement.position.x - ears.position.x, placement.position.y - ears.position.y,
                    placement.position.z - ears.position.z};
  const double distance = std::sqrt(dot(offset, offset));
  if (distance > placement.range.max) return std::nullopt;
  const double side = distance > 0 ? dot(offset, ears.right) / distance : 0;
  return spreadOf(placement.volume * gainAtDistance(distance, placement.range),
                  placement.pan + side);
}

}  // namespace uisfx::engine
