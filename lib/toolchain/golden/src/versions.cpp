#include "versions.hpp"

#include <uisfx/codec/decode.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "git_packs.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace uisfx::golden {
namespace {

using Path = std::filesystem::path;

synth::Sound readTake(const Path& folder, const exporting::ManifestSound& sound) {
  const auto& [format, file] = *sound.files.begin();
  if (!codec::isLossless(format)) {
    throw Error((folder / file.path).string() +
                " is lossy, so it cannot be compared; render that folder as wav or flac");
  }
  return {codec::readPcm(folder / file.path), sound.loudness, sound.truePeak};
}

/// `takes` must outlive the result.
template <class Take, class Make>
NextTake inTurn(const std::vector<Take>& takes, Make make) {
  return [&takes, make, next = std::size_t{0}]() mutable -> std::optional<synth::Sound> {
    if (next == takes.size()) return std::nullopt;
    return make(takes[next++]);
  };
}

void addRendered(PackVersions& library, const Path& folder) {
  const exporting::Manifest manifest = exporting::readManifest(folder);
  PackVersion& pack = library[manifest.pack];
  pack.settings = {manifest.sampleRate, manifest.bits, manifest.channels};
  pack.synth = manifest.synth;
  std::map<std::string, std::vector<exporting::ManifestSound>> byCue;
  for (const exporting::ManifestSound& sound : manifest.sounds) byCue[sound.cue].push_back(sound);
  for (const auto& [name, listed] : byCue) {
    const exporting::ManifestSound& first = listed.front();
    const auto open = [folder, takes = listed](const synth::RenderSettings&) {
      return inTurn(takes, [&](const auto& take) { return readTake(folder, take); });
    };
    pack.cues[name] = {first.about, first.loop, {}, open};
    pack.playback.cues[name] = {first.category, first.loop, first.rules};
  }
  pack.playback.mix = manifest.mix;
}

/// Takes the folder of one pack too.
PackVersions renderedLibrary(const Path& folder) {
  PackVersions library;
  const auto addIfRendered = [&](const Path& candidate) {
    if (std::filesystem::exists(candidate / exporting::kManifestName)) {
      addRendered(library, candidate);
    }
  };
  addIfRendered(folder);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) addIfRendered(entry.path());
  return library;
}

/// A folder's recipes, with the earlier selves in `checkout` of the packs that live outside it.
PackVersions recipeLibrary(const Path& folder, const Path& checkout,
                           std::span<const recipe::Pack> packs, int jobs) {
  const recipe::Compiler compiler(pipeline::compilerOptions(folder));
  PackVersions library =
      libraryOf(pipeline::compilePacks(compiler, pipeline::pathsOf(compiler.listFolder()), jobs));
  std::vector<std::string> others;
  for (const recipe::Pack& pack : packs) {
    if (library.contains(pack.name) || pack.builtIn) continue;
    const Path relative =
        std::filesystem::absolute(pack.file).lexically_normal().lexically_relative(
            std::filesystem::current_path());
    if (*relative.begin() != ".." && std::filesystem::exists(checkout / relative)) {
      others.push_back((checkout / relative).string());
    }
  }
  library.merge(libraryOf(pipeline::compilePacks(compiler, others, jobs)));
  if (library.empty()) return library;
  for (const recipe::Pack& pack : packs) {
    if (pack.builtIn) library.merge(libraryOf({&pack, 1}));
  }
  return library;
}

PackVersions folderLibrary(const Path& folder, std::span<const recipe::Pack> packs, int jobs) {
  PackVersions library = std::filesystem::is_directory(folder / "packs")
                             ? recipeLibrary(folder / "packs", folder, packs, jobs)
                             : renderedLibrary(folder);
  if (library.empty()) library = recipeLibrary(folder, folder, packs, jobs);
  if (library.empty()) throw Error(folder.string() + " holds neither rendered packs nor recipes");
  return library;
}

}  // namespace

PackVersions libraryOf(std::span<const recipe::Pack> packs) {
  PackVersions library;
  for (const recipe::Pack& pack : packs) {
    PackVersion& version = library[pack.name];
    version.playback = playbackOf(pack);
    for (const recipe::Cue& cue : pack.cues) {
      const auto open = [plans = cue.takes](const synth::RenderSettings& settings) {
        return inTurn(plans, [renderer = synth::TakeRenderer(settings)](const auto& plan) mutable {
          return renderer.render(plan);
        });
      };
      version.cues[cue.name] = {cue.about, cue.isLoop(), cue.takes, open};
    }
  }
  return library;
}

PackVersions earlierLibrary(const std::string& against, const Selection& selection,
                            const SelectedPacks& selected,
                            std::vector<document::Diagnostic>& warnings) {
  const std::vector<recipe::Pack>& packs = selected.packs;
  PackVersions library = std::filesystem::is_directory(against)
                             ? folderLibrary(against, packs, selection.jobs)
                             : libraryOf(packsAtRevision(against, selection, selected, warnings));
  if (selection.packs.empty()) return library;
  std::erase_if(library, [&](const auto& earlier) {
    return std::none_of(packs.begin(), packs.end(),
                        [&](const recipe::Pack& pack) { return pack.name == earlier.first; });
  });
  return library;
}

}  // namespace uisfx::golden
