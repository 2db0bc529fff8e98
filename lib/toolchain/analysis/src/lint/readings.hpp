#pragma once

#include <uisfx/analysis/lint.hpp>

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "lint/routes.hpp"

namespace uisfx::analysis {

/// A cue of a measured pack.
struct SoundRef {
  const recipe::Pack* pack = nullptr;
  const recipe::Cue* cue = nullptr;
  const std::vector<Measures>* takes = nullptr;
  std::size_t order = 0;  ///< Its place among all the cues of all the packs.
  Route route;

  std::string name() const { return pack->name + "/" + cue->name; }
};

/// One rule's value for one take of a sound.
struct Reading {
  std::string_view rule;
  double value = 0;
  const SoundRef* sound = nullptr;
  std::size_t take = 0;
  const SoundRef* other = nullptr;  ///< What it was compared with, if anything.
};

/// The likeness and loudness rules, which set sounds beside each other.
std::vector<Reading> compareSounds(std::span<const SoundRef> sounds, int jobs);

double medianOf(std::vector<double> values);

}  // namespace uisfx::analysis
