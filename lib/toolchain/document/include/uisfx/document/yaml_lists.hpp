#pragma once

#include <uisfx/document/document.hpp>

#include <string>
#include <string_view>

namespace uisfx::document {

/// The file's text with `item`, a map in braces, at the end of a list, which is added if it is
/// missing. Throws Error.
std::string withItem(const Node& root, std::string_view path, const std::string& item);

}  // namespace uisfx::document
