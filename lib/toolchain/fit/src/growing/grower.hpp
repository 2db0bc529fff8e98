#pragma once

#include <uisfx/core/random.hpp>

#include <functional>

#include "growing/gaps.hpp"
#include "refining/knobs.hpp"

namespace uisfx::fit {

/// What every step of one search shares.
struct Brief {
  const Features& features;
  KnobLimits limits;
  std::string cue;
  double mostBytes = 0;
};

/// What a byte of recipe must save, in decibels. A sound that is close already needs no more.
double priceOfAByte(double loss);

/// Adds to the canvas's sketch, one piece at a time, whatever saves the most for its length.
class Grower {
 public:
  Grower(Canvas& canvas, const Brief& brief, std::uint64_t seed);

  /// Each returns whether it changed the sketch.
  bool addClearTone();
  bool addAnything();
  bool vary();
  bool addRoom();
  bool addEq();
  /// Gives the very start a faint tick if it has too little to count as the onset.
  void markOnset();

  /// From here on, noise must keep the seeds that it has.
  void keepSeeds() { keepSeeds_ = true; }

 private:
  struct Offer {
    Addition addition;
    double merit = 0;
    std::optional<Atom> atom;
    std::optional<std::size_t> tone;
  };

  void consider(Addition addition, double favour, Offer& best);
  Offer bestOfferOf(const Atom& atom);
  void offerTones(const Gaps& gaps, bool clearOnly, std::vector<Offer>& offers);
  bool takeBest(std::vector<Offer> offers);
  bool refineAndKeep(Addition addition, int evaluations);
  void tryWaves(Addition& addition, double& loss);

  Canvas& canvas_;
  const Brief& brief_;
  Random random_;
  bool keepSeeds_ = false;
  std::vector<double> hopes_;  ///< For each tone; it falls each time that the tone disappoints.
  std::vector<Atom> runnersUp_;
};

}  // namespace uisfx::fit
