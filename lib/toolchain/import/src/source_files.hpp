#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace uisfx::importing {

struct SourceFile {
  std::filesystem::path path;
  bool meantAsSound = false;  ///< The user named it, or it has the extension of an audio file.
};

/// The files among `sources` and under the folders there, each once and in a fixed order, without
/// the hidden ones. Throws Error if a source is missing or a folder cannot be read.
std::vector<SourceFile> findSourceFiles(std::span<const std::filesystem::path> sources);

}  // namespace uisfx::importing
