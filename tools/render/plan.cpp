#include <uisfx/core/names.hpp>
#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/files.hpp>
#include <uisfx/recipe/listing.hpp>

#include "flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <map>

namespace uisfx::render {
namespace {

using document::quote;
using project::Output;
using project::Project;

/// Each pack's name, and how to compile it.
using NamedPacks = std::vector<std::pair<std::string, std::string>>;

std::vector<std::string> packsOfFlags(const Flags& flags, const recipe::CompilerOptions& options) {
  if (!flags.all) return flags.packs;
  const bool onlyFolder = flags.has("--packs");
  std::vector<std::string> packs = pipeline::choosePacks(
      recipe::Compiler(options),
      {.also = onlyFolder ? pipeline::PackSet::Folder : pipeline::PackSet::All});
  if (packs.empty()) {
    throw Error("there are no packs in " +
                (onlyFolder ? options.packsFolder : options.builtInFolder).string());
  }
  return packs;
}

Request requestOfFlags(const Flags& flags, const recipe::CompilerOptions& options,
                       const std::optional<Project>& project) {
  const std::string otherwise =
      project ? "list `outputs` in " + project->file.string() : "list `outputs` in a uisfx.yaml";
  if (!flags.all && flags.packs.empty()) {
    throw Error("name a pack with --pack NAME, or use --all; 'uisfx-recipe list' shows the packs" +
                (flags.has("--out") ? "" : "\nTo render with no flags, " + otherwise + "."));
  }
  Request request{.compiler = options, .json = flags.json};
  flags.applyTo(request.output);
  request.packs = packsOfFlags(flags, options);
  return request;
}

/// Turns a project's outputs into requests.
class OutputPlanner {
 public:
  OutputPlanner(const Flags& flags, const Project& project, const recipe::CompilerOptions& options)
      : flags_(flags), project_(project), options_(options), compiler_(options) {}

  std::vector<Request> run() {
    for (const Output& output : project_.outputs) packs_.emplace(&output, packsOf(output));
    refuseOverlaps();
    requireKnownNames();
    std::set<std::string> unused;
    for (const std::string& pack : flags_.packs)
      picked_.emplace_back(*unused.insert(nameOfPack(pack)).first, pack);
    std::vector<Request> requests;
    for (const Output& output : project_.outputs) {
      if (!flags_.outputs.empty() && std::ranges::count(flags_.outputs, output.name) == 0) continue;
      for (const auto& [name, pack] : packs_.at(&output)) unused.erase(name);
      Request request = requestOf(output);
      if (request.packs.empty()) continue;
      try {
        flags_.applyTo(request.output);
      } catch (const Error& error) {
        throw Error(fmt::format("in the output {}: {}", quote(output.name), error.what()));
      }
      requests.push_back(std::move(request));
    }
    if (!unused.empty() && flags_.outputs.empty()) {
      throw Error(fmt::format(
          "no output of {} has the pack {}; add it to one, or name a folder with --out DIR",
          project_.file.string(), quote(*unused.begin())));
    }
    return requests;
  }

 private:
  /// A pack that an output gives by its path can be picked by its name too.
  std::string nameOfPack(const std::string& pack) const {
    for (const auto& [output, packs] : packs_) {
      if (std::ranges::count(packs, pack, &NamedPacks::value_type::first) > 0) return pack;
    }
    return recipe::packNameIn(compiler_.find(pack).path);
  }

  NamedPacks packsOf(const Output& output) const {
    NamedPacks packs;
    for (const project::Mention& pack : output.packs) {
      try {
        packs.emplace_back(recipe::packNameIn(compiler_.find(pack.text).path), pack.text);
      } catch (const Error& error) {
        throw document::InvalidFile({{.message = error.what(), .where = pack.where}});
      }
    }
    if (!output.packs.empty()) return packs;
    for (const recipe::PackFile& file : compiler_.listFolder()) {
      packs.emplace_back(recipe::packNameIn(file.path), file.path.string());
    }
    if (!packs.empty()) return packs;
    throw document::InvalidFile(
        {{.message = "there are no packs in " + options_.packsFolder.string(),
          .where = output.where,
          .help = "name this output's `packs`, or set the project's `packs` folder"}});
  }

  /// Each would undo the other, and a check would never pass.
  void refuseOverlaps() const {
    std::multimap<std::string, const Output*> byIndex;
    for (const Output& output : project_.outputs) {
      for (const auto& [name, pack] : packs_.at(&output)) {
        const std::string index = output.target->indexPath(name);
        for (auto [at, end] = byIndex.equal_range(index); at != end; ++at) {
          const Output& other = *at->second;
          if (&other == &output || !sameFile(other.folder / index, output.folder / index)) continue;
          throw document::InvalidFile(
              {{.message = fmt::format("the outputs {} and {} both write {}", quote(other.name),
                                       quote(output.name), (output.folder / index).string()),
                .where = output.where,
                .help = "give each its own `out`",
                .notes = {{"the other is here", other.where}}}});
        }
        byIndex.emplace(index, &output);
      }
    }
  }

  void requireKnownNames() const {
    std::vector<std::string> names;
    names.reserve(project_.outputs.size());
    for (const Output& output : project_.outputs) names.push_back(output.name);
    for (const std::string& name : flags_.outputs) {
      if (std::ranges::count(names, name) > 0) continue;
      throw Error(fmt::format("{} has no output {} (there are {}){}", project_.file.string(),
                              quote(name), fmt::join(names, ", "), didYouMean(name, names)));
    }
    if (flags_.has("--out") && flags_.outputs.size() > 1)
      throw Error("--out takes the place of only one output's folder");
  }

  Request requestOf(const Output& output) const {
    Request request{.name = output.name,
                    .cues = output.cues,
                    .compiler = options_,
                    .output = {.folder = output.folder,
                               .target = output.target,
                               .formats = output.formats,
                               .settings = output.settings,
                               .quality = output.quality,
                               .prune = output.prune},
                    .json = flags_.json};
    if (!flags_.outputs.empty() && (flags_.all || !flags_.packs.empty())) {
      request.packs = packsOfFlags(flags_, options_);
      return request;
    }
    for (const auto& [name, pack] : packs_.at(&output)) {
      if (picked_.empty()) request.packs.push_back(pack);
    }
    for (const auto& [name, pack] : picked_) {
      const auto listed =
          std::ranges::find(packs_.at(&output), name, &NamedPacks::value_type::first);
      if (listed != packs_.at(&output).end())
        request.packs.push_back(recipe::looksLikePath(pack) ? pack : listed->second);
    }
    const bool asWritten =
        std::ranges::none_of(std::array{"--pack", "--packs", "--cue", "--out", "--target"},
                             [&](const char* flag) { return flags_.has(flag); });
    if (asWritten) request.packsOfFolder = packsWrittenTo(output.folder);
    return request;
  }

  std::set<std::string> packsWrittenTo(const std::filesystem::path& folder) const {
    std::set<std::string> names;
    for (const auto& [output, packs] : packs_) {
      if (!sameFile(output->folder, folder)) continue;
      for (const auto& [name, pack] : packs) names.insert(name);
    }
    return names;
  }

  const Flags& flags_;
  const Project& project_;
  const recipe::CompilerOptions& options_;
  recipe::Compiler compiler_;
  std::map<const Output*, NamedPacks> packs_;
  NamedPacks picked_;
};

}  // namespace

Job planJob(const Flags& flags) {
  if (flags.all && !flags.packs.empty()) throw Error("use either --all or --pack, not both");
  const std::optional<Project> project = project::findProject();
  const recipe::CompilerOptions options = pipeline::compilerOptions(
      project && !flags.has("--packs") ? project->packsFolder : flags.packsFolder);
  const bool hasOutputs = project && !project->outputs.empty();
  if (!hasOutputs && !flags.outputs.empty()) {
    throw Error(
        fmt::format("unexpected argument {}: no uisfx.yaml here or above lists outputs; name a "
                    "pack with --pack",
                    quote(flags.outputs.front())));
  }
  Job job{.projectFile = project ? project->file : ""};
  if (hasOutputs && (!flags.outputs.empty() || !flags.has("--out"))) {
    job.requests = OutputPlanner(flags, *project, options).run();
  } else {
    job.requests.push_back(requestOfFlags(flags, options, project));
  }
  return job;
}

}  // namespace uisfx::render
