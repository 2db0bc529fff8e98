#pragma once

#include <uisfx/synth/recording.hpp>

namespace uisfx::synth {

/// Whether its end runs into its start with no sharper a kink than it has near them.
bool isSeamless(const Excerpt& sound);

/// A seamless cycle of about `frames`, from the start of a sound that is at least nearly so long.
/// It is up to a sixteenth longer or shorter where that lets a tone meet itself in phase, since
/// any crossfade of opposite phases passes through silence.
Audio spliceCycle(const Excerpt& sound, std::size_t frames);

}  // namespace uisfx::synth
