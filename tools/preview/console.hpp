#pragma once

#include <uisfx/audition/open_packs.hpp>

#include <string>

namespace uisfx::preview {

/// The interactive player, starting in a pack that is open. Throws device::Unavailable.
void runConsole(audition::OpenPacks& packs, const std::string& pack, bool watch);

}  // namespace uisfx::preview
