#pragma once

#include "git.hpp"

#include <filesystem>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

namespace uisfx::golden {

/// A temporary copy of the file system in which a repository is as a revision had it. YAML files
/// and links are there from the start. Recordings and submodules come when they are fetched, since
/// there may be many. The repository's index and files are not touched.
class GitSnapshot {
 public:
  using Path = std::filesystem::path;

  /// Throws Error if `inside` is in no repository or that has no such revision.
  GitSnapshot(const Path& inside, const std::string& revision);

  /// Whether a canonical path is in the repository.
  bool covers(const Path& path) const { return isInside(root_, path); }
  /// Where a path is in the snapshot.
  Path locate(const Path& path) const;
  Path top() const { return mirrored(root_); }

  /// Brings in these snapshot paths, through any links and submodules, and says whether any came.
  /// Throws Error if a submodule's commit is not at hand.
  bool fetch(std::span<const Path> paths);
  /// Links in the present form of those that git ignores, such as a parent in node_modules, and
  /// says whether there were any.
  bool borrowIgnored(std::span<const Path> paths);
  /// Brings in what it takes to list the recipes in a folder and below it.
  void fetchFolder(const Path& folder);

  /// The snapshot's YAML files that the working tree lacks.
  std::vector<Path> departedYaml();
  /// What came from outside the repository or is ignored by it, and so is as it is now.
  const std::set<Path>& borrowed() const { return borrowed_; }

  /// `text` with the snapshot's paths spelled as git would: "main:packs/acme.yaml".
  std::string respell(std::string text) const;

 private:
  /// The repository or a submodule, at one commit.
  struct Checkout {
    Repository repository;
    Path place;  ///< In the snapshot.
    std::string commit;
  };
  struct Submodule {
    std::size_t parent;  ///< Its place in checkouts_.
    std::string commit;
  };

  Path tree() const { return git_.scratch() / "tree"; }
  Path mirrored(const Path& absolute) const { return tree() / absolute.relative_path(); }
  Path original(const Path& path) const {
    return root_.root_path() / path.lexically_relative(tree());
  }

  std::string git(std::size_t checkout, const std::vector<std::string>& arguments,
                  const std::string& input = {}) const;
  bool ignores(const Path& path) const;
  void add(Checkout checkout);
  void addSubmodule(const Path& place);
  void checkOut(std::size_t checkout, const std::set<Path>& files) const;
  /// Follows `path` a step at a time, adding the submodules on the way. Returns where it ends, or
  /// nothing if that is outside the repository.
  Path reach(const Path& path, int linksLeft = 40);

  Git git_;
  Path root_;
  std::string revision_;
  std::vector<Checkout> checkouts_;
  std::map<Path, Submodule> submodules_;  ///< Those not added yet.
  std::map<Path, std::size_t> waiting_;   ///< The files not fetched yet, and their checkouts.
  std::set<Path> links_;
  std::vector<Path> yaml_;
  std::set<Path> borrowed_;
};

}  // namespace uisfx::golden
