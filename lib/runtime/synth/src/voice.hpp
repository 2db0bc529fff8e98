#pragma once

#include <uisfx/synth/plan.hpp>

#include "contour.hpp"

namespace uisfx::synth {

/// One layer playing one note: its pitch and timing, before any sample rate is chosen.
struct Voice {
  Voice(const Layer& playing, const Note& played);

  Seconds start() const { return note.at + layer.delay; }
  Seconds end() const { return start() + duration; }

  const Layer& layer;
  const Note& note;
  Hertz pitch;
  Contour contour;
  Seconds attack;
  Seconds duration;
  Seconds fadeOut;  ///< The last part of `duration`.
};

}  // namespace uisfx::synth
