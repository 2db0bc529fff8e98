#pragma once

#include <map>
#include <string_view>

namespace uisfx::studio {

/// The contents of the folder page/, by name.
extern const std::map<std::string_view, std::string_view> kPageFiles;

}  // namespace uisfx::studio
