#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/synth/meters.hpp>

#include <cstddef>

// A bus is Audio that starts mono and empty, and grows as sound is added to it.
namespace uisfx::synth {

void lengthen(Audio& bus, std::size_t frames);
void makeStereo(Audio& bus);
void mixInto(Audio& bus, const Audio& sound);

}  // namespace uisfx::synth
