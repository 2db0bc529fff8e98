#pragma once

#include <uisfx/synth/instrument.hpp>

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "vocabulary.hpp"

namespace uisfx::recipe {

/// Gives audio to the samples that play one file, and returns for each what is wrong with its
/// `start` or `end`, if anything. Throws Error if the file cannot be used. Thread-safe.
///
/// Of a long recording it decodes only what they play, and moves their `start` and `end` to suit.
/// Audio that any plan still holds is shared, so that compiling again costs only what changed.
std::vector<std::string> loadRecording(const std::filesystem::path& path,
                                       std::span<synth::Sample* const> samples);

}  // namespace uisfx::recipe
