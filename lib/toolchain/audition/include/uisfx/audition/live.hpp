#pragma once

#include <uisfx/device/output.hpp>
#include <uisfx/scenario/runner.hpp>

#include <functional>
#include <optional>

namespace uisfx::audition {

/// The queue that an engine needs for playLive() to schedule well ahead.
inline constexpr int kLiveQueue = 8192;

/// Plays a runner's scenario on the device, scheduling its events ahead of the mixer so that each
/// falls on its own frame. `carryOn` is called every few milliseconds with the frames mixed so far.
/// Returns the length, or nothing if `carryOn` ended it. Throws device::Unavailable.
std::optional<engine::Frame> playLive(scenario::Runner& runner, engine::Engine& engine,
                                      device::Output& output,
                                      const std::function<bool(engine::Frame)>& carryOn);

}  // namespace uisfx::audition
