#pragma once

#include <uisfx/platform/files.hpp>

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace uisfx {

/// Keeps other holders out of a folder, which it creates, for as long as it lives. It leaves no
/// file behind, however the process ends.
class FolderLock {
 public:
  /// Waits for its turn, and calls `onWaiting` before it has to.
  explicit FolderLock(const std::filesystem::path& folder,
                      const std::function<void()>& onWaiting = {});

  /// The folders that it had to create.
  const std::vector<std::filesystem::path>& created() const { return created_; }

 private:
  std::optional<Descriptor> folder_;
  std::vector<std::filesystem::path> created_;
};

}  // namespace uisfx
