#pragma once

#include <uisfx/document/document.hpp>

#include <optional>
#include <string>
#include <string_view>

// Finds a value again in another version of its file. The items of a list have no names, so they
// are known by what they hold.
namespace uisfx::studio {

/// The same for every spelling of one value, such as 0.1s and 100 ms.
std::string meaningOf(std::string_view scalar);

/// The same for nodes that differ only in layout, order of keys, or units.
std::string contentOf(const document::Node* node);

/// Where the value at `path` under `before`, written or not, is under `now`. Nothing if it has
/// changed, if a key that excludes it has, or if there is any doubt about which item holds it.
std::optional<std::string> tracePath(const document::Node& before, const document::Node& now,
                                     std::string_view path);

}  // namespace uisfx::studio
