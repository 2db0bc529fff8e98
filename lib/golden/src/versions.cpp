#include "versions.hpp"

#include <uisfx/export/decode.hpp>
#include <uisfx/export/manifest.hpp>
#include <uisfx/pipeline/packs.hpp>

#include "git_snapshot.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace uisfx::golden {
namespace {

using Path = std::filesystem::path;

std::vector<synth::Sound> readTakes(const Path& folder,
                                    std::span<const exporting::ManifestSound> listed) {
  std::vector<synth::Sound> takes;
  for (const exporting::ManifestSound& sound : listed) {
    const auto& [format, file] = *sound.files.begin();
    if (!exporting::isLossless(format)) {
      throw Error((folder / file.path).string() +
                  " is lossy, so it cannot be compared; render that folder as wav or flac");
    }
    takes.push_back({exporting::readPcm(folder / file.path), sound.loudness, sound.truePeak});
  }
  return takes;
}

void addRendered(Library& library, const Path& folder) {
  const exporting::Manifest manifest = exporting::readManifest(folder);
  PackVersion& pack = library[manifest.pack];
  pack.settings = {manifest.sampleRate, manifest.bits, manifest.channels};
  pack.synth = manifest.synth;
  std::map<std::string, std::vector<exporting::ManifestSound>> byCue;
  for (const exporting::ManifestSound& sound : manifest.sounds) byCue[sound.cue].push_back(sound);
  for (const auto& [name, listed] : byCue) {
    pack.cues[name] = {
        listed.front().about, listed.front().loop, {}, [folder, takes = listed](const auto&) {
          return readTakes(folder, takes);
        }};
  }
}

/// Takes the folder of one pack too.
Library renderedLibrary(const Path& folder) {
  Library library;
  const auto addIfRendered = [&](const Path& candidate) {
    if (std::filesystem::exists(candidate / exporting::kManifestName)) {
      addRendered(library, candidate);
    }
  };
  addIfRendered(folder);
  for (const auto& entry : std::filesystem::directory_iterator(folder)) addIfRendered(entry.path());
  return library;
}

Library recipeLibrary(const Path& folder, int jobs) {
  const recipe::Compiler compiler(pipeline::compilerOptions(folder));
  return libraryOf(
      pipeline::compilePacks(compiler, pipeline::pathsOf(compiler.listFolder()), jobs));
}

Library folderLibrary(const Path& folder, int jobs) {
  Library library = std::filesystem::is_directory(folder / "packs")
                        ? recipeLibrary(folder / "packs", jobs)
                        : renderedLibrary(folder);
  if (library.empty()) library = recipeLibrary(folder, jobs);
  if (library.empty()) throw Error(folder.string() + " holds neither rendered packs nor recipes");
  return library;
}

/// The file that had the pack's name in the earlier packs folder, if any did.
std::optional<Path> earlierFileOf(const recipe::Pack& pack,
                                  const recipe::CompilerOptions& earlier) {
  try {
    const recipe::PackFile file = recipe::Compiler(earlier).find(pack.name);
    return file.builtIn ? std::nullopt : std::optional(file.path);
  } catch (const Error&) {
    return std::nullopt;
  }
}

Library gitLibrary(const std::string& revision, const Selection& selection,
                   std::span<const recipe::Pack> packs) {
  recipe::CompilerOptions options = pipeline::compilerOptions(selection.packsFolder);
  Path inside = ".";
  if (!selection.packs.empty() && !packs.front().builtIn) {
    inside = packs.front().file.parent_path();
  } else if (std::filesystem::is_directory(options.packsFolder)) {
    inside = options.packsFolder;
  }
  const GitSnapshot snapshot(inside, revision);
  options.packsFolder = snapshot.locate(options.packsFolder).value_or(options.packsFolder);
  // The built-in packs have an earlier version only in a repository that tracks them.
  const Path earlierBuiltIn = snapshot.locate(options.builtInFolder).value_or(Path());
  const bool tracksBuiltIn = std::filesystem::is_directory(earlierBuiltIn);
  if (tracksBuiltIn) options.builtInFolder = earlierBuiltIn;

  std::vector<std::string> files;
  if (selection.packs.empty()) files = pipeline::pathsOf(recipe::Compiler(options).listFolder());
  for (const recipe::Pack& pack : packs) {
    const Path file =
        pack.builtIn && !tracksBuiltIn ? pack.file : snapshot.locate(pack.file).value_or(pack.file);
    if (std::filesystem::exists(file)) {
      files.push_back(file.string());
    } else if (const auto renamed = earlierFileOf(pack, options)) {
      files.push_back(renamed->string());
    }
  }
  for (bool fetched = true; fetched;) {
    fetched = false;
    const recipe::Compiler trial(options);
    for (const std::string& file : files) fetched |= snapshot.fetch(trial.tryCompile(file).files);
  }
  try {
    return libraryOf(pipeline::compilePacks(recipe::Compiler(options), files, selection.jobs));
  } catch (const Error& error) {
    throw Error("the recipes of " + revision + " do not compile:\n" +
                snapshot.respell(error.what()));
  }
}

}  // namespace

Library libraryOf(std::span<const recipe::Pack> packs) {
  Library library;
  for (const recipe::Pack& pack : packs) {
    PackVersion& version = library[pack.name];
    for (const recipe::Cue& cue : pack.cues) {
      version.cues[cue.name] = {cue.about, cue.isLoop(), cue.takes,
                                [plans = cue.takes](const synth::RenderSettings& settings) {
                                  return synth::renderTakes(plans, settings);
                                }};
    }
  }
  return library;
}

Library earlierLibrary(const std::string& against, const Selection& selection,
                       std::span<const recipe::Pack> packs) {
  Library library = std::filesystem::is_directory(against) ? folderLibrary(against, selection.jobs)
                                                           : gitLibrary(against, selection, packs);
  if (selection.packs.empty()) return library;
  std::erase_if(library, [&](const auto& earlier) {
    return std::none_of(packs.begin(), packs.end(),
                        [&](const recipe::Pack& pack) { return pack.name == earlier.first; });
  });
  return library;
}

}  // namespace uisfx::golden
