#pragma once

#include <uisfx/core/audio.hpp>

#include <cstdint>

#include "voice.hpp"

namespace uisfx::synth {

/// Source, filters, envelope, tremolo and pan, in that order, added to `bus`.
void addVoice(Audio& bus, const Voice& voice, std::uint64_t seed);

}  // namespace uisfx::synth
