#pragma once

#include "block.hpp"
#include "voice.hpp"

namespace uisfx::engine {

struct ClipRun {
  StereoSource source;
  std::size_t frames;
};

/// A clip's samples at the voice's rate, from `age` until at most `until`, which is within
/// kBlockFrames. They are the sound's own at rate 1, and otherwise in `scratch`.
ClipRun readClip(const Voice& voice, const Clip& clip, Frame age, Frame until,
                 StereoBlock& scratch);

/// Makes the tables that readClip() would otherwise make on the audio thread.
void prepareToReadClips();

}  // namespace uisfx::engine
