#pragma once

#include <uisfx/core/random.hpp>

#include "growing/atom.hpp"
#include "refining/canvas.hpp"

// Changes of form that no knob reaches. Each pays only once its knobs have been turned.
namespace uisfx::fit {

/// Another filter, colour, bend, glide, gate or curve for one layer.
std::optional<Addition> varyLayer(const Sketch& sketch, Seconds length, Random& random);

/// The sketch in a room, with its own decays shortened to make way.
Addition inRoom(const Sketch& sketch, Seconds length, Random& random);

/// With a band of equalisation where the sketch is too strong or too weak throughout.
Addition withEq(const Canvas& canvas, Random& random);

}  // namespace uisfx::fit
