#pragma once

#include <uisfx/synth/render.hpp>

#include <CLI/App.hpp>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

// Flags that mean the same in every tool. Each returns its option, for ->required() and the like.
namespace uisfx::cli {

/// For ->transform(). Also drops leading zeros, which CLI11 would read as octal.
CLI::Validator wholeNumber(int low, int high);

CLI::Option* addPackFlag(CLI::App& command, std::vector<std::string>& packs);
CLI::Option* addPackFlag(CLI::App& command, std::string& pack);
/// --packs. Without it `folder` is the project's, or else stays empty, meaning ./packs.
CLI::Option* addPacksFolderFlag(CLI::App& command, std::filesystem::path& folder);
CLI::Option* addCueFlag(CLI::App& command, std::vector<std::string>& globs);
CLI::Option* addJobsFlag(CLI::App& command, int& jobs);
CLI::Option* addJsonFlag(CLI::App& command, bool& json);
CLI::Option* addRateFlag(CLI::App& command, int& sampleRate);
/// --speaker: `phone` or a frequency. With `orFull`, the word `full` leaves `cutoff` unset.
CLI::Option* addSpeakerFlag(CLI::App& command, std::optional<Hertz>& cutoff, bool orFull);

/// --rate, --bits and --channels.
void addRenderFlags(CLI::App& command, synth::RenderSettings& settings);

}  // namespace uisfx::cli
