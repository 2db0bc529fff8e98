#pragma once

namespace uisfx::dsp {

/// A low-pass kernel `frames` from its centre. `cutoff` is a share of the sample rate, and the
/// Kaiser window, of shape `beta`, ends at `reach`.
double windowedSinc(double frames, double cutoff, double reach, double beta);

}  // namespace uisfx::dsp
