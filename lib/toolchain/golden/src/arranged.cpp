#include "arranged.hpp"

#include <uisfx/codec/sha256.hpp>
#include <uisfx/pipeline/packs.hpp>

#include <map>
#include <set>
#include <utility>

namespace uisfx::golden {
namespace {

bool matchesGolden(const recipe::Cue& cue, const GoldenFile& golden) {
  synth::TakeRenderer renderer(golden.settings);
  int take = 0;
  for (const synth::Plan& plan : cue.takes) {
    const Entry* known = golden.find({cue.name, ++take});
    if (known != nullptr && known->pcmSha256 != codec::pcmSha256(renderer.render(plan).pcm)) {
      return false;
    }
  }
  return true;
}

}  // namespace

std::vector<std::string> cuesMatchingIfArranged(const recipe::Pack& pack, const GoldenFile& golden,
                                                std::span<const SoundChange> changes,
                                                const Selection& selection) {
  std::set<std::string_view> changed;
  for (const SoundChange& change : changes) {
    if (change.kind() == ChangeKind::Changed) changed.insert(change.entry().cue);
  }
  if (changed.empty()) return {};
  recipe::CompilerOptions options = pipeline::compilerOptions(selection.packsFolder);
  options.arrangeEveryCue = true;
  const auto arranged = recipe::Compiler(std::move(options)).tryCompile(pack.file.string()).pack;
  if (!arranged) return {};

  std::map<std::string_view, const recipe::Cue*> asWritten;
  for (const recipe::Cue& cue : pack.cues) asWritten[cue.name] = &cue;
  std::vector<std::string> names;
  for (const recipe::Cue& cue : arranged->cues) {
    if (changed.contains(cue.name) && cue.takes != asWritten.at(cue.name)->takes &&
        matchesGolden(cue, golden)) {
      names.push_back(cue.name);
    }
  }
  return names;
}

}  // namespace uisfx::golden
