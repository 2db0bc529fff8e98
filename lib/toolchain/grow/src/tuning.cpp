#include "tuning.hpp"

#include <uisfx/core/elementary.hpp>
#include <uisfx/document/units.hpp>

#include <cmath>
#include <limits>
#include <tuple>

namespace uisfx::grow {
namespace {

// The catalog is in D, and its gestures lie around A5.
constexpr Hertz kMiddle{880};
constexpr int kMiddleAboveTonic = 7;
constexpr int kFifth = 7;
constexpr int kLowestShift = -5;
constexpr int kHighestShift = 15;

}  // namespace

Hertz Tuning::middle() const { return kMiddle * maths::toRatio(shift); }

Tuning tuningFor(Hertz pitch) {
  const auto aboveMiddle = static_cast<int>(std::lround(maths::toSemitones(pitch / kMiddle).value));
  int shift = 0;
  int least = std::numeric_limits<int>::max();
  for (int each = kLowestShift; each <= kHighestShift; ++each) {
    const int degree = (aboveMiddle - each + kMiddleAboveTonic + 120) % 12;
    if (degree != 0 && degree != kFifth) continue;
    const int away = std::abs(aboveMiddle - each);
    if (away < least) std::tie(least, shift) = std::pair(away, each);
  }
  const int move = (shift + 18) % 12 - 6;

  const Semitones tonic{static_cast<double>(move - kMiddleAboveTonic)};
  const std::string note = document::noteName((kMiddle * maths::toRatio(tonic)).value);
  return {note.substr(0, note.find_first_of("0123456789")),
          {static_cast<double>(shift - move)},
          {static_cast<double>(shift)}};
}

}  // namespace uisfx::grow
