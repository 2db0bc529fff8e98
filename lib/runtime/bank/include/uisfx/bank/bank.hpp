#pragma once

#include <uisfx/core/audio.hpp>
#include <uisfx/core/result.hpp>
#include <uisfx/engine/pack.hpp>
#include <uisfx/synth/plan.hpp>

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

// A compiled pack, and its bytes. docs/banks.md has the format.
namespace uisfx::bank {

inline constexpr std::string_view kExtension = ".uisfx";
/// How every bank starts. As PNG's does, it shows whether the bytes were converted as text.
inline constexpr std::string_view kMagic = "\x89UISFX\r\n\x1A\n";

struct Bank {
  engine::PackInfo info;
  std::vector<std::vector<synth::Plan>> takes;  ///< Each cue's, in the order of `info.cues`.
};

/// Checks every value and limit, so the bytes may come from anywhere. Keeps no pointer to them.
Result<Bank> readBank(std::span<const std::uint8_t> bytes);

/// The same bytes on every machine. Fails if readBank() would refuse them.
Result<std::vector<std::uint8_t>> writeBank(const Bank& bank);

/// The takes of `info.cues[cue]`, as the 16-bit samples that golden files hash. None if there is no
/// such cue, or the rate is not from 8000 to 192000. Thread-safe, and not for the audio thread.
std::vector<Audio> synthesizeCue(const Bank& bank, std::size_t cue, int sampleRate);

}  // namespace uisfx::bank
