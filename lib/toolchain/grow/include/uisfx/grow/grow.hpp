#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace uisfx::grow {

inline constexpr std::size_t kMostRecordings = 8;

struct Request {
  /// The first that has a clear pitch gives the melody and the key.
  std::vector<std::filesystem::path> recordings;
  std::filesystem::path recipe;  ///< Where it will be, which names the pack and picks its catalog.
  recipe::CompilerOptions compiler;
};

struct GrownPack {
  std::string text;  ///< The YAML.
  std::string key;
  std::size_t cues = 0;
  std::vector<std::string> uses;      ///< What was heard in each recording, and what it became.
  std::vector<std::string> notes;     ///< What was decided that the user might not expect.
  std::vector<std::string> findings;  ///< What lint still reports after the corrections.
};

/// Derives an instrument for each role from the recordings, lints the pack and corrects it. Writes
/// nothing. The same recordings give the same text. Throws Error.
GrownPack growPack(const Request& request);

}  // namespace uisfx::grow
