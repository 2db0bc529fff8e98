#pragma once

#include <uisfx/engine/options.hpp>

#include <optional>

#include "voice.hpp"

namespace uisfx::engine {

bool isFinite(Vec3 point);

/// A listener, reduced to what panning needs.
struct ListenerAxes {
  Vec3 position;
  Vec3 right{1, 0, 0};  ///< Of length 1.
};
std::optional<ListenerAxes> axesOf(const Listener& listener);

/// Where a positioned voice is.
struct Placement {
  DistanceRange range;
  Vec3 position;
  std::optional<EmitterId> emitter;
};

/// Nothing when it is out of range.
std::optional<Bearing> bearingOf(const Placement& placement, const ListenerAxes& listener);

}  // namespace uisfx::engine
