#pragma once

#include <uisfx/codec/sha256.hpp>
#include <uisfx/core/error.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/bank.hpp>

#include <string>
#include <vector>

#include "recipe/recipes.hpp"

namespace uisfx::test {

using BankBytes = std::vector<std::uint8_t>;

inline BankBytes bytesOf(const bank::Bank& bank) { return orThrow(bank::writeBank(bank)); }
inline BankBytes bytesOf(const recipe::Pack& pack) { return bytesOf(recipe::bankOf(pack)); }
inline BankBytes bytesOf(const std::string& text) { return {text.begin(), text.end()}; }
inline std::string textOf(const BankBytes& bytes) { return {bytes.begin(), bytes.end()}; }

/// Written once, from the recipe beside it, in version 1 of the format. Never write it again.
inline BankBytes storedSampleBank(const std::string& folder = "bank-1") {
  return bytesOf(readFile(sourceDir() / "tests/data" / folder / "sample.uisfx", 1 << 20));
}

inline std::string refusalOf(const BankBytes& bytes) {
  const Result<bank::Bank> read = bank::readBank(bytes);
  return read ? "accepted" : read.failure().message;
}

/// As golden files and manifests hash them.
inline std::string hashOfSamples(const Audio& audio) {
  std::string bytes(audio.frames() * audio.channels.size() * 2, 0);
  char* out = bytes.data();
  for (std::size_t frame = 0; frame < audio.frames(); ++frame) {
    for (const std::vector<float>& channel : audio.channels) {
      const auto sample = static_cast<int>(channel[frame] * 32768);
      *out++ = static_cast<char>(sample);
      *out++ = static_cast<char>(sample >> 8);
    }
  }
  return codec::sha256(bytes);
}

/// Checks that all of the pack comes back from its bank, and returns what came back.
inline bank::Bank roundTrip(const recipe::Pack& pack) {
  bank::Bank read = orThrow(bank::readBank(bytesOf(pack)));
  CHECK(read.info.name == pack.name);
  CHECK(read.info.mix == pack.mix);
  REQUIRE(read.info.cues.size() == pack.cues.size());
  for (std::size_t at = 0; at < pack.cues.size(); ++at) {
    const recipe::Cue& cue = pack.cues[at];
    const engine::CueInfo& info = read.info.cues[at];
    CAPTURE(cue.name);
    CHECK((info.name == cue.name && info.category == cue.category && info.loop == cue.isLoop()));
    CHECK(info.rules == cue.rules);
    CHECK(read.takes[at] == cue.takes);
  }
  return read;
}

}  // namespace uisfx::test
