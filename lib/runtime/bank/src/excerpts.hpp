#pragma once

#include <vector>

#include "format.hpp"

namespace uisfx::bank {

/// Cuts the recordings down to what the cues play. Excerpts that overlap share one piece.
void keepOnlyExcerpts(std::vector<StoredCue>& cues);

}  // namespace uisfx::bank
