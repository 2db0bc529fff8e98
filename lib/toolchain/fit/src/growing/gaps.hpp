#pragma once

#include <uisfx/core/random.hpp>

#include "growing/atom.hpp"
#include "refining/canvas.hpp"

namespace uisfx::fit {

/// Where the sketch is fainter than the recording, and guesses at what is missing there.
class Gaps {
 public:
  /// Valid until the canvas keeps a change.
  Gaps(Canvas& canvas, const Features& features);

  /// How much of the loss lies along the tone's path.
  double along(const Tone& tone) const;

  /// Each starts from a cell that is drawn in proportion to its loss.
  Atom drawNoise(Random& random) const;
  Atom drawMode(Random& random) const;
  Seconds drawOnset(Random& random) const;

 private:
  struct Cell {
    std::size_t band = 0;
    Seconds time;
  };

  Cell drawCell(Random& random) const;
  Seconds startBefore(Seconds time, Random& random) const;
  /// The start and envelope of what these bands lack around a time.
  Atom shapeAround(Seconds time, Extent bands, std::size_t scale, Random& random) const;
  Hertz peakNear(const Cell& cell, Seconds start, Seconds life) const;

  const Canvas& canvas_;
  const Features& features_;
  Grid lacking_;                ///< At the middle scale.
  std::vector<double> totals_;  ///< The running sum of its cells.
};

}  // namespace uisfx::fit
