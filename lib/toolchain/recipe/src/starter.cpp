#include <uisfx/core/names.hpp>
#include <uisfx/document/text.hpp>
#include <uisfx/platform/file_names.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/starter.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "recipe_files.hpp"

namespace uisfx::recipe {
namespace {

constexpr std::string_view kSchemaFile = "pack.schema.json";

constexpr std::string_view kStarter = R"({schema}pack: {name}
extends: {parent}
about: {about}

## To see what makes a cue, and where each of its values is set:
##   uisfx-recipe explain {file} {cue}
## To try a block below, uncomment it.

## An instrument is layers of sources. Give yours an inherited name to replace that one:
## {instruments}.
## To alter one instead: default: {{like: default, change: {{0: {{gain: -3dB}}}}}}
# instruments:
#   chime:
#     layers:
#       - modal:
#           modes:
#             - {{ratio: 1, decay: 450ms}}
#             - {{ratio: 2.76, gain: -10dB, decay: 160ms}}
#         envelope: {{attack: 2ms}}

## Rules change many cues at once, in order, after the inherited rules.
# arrange:
#   - {{transpose: -2st}}
#   - {{when: {{category: {category}}}, instrument: chime}}

## Change single cues, or add your own.
# cues:
#   {cue}: {{stretch: 1.2}}
#   my-cue: {{like: {cue}, transpose: +5st, stretch: 0.7}}
)";

std::string starterText(const std::filesystem::path& file, const std::string& extends,
                        const Pack& parent) {
  std::set<std::string> instruments;
  for (const Cue& cue : parent.cues) {
    for (const InstrumentOrigin& each : cue.origin.instruments) instruments.insert(each.name);
  }
  const auto prominent = std::ranges::find(parent.cues, "prominent", &Cue::level);
  const Cue& example = prominent == parent.cues.end() ? parent.cues.front() : *prominent;
  return fmt::format(
      fmt::runtime(kStarter), fmt::arg("schema", kSchemaComment),
      fmt::arg("name", yamlScalar(file.stem().string())), fmt::arg("parent", yamlScalar(extends)),
      fmt::arg("about", "Based on " + parent.name + "."),
      fmt::arg("file", printable((file.is_relative() ? file : file.filename()).string())),
      fmt::arg("cue", example.name), fmt::arg("category", example.category),
      fmt::arg("instruments", fmt::format("{}", fmt::join(instruments, ", "))));
}

}  // namespace

std::string packSchema() { return toJsonSchema(packShape(), "A uisfx pack"); }

void requireNewPack(const std::filesystem::path& file) {
  const std::string name = file.stem().string();
  if (!isValidName(name) || name == "catalog") {
    throw Error(quote(name) +
                " cannot be a pack's name; use up to 64 lower-case letters, digits, "
                "- and _, and not 'catalog'");
  }
  if (const auto why = whyUnportable(file.filename().string())) {
    throw Error(quote(name) + " cannot be a pack's name: " + *why);
  }
  if (const auto taken = recipeIn(file.parent_path(), name)) {
    throw Error(taken->string() + " exists already, and was left as it is");
  }
}

std::string extendsText(const std::filesystem::path& file, const std::string& parent) {
  if (!looksLikePath(parent)) return parent;
  const std::string path =
      identityOf(parent).lexically_relative(identityOf(file).parent_path()).string();
  return looksLikePath(path) ? path : "./" + path;
}

StartedPack writeSchemaBeside(const std::filesystem::path& file) {
  StartedPack started{file.parent_path() / kSchemaFile};
  const std::string schema = packSchema();
  started.wroteSchema = createFile(started.schema, schema);
  if (!started.wroteSchema) {
    std::string existing = readFile(started.schema, kLargestFile);
    std::erase(existing, '\r');
    started.staleSchema = existing != schema;
  }
  return started;
}

StartedPack createPack(const std::filesystem::path& file, std::string_view text) {
  if (!createFile(file, text)) {
    throw Error(file.string() + " exists already, and was left as it is");
  }
  return writeSchemaBeside(file);
}

StartedPack startPack(const Compiler& compiler, const std::filesystem::path& file,
                      const std::string& parent) {
  requireNewPack(file);
  const Pack base = compiler.compile(parent);
  return createPack(file, starterText(file, extendsText(file, parent), base));
}

}  // namespace uisfx::recipe
