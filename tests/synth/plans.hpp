#pragma once

#include <uisfx/synth/render.hpp>

#include "support/catch.hpp"
#include "support/signals.hpp"

namespace uisfx::test {

inline synth::Note noteOf(double hertz, double seconds) {
  return {.pitch = {hertz}, .length = {seconds}};
}

inline synth::Plan planOf(const synth::Layer& layer, const synth::Note& note,
                          std::vector<synth::Effect> effects = {}) {
  return {{{synth::Instrument{{layer}}, {note}}}, std::move(effects)};
}

/// The first channel, before mastering.
inline std::vector<float> play(const synth::Layer& layer, const synth::Note& note,
                               int rate = 48000) {
  return synth::synthesize(planOf(layer, note), rate).channels.front();
}

inline synth::Sound master(const synth::Plan& plan, const synth::RenderSettings& settings = {}) {
  return synth::renderTakes({&plan, 1}, settings).front();
}

}  // namespace uisfx::test
