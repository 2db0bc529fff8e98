#pragma once

#include <uisfx/bank/bank.hpp>
#include <uisfx/core/audio.hpp>
#include <uisfx/engine/pack.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace uisfx::loader {

/// A pack, and the means to get its sounds.
struct Source {
  engine::PackInfo info;
  /// Gives the takes of one of `info`'s cues at the rate asked for, or throws Error. It may be
  /// called from several threads at once.
  std::function<std::vector<Audio>(const std::string& cue, int sampleRate)> load;
};

/// A folder that uisfx-render wrote, such as dist/minimal. Reads its manifest now and its sounds
/// when they are asked for. Throws Error.
Source openFolder(const std::filesystem::path& folder);

/// Synthesizes each cue when it is asked for.
Source sourceOf(bank::Bank bank);

/// A file that `uisfx-render --target bank` wrote, such as dist/minimal.uisfx. Throws Error.
Source openBank(const std::filesystem::path& file);

}  // namespace uisfx::loader
