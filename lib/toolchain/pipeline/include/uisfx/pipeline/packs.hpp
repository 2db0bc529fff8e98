#pragma once

#include <uisfx/recipe/compiler.hpp>
#include <uisfx/recipe/pack.hpp>
#include <uisfx/synth/render.hpp>

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

// From the names a user typed to packs and cues. `jobs` is a number of threads, or 0 for one a
// core.
namespace uisfx::pipeline {

/// An empty `packsFolder` means the default, ./packs.
recipe::CompilerOptions compilerOptions(const std::filesystem::path& packsFolder);

/// The recipe or rendered folder that `pack` leads to from the folder `base`; nothing for a name.
std::optional<std::filesystem::path> pathMeantBy(const std::string& pack,
                                                 const std::filesystem::path& base = {});

enum class PackSet {
  None,
  Folder,  ///< The packs folder's.
  All,     ///< Those, and the built-in packs that they do not hide.
};

/// Which packs a command works on.
struct PackChoice {
  std::vector<std::string> named;  ///< Names or files.
  PackSet also = PackSet::None;
  PackSet byDefault = PackSet::None;  ///< If nothing else is asked for.
};

/// Names and files, as compilePacks() and Watcher take them. There may be none.
std::vector<std::string> choosePacks(const recipe::Compiler& compiler, const PackChoice& choice);

/// The files' paths, as compilePacks() and Watcher take them.
std::vector<std::string> pathsOf(std::span<const recipe::PackFile> files);

/// Compiles names or files in parallel, keeping their order and dropping repeats. Throws one
/// InvalidFile with the errors of all of them, or Error if one is unknown or two share a name.
std::vector<recipe::Pack> compilePacks(const recipe::Compiler& compiler,
                                       std::span<const std::string> packs, int jobs = 0);

/// Sorted, and without the repeats of packs that share a file.
std::vector<document::Diagnostic> warningsOf(std::span<const recipe::Pack> packs);

/// Throws Error if writing to `output` would replace a recipe or recording that the pack is made
/// from.
void refuseToOverwriteSource(const recipe::Pack& pack, const std::filesystem::path& output);

/// Points into the packs that it was selected from.
struct SelectedCue {
  const recipe::Pack* pack;
  const recipe::Cue* cue;
};

/// Whether a cue's name matches any of the globs. With no globs, every name does.
bool isSelected(std::span<const std::string> globs, const std::string& cue);

/// The cues that match, pack by pack. Throws Error, with the nearest name, if a glob matches none.
std::vector<SelectedCue> selectCues(std::span<const recipe::Pack> packs,
                                    std::span<const std::string> globs = {});

}  // namespace uisfx::pipeline
