#pragma once

#include <uisfx/fit/recording.hpp>
#include <uisfx/synth/instrument.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace uisfx::grow {

/// An octave of the noise that a blow makes.
struct NoiseBand {
  Hertz centre;
  Decibels gain;
};

/// What one blow tells of an object. Gains are against its strongest mode.
struct Material {
  std::string name;  ///< The recording's, safe to print.
  Hertz pitch;       ///< Of the mode with ratio 1.
  Seconds decay;     ///< Likewise.
  Seconds attack;
  synth::Bend bend;
  std::vector<synth::Partial> modes;  ///< Lowest first. Each has a decay.
  std::vector<NoiseBand> noise;       ///< Strongest first; may be empty.
  Seconds noiseDecay;
  double noisiness = 0;  ///< The noise's share of the energy.
  bool pitched = false;  ///< If not, the modes are only the peaks of its noise.
  bool held = false;     ///< It was stopped, and did not die away.
};

/// Reads the recording's strongest note or blow. Throws Error if there is nothing to hear.
Material materialOf(const fit::Recording& recording);

synth::Layer modalLayer(const Material& material);
synth::Layer noiseLayer(const Material& material, const NoiseBand& band);

/// One note of these layers, at fit::kRate.
std::vector<float> played(std::vector<synth::Layer> layers, Hertz pitch, std::uint64_t seed = 0);

/// The energy of a decaying mode, in no particular unit.
double energyOf(const synth::Partial& mode);

}  // namespace uisfx::grow
