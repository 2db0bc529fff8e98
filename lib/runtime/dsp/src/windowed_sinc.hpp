#pragma once

namespace uisfx::dsp {

/// The Kaiser window of shape `beta`, `across` from its centre to its end at 1.
double kaiser(double across, double beta);

/// An ideal low-pass kernel `frames` from its centre. `cutoff` is a share of the sample rate.
double sinc(double frames, double cutoff);

/// A low-pass kernel `frames` from its centre. `cutoff` is a share of the sample rate, and the
/// Kaiser window, of shape `beta`, ends at `reach`.
double windowedSinc(double frames, double cutoff, double reach, double beta);

}  // namespace uisfx::dsp
