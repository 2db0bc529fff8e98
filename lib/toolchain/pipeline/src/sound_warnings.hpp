#pragma once

#include <uisfx/export/target.hpp>
#include <uisfx/recipe/pack.hpp>
#include <uisfx/synth/render.hpp>

#include <cstddef>
#include <vector>

namespace uisfx::pipeline {

/// Where one rendered take, counted from 0, is not what its recipe asks for or its target plays.
std::vector<document::Diagnostic> warningsAbout(const recipe::Pack& pack, const recipe::Cue& cue,
                                                std::size_t take, const synth::Sound& sound,
                                                const exporting::Target& target);

}  // namespace uisfx::pipeline
