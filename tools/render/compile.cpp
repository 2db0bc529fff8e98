#include <uisfx/pipeline/packs.hpp>
#include <uisfx/platform/file_names.hpp>

#include "render.hpp"

#include <algorithm>

namespace uisfx::render {
namespace {

void requireMatches(std::span<const recipe::Pack> packs, std::span<const project::Mention> globs) {
  for (const project::Mention& glob : globs) {
    try {
      pipeline::selectCues(packs, std::span(&glob.text, 1));
    } catch (const Error& error) {
      throw document::InvalidFile({{.message = error.what(), .where = glob.where}});
    }
  }
}

}  // namespace

recipe::Pack withHeldCues(recipe::Pack pack, const Request& request) {
  std::vector<std::string> globs;
  globs.reserve(request.cues.size());
  for (const project::Mention& glob : request.cues) globs.push_back(glob.text);
  std::erase_if(pack.cues,
                [&](const recipe::Cue& cue) { return !pipeline::isSelected(globs, cue.name); });
  return pack;
}

std::vector<std::vector<recipe::Pack>> compileJob(const Job& job) {
  const Request& first = job.requests.front();
  const recipe::Compiler compiler(first.compiler);
  std::vector<std::vector<recipe::Pack>> compiled;
  for (const Request& request : job.requests) {
    auto& packs =
        compiled.emplace_back(pipeline::compilePacks(compiler, request.packs, request.output.jobs));
    // Of fewer packs than the output has, a glob may well match nothing.
    if (request.packsOfFolder) requireMatches(packs, request.cues);
    for (recipe::Pack& pack : packs) pack = withHeldCues(std::move(pack), request);
  }
  for (const std::string& glob : first.output.cues) {
    const auto hasMatch = [&](const std::vector<recipe::Pack>& packs) {
      return std::ranges::any_of(packs, [&](const recipe::Pack& pack) {
        return std::ranges::any_of(
            pack.cues, [&](const recipe::Cue& cue) { return matchesGlob(glob, cue.name); });
      });
    };
    // Selecting from the first output's packs words the error.
    if (std::ranges::none_of(compiled, hasMatch))
      pipeline::selectCues(compiled.front(), std::span(&glob, 1));
  }
  return compiled;
}

std::vector<pipeline::PackToExport> wholeExportOf(std::span<const recipe::Pack> packs) {
  std::vector<pipeline::PackToExport> toExport;
  toExport.reserve(packs.size());
  for (const recipe::Pack& pack : packs) toExport.push_back({&pack});
  return toExport;
}

}  // namespace uisfx::render
