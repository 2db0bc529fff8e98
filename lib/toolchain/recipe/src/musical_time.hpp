#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/synth/effects.hpp>

#include <optional>
#include <vector>

#include "vocabulary.hpp"

namespace uisfx::recipe {

/// A time that may be written in beats, whose length is not known until a cue plays it.
struct MusicalTime {
  double amount = 0;               ///< In seconds, unless `inBeats` is set.
  const Node* inBeats = nullptr;   ///< The scalar, if it counts beats.
  const Shape* allowed = nullptr;  ///< The times that those beats may come to.
};

/// In beats a minute.
using Tempo = Located<std::optional<double>>;

/// A time from `min` to `max` seconds, or beats.
Type<MusicalTime> musicalTime(double min, double max);
/// The same for an echo. Beats are only checked: Metronome::inTime() fills them in.
Type<Seconds> echoTime(double min, double max);
Type<Tempo> tempoType();

/// Turns one cue's musical times into seconds.
class Metronome {
 public:
  explicit Metronome(const Tempo& tempo) : tempo_(tempo) {}

  /// Throws Unplannable if beats have no tempo, or come to a time out of range.
  Seconds secondsOf(const MusicalTime& time) const;
  /// Effects, with the echo times that `written`, their list, gives in beats. Throws the same.
  std::vector<synth::Effect> inTime(std::vector<synth::Effect> effects, const Node* written) const;

 private:
  Tempo tempo_;
};

}  // namespace uisfx::recipe
