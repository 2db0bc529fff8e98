#pragma once

#include <string>
#include <vector>

#include "c/rig.hpp"
#include "support/catch.hpp"

namespace uisfx::test {

inline std::string lastError() { return uisfx_last_error(); }

inline EnginePointer playingTones(const uisfx_config& config = uisfx_default_config()) {
  EnginePointer engine = created(48000, config);
  must(uisfx_add_bank(engine.get(), opened(tones("low", 400)).get()));
  must(uisfx_prepare(engine.get(), nullptr, nullptr));
  return engine;
}

inline std::vector<float> leftSide(uisfx_engine* engine, std::size_t frames) {
  std::vector<float> left(frames);
  std::vector<float> right(frames);
  must(uisfx_render_planar(engine, left.data(), right.data(), static_cast<int32_t>(frames)));
  return left;
}

/// Whether playing the cue now gives exactly these samples.
inline bool playsAs(uisfx_engine* engine, const char* cue, const std::vector<float>& samples) {
  return uisfx_play(engine, cue, nullptr, nullptr) == UISFX_OK &&
         leftSide(engine, samples.size()) == samples;
}

inline std::vector<float> synthesized(const bank::Bank& pack, std::size_t cue, int hertz = 48000) {
  return bank::synthesizeCue(pack, cue, hertz).at(0).channels.at(0);
}

inline uisfx_pcm monoPcm(const std::vector<float>& samples, int32_t hertz = 48000) {
  return {samples.data(), UISFX_FORMAT_FLOAT, 1, hertz, static_cast<int32_t>(samples.size())};
}

}  // namespace uisfx::test
