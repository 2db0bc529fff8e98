#pragma once

#include <uisfx/document/document.hpp>

#include <string>

#include "editing/controls.hpp"

namespace uisfx::studio {

/// Says where a value of the instrument `name` goes in the pack's own file, `root`, and what must
/// stand beside it. What the file does not spell out goes into a change to what it is `like`.
/// `definition` is the instrument as it sounds, and the control's label is a path in that.
void placeInInstrument(Control& control, const std::string& name, const document::Node& definition,
                       const document::Node& root);

}  // namespace uisfx::studio
