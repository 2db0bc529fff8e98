#pragma once

#include <uisfx/recipe/document.hpp>

#include <string>
#include <string_view>

// Changes to a YAML file's text that leave every other byte where it is. Paths read
// "instruments.bell.layers[0].gain". Each change returns the new text, or throws Error.
namespace uisfx::studio {

/// Throws InvalidFile.
recipe::Document parseYaml(const std::filesystem::path& file, std::string_view text);

/// Null if there is none.
const recipe::Node* nodeAt(const recipe::Node& root, std::string_view path);

/// Replaces a scalar, at its anchor if it has one, or adds it with the maps that lead to it.
std::string withScalar(const recipe::Node& root, std::string_view path, std::string_view text);

/// Adds a list or map of another file, with its aliases spelled out and its samples still found.
std::string withCopy(const recipe::Node& root, std::string_view path, const recipe::Node& original);

/// Renames the last key of `path`, which must exist.
std::string withKeyRenamed(const recipe::Node& root, std::string_view path, std::string_view key);

}  // namespace uisfx::studio
