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

/// Where a positioned voice is, and what it was asked to play with.
struct Placement {
  DistanceRange range;
  Vec3 position;
  std::optional<EmitterId> emitter;
  double volume = 1;
  double pan = 0;
};

/// Nothing when it is out of range.
std::optional<Spread> spreadHeard(const Placement& placement, const ListenerAxes& listener);

}  // namespace uisfx::engine
