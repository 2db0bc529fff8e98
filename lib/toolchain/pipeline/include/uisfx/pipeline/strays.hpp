#pragma once

#include <uisfx/pipeline/export.hpp>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

// The files of packs that an output folder is no longer meant to hold.
namespace uisfx::pipeline {

/// Those that uisfx-render wrote for this target and for packs other than `kept`, and that nobody
/// has edited. With `prune`, unless it is a `dryRun`, it also removes them. Throws Error.
std::vector<std::filesystem::path> sweepOtherPacks(const std::set<std::string>& kept,
                                                   const ExportOptions& options);

}  // namespace uisfx::pipeline
