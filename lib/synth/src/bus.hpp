#pragma once

#include <uisfx/core/audio.hpp>

#include <vector>

// A bus is Audio that starts mono and empty, and grows as sound is added to it.
namespace uisfx::synth {

void lengthen(Audio& bus, std::size_t frames);
void makeStereo(Audio& bus);
void mixInto(Audio& bus, const Audio& sound);

/// The mean of the channels.
std::vector<float> downmix(const Audio& audio);
float peakOf(const Audio& audio);

}  // namespace uisfx::synth
