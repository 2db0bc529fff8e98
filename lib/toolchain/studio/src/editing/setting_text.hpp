#pragma once

#include <string>
#include <string_view>

#include "editing/controls.hpp"

namespace uisfx::studio {

/// Whether it is written as a note's name, such as F#5.
bool isNoteName(const recipe::Setting& setting);

/// `number`, held to the setting's range, in the unit that the setting is written in.
std::string spellNumber(const recipe::Setting& setting, double number);

/// What a user typed for the setting, where a bare number takes the unit that it is written in.
/// Throws Error unless it is one of its choices or a quantity of its kind.
std::string spellTyped(const Control& setting, std::string_view typed);

}  // namespace uisfx::studio
