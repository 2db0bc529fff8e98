#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace uisfx::golden {

/// A temporary folder with a revision's recipes. The repository's index and files are not touched.
class GitSnapshot {
 public:
  /// Throws Error if `inside` is in no repository or that has no such revision.
  GitSnapshot(const std::filesystem::path& inside, const std::string& revision);

  /// Where a path of the working tree is in the snapshot; unset if it is outside the repository.
  std::optional<std::filesystem::path> locate(const std::filesystem::path& path) const;

  /// Checks out those of these snapshot paths that are still missing, and says whether any came.
  /// Recordings are fetched this way, as they are asked for, since a repository may hold many.
  bool fetch(std::span<const std::filesystem::path> paths) const;

  /// `text` with the snapshot's paths spelled as git would: "main:packs/acme.yaml".
  std::string respell(std::string text) const;

 private:
  struct Scratch {
    std::filesystem::path path;
    Scratch();
    ~Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
  };

  std::filesystem::path tree() const { return scratch_.path / "tree"; }
  /// What git prints. Throws Error with its complaint.
  std::string git(std::vector<std::string> arguments, const std::string& input = {}) const;
  void checkOut(const std::string& names) const;

  Scratch scratch_;
  std::filesystem::path root_;
  std::string revision_;
};

}  // namespace uisfx::golden
