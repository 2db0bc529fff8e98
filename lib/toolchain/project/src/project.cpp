#include <uisfx/platform/files.hpp>
#include <uisfx/project/project.hpp>
#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/listing.hpp>

#include "project_table.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace uisfx::project {
namespace {

namespace fs = std::filesystem;
using document::Node;

fs::path pathBeside(const fs::path& file, std::string_view path) {
  while (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
  if (path.starts_with("./")) path.remove_prefix(path.find_first_not_of('/', 1));
  return file.parent_path() / path;
}

Output outputOf(const fs::path& file, const Node& key, const OutputSpec& spec) {
  Output output{.name = std::string(key.text),
                .where = key.where(),
                .folder = pathBeside(file, spec.out),
                .target = spec.target,
                .formats = spec.formats,
                .settings = {spec.rate, spec.bits, spec.channels.value_or(0)},
                .quality = spec.quality,
                .prune = spec.prune};
  for (const auto& [pack, node] : spec.packs) {
    output.packs.push_back(
        {recipe::looksLikePath(pack) ? (file.parent_path() / pack).string() : pack, node->where()});
  }
  for (const auto& [glob, node] : spec.cues) output.cues.push_back({glob, node->where()});
  return output;
}

/// A newer file's other mistakes may be none.
void refuseNewerFormat(const Node& root) {
  const Node* format = root.find("format");
  if (format == nullptr ||
      parseQuantity(format->text, document::Unit::Plain).value_or(0) <= kProjectFormat)
    return;
  throw document::InvalidFile(
      {{.message = fmt::format("this project file is in format {}, and this uisfx reads only "
                               "format {}; install a newer uisfx",
                               format->text, kProjectFormat),
        .where = format->where()}});
}

std::optional<fs::path> projectFileIn(const fs::path& folder) {
  std::optional<fs::path> found;
  for (const char* name : {"uisfx.yaml", "uisfx.yml"}) {
    const fs::path file = folder / name;
    if (!recipe::isProjectFile(file)) continue;
    if (found)
      throw Error("both " + found->string() + " and " + file.string() +
                  " exist; remove or rename one");
    found = file;
  }
  return found;
}

}  // namespace

std::vector<std::string> Project::namedPacks() const {
  std::vector<std::string> packs;
  for (const Output& output : outputs) {
    for (const Mention& pack : output.packs) {
      if (std::ranges::count(packs, pack.text) == 0) packs.push_back(pack.text);
    }
  }
  return packs;
}

Project parseProject(const fs::path& file, std::string_view bytes) {
  document::Diagnostics diagnostics;
  const auto parsed = document::Document::parse(file, bytes, diagnostics);
  const Node& root = parsed.root();
  refuseNewerFormat(root);
  ProjectSpec spec;
  if (!projectType().read(diagnostics, root, spec) || diagnostics.failed()) {
    throw document::InvalidFile(diagnostics.sorted());
  }
  Project project{file, pathBeside(file, spec.packs), pathBeside(file, spec.golden)};
  if (const Node* outputs = root.find("outputs")) {
    for (const auto& [key, value] : outputs->entries) {
      project.outputs.push_back(outputOf(file, *key, spec.outputs.at(std::string(key->text))));
    }
  }
  return project;
}

std::optional<Project> findProject() {
  std::error_code gone;
  const fs::path here = fs::current_path(gone);
  fs::path folder;
  for (auto levels = std::distance(here.begin(), here.end()); levels > 0;
       --levels, folder /= "..") {
    if (const auto file = projectFileIn(folder)) {
      return parseProject(*file, readFile(*file, document::kLargestFile));
    }
  }
  return std::nullopt;
}

}  // namespace uisfx::project
