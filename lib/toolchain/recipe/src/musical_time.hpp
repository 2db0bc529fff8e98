#pragma once

#include <uisfx/document/table.hpp>

#include <optional>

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
Type<Tempo> tempoType();

/// Turns one cue's musical times into seconds.
class Metronome {
 public:
  explicit Metronome(const Tempo& tempo) : tempo_(tempo) {}

  /// Throws Unplannable if beats have no tempo, or come to a time out of range.
  Seconds secondsOf(const MusicalTime& time);
  /// Whether any time so far was in beats.
  bool used() const { return used_; }

 private:
  Tempo tempo_;
  bool used_ = false;
};

}  // namespace uisfx::recipe
