#pragma once

#include <string_view>

namespace uisfx::recipe {

/// What becomes of a model's key in a cue that is `like` it.
enum class FromModel {
  Inherited,  ///< The cue starts with the model's value, and its own replaces that.
  Combined,   ///< Intervals add, and factors multiply.
  Ignored,    ///< It is the model's meaning, and not its sound.
};

FromModel fromModel(std::string_view cueKey);

}  // namespace uisfx::recipe
