#pragma once

#include <uisfx/document/text_file.hpp>
#include <uisfx/export/target.hpp>
#include <uisfx/synth/render.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// uisfx.yaml. Its paths are given here as they are reached from the working folder.
namespace uisfx::project {

/// A pack or a glob, and where the file has it, for errors that only the recipes can show.
struct Mention {
  std::string text;
  document::Location where;
};

struct Output {
  std::string name;
  document::Location where;
  std::filesystem::path folder;
  std::vector<Mention> packs;  ///< Names or files. Empty: the packs folder's.
  std::vector<Mention> cues;   ///< Globs. Empty: every cue.
  const exporting::Target* target = exporting::targets().data();
  std::vector<codec::Format> formats;  ///< Empty: the target's default.
  synth::RenderSettings settings;
  double quality = codec::kDefaultQuality;
  bool prune = false;
};

struct Project {
  std::filesystem::path file;
  std::filesystem::path packsFolder;
  std::filesystem::path goldenFolder;
  std::vector<Output> outputs;  ///< In the file's order.

  /// The packs that its outputs name, which need not be in the packs folder.
  std::vector<std::string> namedPacks() const;
};

/// Throws InvalidFile.
Project parseProject(const std::filesystem::path& file, std::string_view bytes);

/// The nearest project file, from the working folder upwards. Throws InvalidFile or Error.
std::optional<Project> findProject();

/// The JSON Schema of a project file, as schemas/project.schema.json holds it.
std::string projectSchema();

}  // namespace uisfx::project
