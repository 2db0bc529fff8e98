#pragma once

#include <uisfx/document/table.hpp>
#include <uisfx/synth/effects.hpp>
#include <uisfx/synth/instrument.hpp>

#include <vector>

#include "vocabulary.hpp"

namespace uisfx::recipe {

/// Whether the map lacks one of the two keys. Reports it if not.
bool notBoth(Diagnostics& diagnostics, const Node& map, std::string_view first,
             std::string_view second);

Type<std::vector<synth::Effect>> effectsType();
/// A sample's `file` is only checked: the compiler loads it once it knows what is inherited.
/// So is what goes with `like`, until foldInstrument() has been at it.
const Type<synth::Instrument>& instrumentType();

}  // namespace uisfx::recipe
