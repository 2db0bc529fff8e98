#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/units.hpp>

namespace uisfx::dsp {

/// What a small speaker leaves of a sound: a fourth-order Butterworth high-pass at `cutoff`.
Audio onSpeaker(Audio audio, bool loop, Hertz cutoff);

}  // namespace uisfx::dsp
