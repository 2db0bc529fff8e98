#pragma once

#include <uisfx/codec/decode.hpp>

#include "audio_bytes.hpp"
#include "sound_file.hpp"

namespace uisfx::codec {

/// The loop of a WAV or AIFF file's instrument, or the one that games tag Ogg and FLAC files with:
/// LOOPSTART, and LOOPLENGTH or LOOPEND, in frames. Unset unless it lies within `frames`.
std::optional<LoopPoints> loopPointsOf(const SoundFile& file, AudioBytes& bytes,
                                       std::size_t frames);

}  // namespace uisfx::codec
