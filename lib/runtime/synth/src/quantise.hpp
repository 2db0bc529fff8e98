#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/render.hpp>

namespace uisfx::synth {

/// Applies `gain`, rounds to the nearest integer and saturates, without dither.
Pcm quantise(const Audio& audio, double gain, const RenderSettings& settings);

}  // namespace uisfx::synth
