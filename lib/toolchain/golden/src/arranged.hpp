#pragma once

#include <uisfx/golden/suite.hpp>
#include <uisfx/recipe/pack.hpp>

#include <span>
#include <string>
#include <vector>

namespace uisfx::golden {

/// The changed cues whose golden samples come back once their ancestors' rules move their notes,
/// as in 0.1.0. It renders them that way to be sure.
std::vector<std::string> cuesMatchingIfArranged(const recipe::Pack& pack, const GoldenFile& golden,
                                                std::span<const SoundChange> changes,
                                                const Selection& selection);

}  // namespace uisfx::golden
