#pragma once

#include <uisfx/audition/shelf.hpp>

#include <string>

namespace uisfx::preview {

/// The interactive player, starting in a pack that is open. Throws device::Unavailable.
void runConsole(audition::Shelf& shelf, const std::string& pack, bool watch);

}  // namespace uisfx::preview
