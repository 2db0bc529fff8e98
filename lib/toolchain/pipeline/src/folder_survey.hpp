#pragma once

#include <uisfx/export/target.hpp>

#include <filesystem>
#include <set>
#include <string>
#include <vector>

// What an output folder holds, found without its ledgers if need be. Paths are relative to it.
namespace uisfx::pipeline {

/// The packs that have a ledger or an index there. A name is as near as the index's path tells.
std::vector<std::string> packsRenderedIn(const std::filesystem::path& folder,
                                         const exporting::Target& target);

/// The files of a pack that are as the tool wrote them.
std::set<std::string> ownFilesOf(const std::filesystem::path& folder, const std::string& pack,
                                 const exporting::Target& target);

/// Sounds that are named and encoded as this pack's would be, but are not among those `known` or
/// those of any other pack. With no ledger, that is all there is to tell a leftover by.
std::set<std::string> unlistedSoundsOf(const std::filesystem::path& folder, const std::string& pack,
                                       const exporting::Target& target,
                                       const std::set<std::string>& known);

}  // namespace uisfx::pipeline
