#pragma once

#include <uisfx/recipe/starter.hpp>

#include <filesystem>
#include <string>

// What `new` and `import` share.
namespace uisfx::cli {

/// The file for a new pack, given a name or a path. Throws Error if a pack has that name already.
std::filesystem::path newPackFile(const std::string& pack, const recipe::CompilerOptions& options);

void reportSchema(const recipe::StartedPack& started);

}  // namespace uisfx::cli
