#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

namespace uisfx {

/// The file's bytes. Throws Error if it cannot be read or is larger than `maxBytes`.
std::string readFile(const std::filesystem::path& path, std::size_t maxBytes);

/// Makes `path` hold `bytes`, whole or not at all, creating its folder. A file that already holds
/// them is left untouched. Returns whether it wrote; throws Error.
bool writeFile(const std::filesystem::path& path, std::string_view bytes);

}  // namespace uisfx
