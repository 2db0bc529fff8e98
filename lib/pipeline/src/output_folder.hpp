#pragma once

#include <uisfx/core/files.hpp>
#include <uisfx/export/target.hpp>

#include <filesystem>
#include <functional>
#include <mutex>
#include <set>
#include <span>

namespace uisfx::pipeline {

/// The output folder, held against other renders for as long as this lives.
class OutputFolder {
 public:
  /// Creates the folder, and calls `onWaiting` if it has to wait for it.
  OutputFolder(std::filesystem::path path, const std::function<void()>& onWaiting);
  ~OutputFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Creates a folder inside it and clears what killed runs left there. Call it before writing to
  /// that folder; only the first call does anything. Thread-safe.
  void prepare(const std::filesystem::path& folder);

  /// For a flat target: throws Error if a sound would take the name of a file that an earlier run
  /// wrote for another pack or, unless pruning, in another format.
  void checkEarlierNames(const exporting::Target& target,
                         std::span<const exporting::PackContent> packs, bool prune) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
  std::mutex mutex_;
  std::set<std::string> prepared_;
};

}  // namespace uisfx::pipeline
