#pragma once

#include <uisfx/document/shape.hpp>

#include <string>
#include <vector>

namespace uisfx::document {

/// Each record that `root` reaches, once, parents first.
std::vector<const Shape*> recordsOf(const Shape& root);

/// A record's title as it stands in a link.
std::string anchorOf(const Shape& record);

}  // namespace uisfx::document
