#include "project_table.hpp"

#include <uisfx/document/text.hpp>

#include <fmt/format.h>

#include <utility>

namespace uisfx::project {
namespace {

using namespace document;

constexpr std::size_t kMostOutputs = 100;
constexpr std::size_t kMostWords = 1000;

/// Every checkout reads the file, on any system and with no shell to expand it.
bool checkPath(Diagnostics& diagnostics, const Node& node, const std::string& path) {
  std::string help;
  if (path.empty()) help = "write . for the folder of this file";
  if (contains(path, "\\")) help = "write paths with /";
  if (path.starts_with('~') || path.starts_with('$')) {
    help = "no shell expands it; write the path from the folder of this file";
  }
  if (printable(path) != path) help = "it holds a control character";
  if (help.empty() && !typographyHint(path.substr(0, 3)).empty()) help = typographyHint(path);
  if (!help.empty()) diagnostics.error(node.where(), quote(path) + " cannot be a path", help);
  return help.empty();
}

bool checkBits(Diagnostics& diagnostics, const Node& node, int bits) {
  if (bits % 8 != 0) diagnostics.error(node.where(), "`bits` is 16 or 24");
  return bits % 8 == 0;
}

bool checkOutput(Diagnostics& diagnostics, const Node& node, const OutputSpec& output) {
  for (const char* key : {"formats", "quality", "rate", "bits", "channels"}) {
    const Node* value = node.find(key);
    if (value == nullptr || !output.target->holdsPlans) continue;
    diagnostics.error(
        value->where(),
        fmt::format("the {} target takes no `{}`, because the app synthesizes its sounds",
                    output.target->name, key));
    return false;
  }
  try {
    chooseFormats(*output.target, output.formats, output.rate);
    return true;
  } catch (const Error& error) {
    const Node* formats = node.find("formats");
    diagnostics.error((formats != nullptr ? *formats : node).where(), error.what());
    return false;
  }
}

Type<const exporting::Target*> targetType() {
  std::vector<std::pair<std::string, const exporting::Target*>> options;
  for (const exporting::Target& target : exporting::targets())
    options.emplace_back(target.name, &target);
  return choice(std::move(options));
}

Type<codec::Format> formatType() {
  std::vector<std::pair<std::string, codec::Format>> options;
  options.reserve(codec::kFormats.size());
  for (const codec::Format format : codec::kFormats) options.emplace_back(nameOf(format), format);
  return choice(std::move(options));
}

// clang-format off
Type<ProjectSpec> makeProjectType() {
  const auto path = checked(text(), checkPath);
  const auto output = checked(record<OutputSpec>("output", {
    row("out", &OutputSpec::out, path, "The folder to write to, relative to this file.").required(),
    row("packs", &OutputSpec::packs, list(located(path), 1, kMostWords, true), "Names, or recipes relative to this file. Unset: all in the packs folder."),
    row("cues", &OutputSpec::cues, list(located(text()), 1, kMostWords, true), "Names or globs of the only cues that it holds. Unset: every cue."),
    row("target", &OutputSpec::target, targetType(), "The layout."),
    row("formats", &OutputSpec::formats, list(formatType(), 1, codec::kFormats.size(), true), "Unset: the target's default."),
    row("quality", &OutputSpec::quality, number(0, 10), "Of ogg, opus and mp3: 0 is smallest, 10 best."),
    row("rate", &OutputSpec::rate, integer(8000, 192000), "The sample rate, in hertz."),
    row("bits", &OutputSpec::bits, checked(integer(16, 24), checkBits), "16 or 24 a sample."),
    row("channels", &OutputSpec::channels, optional(integer(1, 2)), "Unset: mono unless a sound's channels differ."),
    row("prune", &OutputSpec::prune, flag(), "Always removes the files of earlier runs that are no longer made."),
  }, {{"folder", "the folder to write to is `out`"}, {"path", "the folder to write to is `out`"}}), checkOutput);
  return record<ProjectSpec>("project", {
    row("format", &ProjectSpec::format, integer(kProjectFormat, kProjectFormat), "The version of the project file's format."),
    row("packs", &ProjectSpec::packs, path, "The packs folder, relative to this file."),
    row("golden", &ProjectSpec::golden, path, "The folder of golden files, relative to this file."),
    row("outputs", &ProjectSpec::outputs, mapOf(output, kMostOutputs), "What uisfx-render writes, by name."),
  }, {{"out", "put it in a named output, as in outputs: {app: {out: dist}}"}});
}
// clang-format on

}  // namespace

const Type<ProjectSpec>& projectType() {
  static const Type<ProjectSpec> type = makeProjectType();
  return type;
}

std::string projectSchema() { return toJsonSchema(*projectType().shape, "A uisfx project"); }

}  // namespace uisfx::project
