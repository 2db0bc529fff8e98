#pragma once

#include <uisfx/pipeline/export.hpp>

#include <filesystem>
#include <set>
#include <span>
#include <string>
#include <vector>

// The files of packs that an output folder is no longer meant to hold.
namespace uisfx::pipeline {

/// Those that uisfx-render wrote for this target and for packs other than `kept`, and that nobody
/// has edited, except the recordings of `packs`. With `prune`, unless it is a `dryRun`, it also
/// removes them. Throws Error.
std::vector<std::filesystem::path> sweepOtherPacks(const std::set<std::string>& kept,
                                                   std::span<const PackToExport> packs,
                                                   const ExportOptions& options);

}  // namespace uisfx::pipeline
