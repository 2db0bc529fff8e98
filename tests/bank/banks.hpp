#pragma once

#include <uisfx/core/error.hpp>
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

inline std::string refusalOf(const BankBytes& bytes) {
  const Result<bank::Bank> read = bank::readBank(bytes);
  return read ? "accepted" : read.failure().message;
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
