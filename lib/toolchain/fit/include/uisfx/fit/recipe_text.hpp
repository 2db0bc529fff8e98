#pragma once

#include <uisfx/fit/sketch.hpp>

#include <span>
#include <string>

// Writes YAML as a person would, with defaults left out. Numbers are written as they are, to six
// digits, so round them first. Samples, grains and the other things that a fit never uses throw.
namespace uisfx::fit {

struct RecipeNames {
  std::string pack;
  std::string cue;
  std::string about;  ///< Any text, or none.
};

/// A whole pack that stands alone.
std::string recipeText(const Sketch& sketch, const RecipeNames& names);

/// The lines under an instrument's name, each indented by `indent` spaces.
std::string instrumentText(const synth::Instrument& instrument, int indent);

/// An `effects` key with its list, indented likewise; empty for no effects.
std::string effectsText(std::span<const synth::Effect> effects, int indent);

}  // namespace uisfx::fit
