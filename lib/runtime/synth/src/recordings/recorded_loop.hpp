#pragma once

#include <cstdint>
#include <span>

#include "voice.hpp"

namespace uisfx::synth {

/// Plays the recordings that fill a loop as unbroken cycles, where a note's own fades would leave
/// a dip at each join.
class RecordedLoop {
 public:
  /// `notes` are those of one part.
  RecordedLoop(Seconds length, std::span<const Note> notes);

  /// Returns false, and adds nothing, for a voice that is to be played as any other.
  bool add(Audio& bus, const Voice& voice, std::uint64_t seed) const;

 private:
  Seconds length_;
  std::span<const Note> notes_;
  bool evenRepeats_;  ///< The notes are one note, repeated evenly round the loop.
};

}  // namespace uisfx::synth
