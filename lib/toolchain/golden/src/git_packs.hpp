#pragma once

#include "selected_packs.hpp"

#include <string>
#include <vector>

namespace uisfx::golden {

/// The selected packs as a git revision had them, wherever they were then, and the packs that have
/// gone since. Warns of each file that has no history. Throws Error.
std::vector<recipe::Pack> packsAtRevision(const std::string& revision, const Selection& selection,
                                          const SelectedPacks& selected,
                                          std::vector<document::Diagnostic>& warnings);

}  // namespace uisfx::golden
