#pragma once

#include <uisfx/export/target.hpp>
#include <uisfx/pipeline/export.hpp>
#include <uisfx/platform/folder_lock.hpp>

#include <filesystem>
#include <functional>
#include <mutex>
#include <optional>
#include <set>
#include <span>

namespace uisfx::pipeline {

/// The output folder, held against other renders for as long as this lives.
class OutputFolder {
 public:
  /// Creates the folder, and waits for its turn. In a dry run it never changes or holds anything.
  explicit OutputFolder(const ExportOptions& options);
  /// Removes the folders that it created, if nothing came of them.
  ~OutputFolder();

  const std::filesystem::path& path() const { return path_; }

  /// Creates a folder inside it and clears what killed runs left there. Call it before writing to
  /// that folder; only the first call does anything. Thread-safe.
  void prepare(const std::filesystem::path& folder);

  /// For a flat target: throws Error if a sound would take the name of a file that an earlier run
  /// wrote for another pack.
  void checkOtherPacks(const exporting::Target& target,
                       std::span<const exporting::PackContent> packs) const;

  /// Throws Error if one of these paths differs only in case from what the folder holds.
  void checkCase(std::span<const std::string> paths) const;

 private:
  std::filesystem::path path_;
  std::optional<FolderLock> lock_;
  std::mutex mutex_;
  std::set<std::string> prepared_;
  std::set<std::filesystem::path, std::greater<>> created_;  ///< The deepest first.
};

}  // namespace uisfx::pipeline
