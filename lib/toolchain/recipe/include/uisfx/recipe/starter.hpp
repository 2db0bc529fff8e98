#pragma once

#include <uisfx/recipe/compiler.hpp>

#include <filesystem>
#include <string>

namespace uisfx::recipe {

/// The JSON Schema of a pack, as schemas/pack.schema.json holds it.
std::string packSchema();

struct StartedPack {
  std::filesystem::path schema;
  bool wroteSchema = false;
  bool staleSchema = false;  ///< One was there already, and is not this version's.
};

/// Writes a short commented pack that extends `parent`, and beside it the schema that it points
/// editors to, so that completion also works offline and for whoever else opens the folder.
/// Never overwrites. Throws Error.
StartedPack startPack(const Compiler& compiler, const std::filesystem::path& file,
                      const std::string& parent);

/// Throws an Error that says how to use the file, if it is a recording in any common format.
/// `expected` is what belongs in its place, such as "a recipe".
void refuseRecording(const std::filesystem::path& file, std::string_view expected);

}  // namespace uisfx::recipe
