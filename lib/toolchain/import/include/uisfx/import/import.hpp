#pragma once

#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/starter.hpp>

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace uisfx::importing {

struct Request {
  std::vector<std::filesystem::path> sources;  ///< Files, and folders to search at any depth.
  std::filesystem::path recipe;                ///< The file to make, which names the pack.
  std::string parent;                          ///< The pack that supplies the other cues, if any.
  recipe::CompilerOptions compiler;
  bool groupTakes = true;
  bool skipBad = false;  ///< Leave out the sounds that cannot be used, in place of failing.
  int jobs = 0;
};

struct Report {
  std::filesystem::path folder;  ///< Where the copies are.
  recipe::StartedPack schema;
  std::size_t cues = 0;
  std::size_t knownCues = 0;  ///< Those that the catalog or the parent gave a meaning.
  std::size_t recordings = 0;
  std::vector<std::string> notes;     ///< What was decided that the user might not expect.
  std::vector<std::string> warnings;  ///< Why each sound was skipped.
};

/// Makes a pack of existing sounds: a recipe, and FLAC copies beside it. It changes no file that
/// exists, and writes nothing unless the recipe compiles. Throws Error.
Report importSounds(const Request& request);

}  // namespace uisfx::importing
