#pragma once

#include <uisfx/core/units.hpp>

#include <array>
#include <cstddef>
#include <span>

namespace uisfx::dsp {

/// A second-order filter in state-variable form, which stays accurate in floats at low cutoffs and
/// stable while it is swept. Its output is a blend of the input, band-pass and low-pass signals.
struct Svf {
  double warpedCutoff = 0;  ///< tan(pi * cutoff / rate)
  double damping = 0;       ///< 1 / Q
  double input = 0;
  double band = 0;
  double low = 0;

  // A cutoff is held just under the Nyquist frequency.
  static Svf lowpass(Hertz cutoff, double q, int sampleRate);
  static Svf highpass(Hertz cutoff, double q, int sampleRate);
  static Svf bandpass(Hertz centre, double q, int sampleRate);
  static Svf peak(Hertz centre, double q, Decibels gain, int sampleRate);
  static Svf lowShelf(Hertz corner, double q, Decibels gain, int sampleRate);
  static Svf highShelf(Hertz corner, double q, Decibels gain, int sampleRate);
  /// Unity at 0 Hz, then down 6 dB an octave from each pole and level again from each zero.
  static Svf slopes(std::array<Hertz, 2> poles, std::array<Hertz, 2> zeros, int sampleRate);
};

/// Runs the filters in series over `samples`, in place, starting from rest.
void applyFilters(std::span<const Svf> filters, std::span<float> samples);

/// Runs `filter` over whole blocks while its cutoff moves through `cutoffs`: one for each block and
/// one for the end.
void applySweptFilter(const Svf& filter, std::span<const Hertz> cutoffs, int sampleRate,
                      std::span<float> samples);

}  // namespace uisfx::dsp
