#pragma once

#include <uisfx/core/audio.hpp>

namespace uisfx::dsp {

/// What a phone's speaker leaves of a sound: a fourth-order Butterworth high-pass at 400 Hz.
Audio onPhoneSpeaker(Audio audio, bool loop);

}  // namespace uisfx::dsp
