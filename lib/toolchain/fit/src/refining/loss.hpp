#pragma once

#include <uisfx/fit/recording.hpp>

#include <array>
#include <span>

#include "spectra/mel.hpp"

namespace uisfx::fit {

using Grids = std::array<Grid, kScales>;

/// The recording, with some silence after it in which to catch a sound that rings too long.
struct Target {
  explicit Target(const Recording& recording);

  std::vector<float> samples;
  bool stereo = false;
  Seconds length;  ///< Up to the last thing in range.
  std::size_t frames = 0;
  Grids power;
  /// The distance cuts a sound at its onset, which must lie within this many frames to line up.
  std::size_t onsetFrames = 0;
};

/// How the loss departs from the distance while the sketch is incomplete.
struct Leniency {
  /// This share of the recording's power is added to both sides, so that a layer is not stretched
  /// to cover what another layer should.
  float standIn = 0;
  /// The loudest cells count this much more than the faintest.
  float tilt = 0;
  /// Whether the loudness and the onset must be as the distance will find them.
  bool anchored = true;
};

/// A smooth likeness of the distance that is a sum over columns, so a change costs only its own.
class Loss {
 public:
  Loss(const Target& target, const Leniency& leniency);

  const Target& target() const { return target_; }

  /// Fills the columns of `losses`, and of `slopes` if it is given, for `power` + `gain` * `added`.
  void compare(std::size_t scale, Extent columns, const Grid& power, const Grid& added, float gain,
               std::span<float> losses, Grid* slopes = nullptr) const;

  /// What a wrong loudness or a late onset adds. Adds its derivatives to `slopes`, if there are
  /// any.
  double penaltyOf(std::span<const float> samples, std::span<float> slopes = {}) const;

  float weightAt(std::size_t scale, std::size_t band, std::size_t column) const {
    return scales_[scale].weight.at(band, column);
  }

 private:
  struct Scale {
    float floor = 0;
    Grid standIn;
    Grid wanted;
    Grid weight;
  };

  const Target& target_;
  bool anchored_;
  std::array<Scale, kScales> scales_;
};

/// How many decibels too faint the start of a sound is to count as its onset; else 0.
double onsetShortfall(std::span<const float> samples, std::size_t onsetFrames);

}  // namespace uisfx::fit
