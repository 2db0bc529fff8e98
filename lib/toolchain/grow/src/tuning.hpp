#pragma once

#include <uisfx/core/units.hpp>

#include <string>

namespace uisfx::grow {

/// Where the catalog's gestures are played.
struct Tuning {
  std::string key;
  Semitones octaves;  ///< What a rule must add to the key's own move.
  Semitones shift;    ///< Both together.

  /// The pitch in the middle of the gestures.
  Hertz middle() const;
};

/// Makes the pitch's note the tonic or the fifth: whichever brings the gestures nearer to it,
/// within the range that a phone plays without shrillness.
Tuning tuningFor(Hertz pitch);

}  // namespace uisfx::grow
