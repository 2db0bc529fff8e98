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

/// The first line of a new recipe, which points editors to the schema beside it.
inline constexpr std::string_view kSchemaComment =
    "# yaml-language-server: $schema=./pack.schema.json\n";

/// Throws Error unless a pack can be made at `file`, with the file's name.
void requireNewPack(const std::filesystem::path& file);

/// What `extends` says in `file` for a name, or for a path from the working folder.
std::string extendsText(const std::filesystem::path& file, const std::string& parent);

/// Never overwrites.
StartedPack writeSchemaBeside(const std::filesystem::path& file);

/// Writes a recipe, and the schema beside it. Throws Error if the recipe exists.
StartedPack createPack(const std::filesystem::path& file, std::string_view text);

/// Writes a short commented pack that extends `parent`, and beside it the schema that it points
/// editors to, so that completion also works offline and for whoever else opens the folder.
/// Never overwrites. Throws Error.
StartedPack startPack(const Compiler& compiler, const std::filesystem::path& file,
                      const std::string& parent);

/// Throws an Error that says how to use the file, if it is a recording in any common format.
/// `expected` is what belongs in its place, such as "a recipe".
void refuseRecording(const std::filesystem::path& file, std::string_view expected);

}  // namespace uisfx::recipe
