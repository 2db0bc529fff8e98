#pragma once

#include "block.hpp"
#include "voice.hpp"

namespace uisfx::engine {

/// Adds what a voice that is not paused plays during `frames` from `begin`.
void mixVoice(const Voice& voice, Frame begin, std::size_t frames, StereoBlock& bus);

}  // namespace uisfx::engine
