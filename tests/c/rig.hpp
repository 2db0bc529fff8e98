#pragma once

#include <uisfx/uisfx.h>
#include <uisfx/bank/bank.hpp>
#include <uisfx/core/error.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace uisfx::test {

using EnginePointer = std::unique_ptr<uisfx_engine, decltype(&uisfx_destroy)>;
using BankPointer = std::unique_ptr<uisfx_bank, decltype(&uisfx_bank_close)>;

inline constexpr std::array kToneCues{"beep", "hum", "a-cue-whose-name-fits-no-small-string"};

inline void must(uisfx_result result) {
  if (result < 0) throw std::runtime_error(uisfx_last_error());
}

/// A pack of short sines from `pitch` upwards, in which "hum" loops.
inline bank::Bank tones(const std::string& name, double pitch) {
  const synth::Instrument sine{{{.envelope = {.attack = {0.005}, .release = Seconds{0.01}}}}};
  bank::Bank pack{{name}};
  for (const std::string cue : kToneCues) {
    const bool loop = cue == "hum";
    synth::Plan plan{{{sine, {{.pitch = {pitch}, .length = {0.05}}}}}};
    if (loop) plan.loop = Seconds{0.1};
    pack.info.cues.push_back({cue, loop ? "beds" : "alerts", loop});
    pack.takes.push_back({plan});
    pitch *= 1.25;
  }
  return pack;
}

inline BankPointer opened(const bank::Bank& pack) {
  const std::vector<std::uint8_t> bytes = orThrow(bank::writeBank(pack));
  uisfx_bank* bank = nullptr;
  must(uisfx_bank_open(bytes.data(), bytes.size(), &bank));
  return {bank, uisfx_bank_close};
}

/// With no limiter, and so no latency.
inline EnginePointer created(int32_t hertz = 48000, uisfx_config config = uisfx_default_config()) {
  config.limiter = 0;
  uisfx_engine* engine = nullptr;
  must(uisfx_create(hertz, &config, &engine));
  return {engine, uisfx_destroy};
}

}  // namespace uisfx::test
