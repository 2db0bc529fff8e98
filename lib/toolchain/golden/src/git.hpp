#pragma once

#include <uisfx/platform/process.hpp>

#include <filesystem>
#include <string>
#include <vector>

namespace uisfx::golden {

struct Repository {
  std::filesystem::path top;  ///< Of its working tree; canonical.
  std::filesystem::path gitFolder;
};

/// Runs git with a temporary folder of its own, clear of the variables that a hook inherits.
class Git {
 public:
  Git();
  ~Git();
  Git(const Git&) = delete;
  Git& operator=(const Git&) = delete;

  const std::filesystem::path& scratch() const { return scratch_; }

  /// The repository whose revisions a user means when the recipes are in `folder`: for a submodule
  /// that is its parent, unless the user is inside it too. Throws Error if there is none.
  Repository repositoryOf(const std::filesystem::path& folder) const;

  /// What git prints, with the last line break dropped. Throws Error with its complaint. `index`
  /// names an index in the temporary folder, which keeps what the user has staged as it is.
  std::string run(const Repository& repository, const std::string& index,
                  const std::vector<std::string>& arguments, const std::string& input = {}) const;

 private:
  std::string spawn(Subprocess git, const std::string& input = {}) const;

  std::filesystem::path scratch_;
};

/// Whether `path` is `folder` or lies in it, going by their spelling.
bool isInside(const std::filesystem::path& folder, const std::filesystem::path& path);

}  // namespace uisfx::golden
